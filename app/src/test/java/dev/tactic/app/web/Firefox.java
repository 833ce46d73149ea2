package dev.tactic.app.web;

import static java.util.concurrent.TimeUnit.MINUTES;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.tactic.app.Prerequisite;
import java.io.File;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.WebSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.LinkedBlockingQueue;

/** The Firefox that is installed here. It speaks WebDriver BiDi itself, so it needs no driver. */
final class Firefox implements AutoCloseable, WebSocket.Listener {
  private static final ObjectMapper JSON = new ObjectMapper();

  private final BlockingQueue<String> answers = new LinkedBlockingQueue<>();
  private final StringBuilder partial = new StringBuilder();
  private final Process process;
  private WebSocket socket;
  private String tab;

  Firefox(Path profile) throws IOException {
    Optional<File> program = Chromium.onPath("firefox-esr", "firefox");
    Prerequisite.require(program.isPresent(), "tests in Firefox", "firefox on the PATH");
    Files.writeString(profile.resolve("user.js"), "user_pref('network.proxy.type', 0);\n");
    ProcessBuilder command =
        new ProcessBuilder(
            program.orElseThrow().toString(),
            "--headless",
            "--no-remote",
            "--remote-debugging-port=0",
            "--profile",
            profile.toString());
    command.environment().put("HOME", profile.toString());
    process = command.redirectOutput(ProcessBuilder.Redirect.DISCARD).start();
  }

  void visit(String address) throws IOException, InterruptedException {
    String greeting =
        process
            .errorReader()
            .lines()
            .filter(line -> line.contains("BiDi listening on ws://"))
            .findFirst()
            .orElseThrow();
    URI session = URI.create(greeting.substring(greeting.indexOf("ws://")) + "/session");
    socket = HttpClient.newHttpClient().newWebSocketBuilder().buildAsync(session, this).join();
    send("session.new", Map.of("capabilities", Map.of()));
    tab = send("browsingContext.create", Map.of("type", "tab")).get("context").asText();
    send("browsingContext.navigate", Map.of("context", tab, "url", address, "wait", "complete"));
  }

  /** Runs the body of an async function, which returns a string. */
  String run(String body) throws IOException, InterruptedException {
    JsonNode outcome =
        send(
            "script.evaluate",
            Map.of(
                "expression",
                "(async () => {" + body + "})()",
                "target",
                Map.of("context", tab),
                "awaitPromise",
                true));
    if (!outcome.has("result")) {
      throw new AssertionError(outcome.at("/exceptionDetails/text").asText());
    }
    return outcome.at("/result/value").asText();
  }

  private JsonNode send(String method, Map<String, Object> params)
      throws IOException, InterruptedException {
    socket
        .sendText(
            JSON.writeValueAsString(Map.of("id", 1, "method", method, "params", params)), true)
        .join();
    String answer = answers.poll(3, MINUTES);
    JsonNode result = answer == null ? null : JSON.readTree(answer).get("result");
    if (result == null) {
      throw new AssertionError("Firefox answered " + method + " with " + answer);
    }
    return result;
  }

  @Override
  public CompletionStage<?> onText(WebSocket from, CharSequence text, boolean last) {
    partial.append(text);
    if (last) {
      answers.add(partial.toString());
      partial.setLength(0);
    }
    return WebSocket.Listener.super.onText(from, text, last);
  }

  @Override
  public void close() {
    var family = process.descendants().toList();
    process.destroyForcibly().onExit().join();
    family.forEach(ProcessHandle::destroyForcibly);
  }
}
