package dev.tactic.app.web;

import dev.tactic.app.terminal.Console;
import dev.tactic.app.terminal.ExitStatus;
import dev.tactic.files.UserError;
import java.io.IOException;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import java.util.concurrent.CountDownLatch;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** {@code tactic web}. */
@Command(
    name = "web",
    description = "Open the workbench in a browser: play, write and prove.",
    footer = {
      "",
      "Examples:",
      "  tactic web",
      "  tactic web --port 8080 --no-open",
      "  tactic web --export site            static files for any web host",
      "  tactic web --export site --assignment hw9.pl"
    })
public final class WebCommand implements Callable<Integer> {
  @Option(
      names = "--port",
      paramLabel = "N",
      description = "The port on 127.0.0.1; a free one is taken if it is busy. Default: 7333.")
  private int port = 7333;

  @Option(names = "--no-open", description = "Print the address, but open no browser.")
  private boolean noOpen;

  @Option(
      names = "--export",
      paramLabel = "DIR",
      description = "Write the page's files there, and serve nothing.")
  private @Nullable Path export;

  @Option(
      names = "--assignment",
      paramLabel = "FILE",
      description = "Make it a course's page, with the starter code and a Check button.")
  private @Nullable Path assignment;

  private final Console console;

  public WebCommand(Console console) {
    this.console = console;
  }

  @Override
  public Integer call() throws IOException, InterruptedException {
    if (port < 0 || port > 65535) {
      throw new UserError("--port must be from 0 to 65535, not " + port);
    }
    PageFiles files = PageFiles.fromClassPath();
    if (assignment != null) {
      files = files.forAssignment(CourseFiles.json(assignment, console));
    }
    if (export == null) {
      serve(files);
    } else {
      int count = files.exportTo(export);
      console.println("Wrote " + count + " files to " + export + ". Any web server can host them.");
      if (assignment != null) {
        console.note(
            "They hold the assignment, so students can read the checks and tests that are not hidden.");
      }
    }
    return ExitStatus.SUCCESS;
  }

  private void serve(PageFiles files) throws IOException, InterruptedException {
    try (PageServer server = new PageServer(files, port)) {
      if (port != 0 && server.address().getPort() != port) {
        console.note(
            "Port "
                + port
                + " is not free, so this is another. A browser keeps saved work apart for each"
                + " port.");
      }
      console.println(server.address().toString());
      boolean opened = !noOpen && Browser.open(server.address());
      console.note(
          (opened ? "Opening that address" : "Open that address")
              + " in a browser. Ctrl-C stops the server.");
      new CountDownLatch(1).await();
    }
  }
}
