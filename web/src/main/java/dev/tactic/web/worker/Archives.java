package dev.tactic.web.worker;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tactic.files.Encoding;
import dev.tactic.prolog.Source;
import dev.tactic.views.json.JsonObject;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.zip.ZipEntry;
import java.util.zip.ZipInputStream;
import java.util.zip.ZipOutputStream;
import org.teavm.jso.JSBody;
import org.teavm.jso.typedarrays.Int8Array;

/** A program's files as a zip, in both directions. */
final class Archives {
  private Archives() {}

  /** The entries whose names match, or else a {@code refusal} that says what is wrong. */
  static JsonObject unzip(byte[] zip, String wantedNames, int mostBytes) {
    List<Source> files = new ArrayList<>();
    int room = mostBytes;
    try (ZipInputStream in = new ZipInputStream(new ByteArrayInputStream(zip))) {
      for (ZipEntry entry = in.getNextEntry(); entry != null; entry = in.getNextEntry()) {
        String name = entry.getName().replace('\\', '/');
        if (name.matches("(?i)" + wantedNames)) {
          byte[] bytes = in.readNBytes(room + 1);
          room -= bytes.length;
          if (room < 0) {
            return new JsonObject().put("refusal", "holds more text than the editor takes");
          }
          files.add(decode(name, bytes));
        }
      }
    } catch (IOException | IllegalArgumentException damaged) {
      return new JsonObject().put("refusal", "is damaged or encrypted");
    }
    return new JsonObject().putEach("files", files, ProgramFiles::describe);
  }

  static JsonObject zip(ProgramFiles files) throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (ZipOutputStream out = new ZipOutputStream(bytes)) {
      for (ProgramFiles.Member file : files.members()) {
        out.putNextEntry(new ZipEntry(file.source().name()));
        out.write(file.source().text().getBytes(UTF_8));
        out.closeEntry();
      }
    }
    return new JsonObject().put("base64", Base64.getEncoder().encodeToString(bytes.toByteArray()));
  }

  /** The page's Java knows few charsets, so the browser does the decoding. */
  static Source decode(String name, byte[] bytes) {
    return Source.saved(name, name, text(Encoding.of(bytes), Int8Array.copyFromJavaArray(bytes)));
  }

  @JSBody(
      params = {"encoding", "bytes"},
      script = "return new TextDecoder(encoding).decode(bytes);")
  private static native String text(String encoding, Int8Array bytes);
}
