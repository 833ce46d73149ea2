package dev.tactic.app.web;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tactic.files.UserError;
import java.io.IOException;
import java.net.HttpURLConnection;
import java.net.Proxy;
import java.net.Socket;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PageServerTest {
  private static final String INDEX = "<title>Tactic</title>";

  private final PageFiles files =
      new PageFiles(Map.of("index.html", INDEX.getBytes(UTF_8), "engine/a.wasm", new byte[] {0}));

  @Test
  void servesItsFilesAndNothingElse() throws IOException {
    try (PageServer server = new PageServer(files, 0)) {
      assertThat(server.address().getHost()).isEqualTo("127.0.0.1");
      assertThat(request(server, "GET", "").getInputStream()).hasContent(INDEX);
      assertThat(request(server, "GET", "engine/a.wasm").getContentType())
          .isEqualTo("application/wasm");
      assertThat(request(server, "GET", "../app/Main.class").getResponseCode()).isEqualTo(404);
      assertThat(request(server, "DELETE", "index.html").getResponseCode()).isEqualTo(405);
    }
  }

  @Test
  void takesAFreePortWhenItsOwnIsBusy() throws IOException {
    try (PageServer first = new PageServer(files, 0);
        PageServer second = new PageServer(files, first.address().getPort())) {
      assertThat(second.address()).isNotEqualTo(first.address());
      assertThat(request(second, "HEAD", "").getResponseCode()).isEqualTo(200);
    }
  }

  @ParameterizedTest
  @CsvSource({
    "localhost:8080, 200",
    "127.0.0.1, 200",
    "other.example, 403",
    "localhost.example:7333, 403"
  })
  void answersOnlyToItsOwnNames(String host, int status) throws IOException {
    try (PageServer server = new PageServer(files, 0);
        Socket socket = new Socket(server.address().getHost(), server.address().getPort())) {
      socket
          .getOutputStream()
          .write(("GET / HTTP/1.0\r\nHost: " + host + "\r\n\r\n").getBytes(UTF_8));
      assertThat(new String(socket.getInputStream().readAllBytes(), UTF_8))
          .startsWith("HTTP/1.1 " + status);
    }
  }

  @Test
  void exportsOverAnEarlierExportButNotOverOtherWork(@TempDir Path site) throws IOException {
    files.exportTo(site);
    files.exportTo(site);
    assertThat(site.resolve("engine/a.wasm")).hasBinaryContent(new byte[] {0});

    Files.writeString(site.resolve("index.html"), "My course");
    assertThatThrownBy(() -> files.exportTo(site)).isInstanceOf(UserError.class);
    assertThat(site.resolve("index.html")).hasContent("My course");
  }

  private static HttpURLConnection request(PageServer server, String method, String path)
      throws IOException {
    URI address = URI.create(server.address() + path);
    HttpURLConnection request = (HttpURLConnection) address.toURL().openConnection(Proxy.NO_PROXY);
    request.setRequestMethod(method);
    return request;
  }
}
