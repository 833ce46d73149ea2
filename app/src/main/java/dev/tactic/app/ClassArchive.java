package dev.tactic.app;

import dev.tactic.app.terminal.Console;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/**
 * Writes the archive of loaded classes with which the launcher halves Java's time to start. It fits
 * only the Java and the jar or runtime that run this. Run it in the checkout, which has the
 * samples.
 */
public final class ClassArchive {
  private static final List<String> SAMPLES =
      List.of(
          "move homework x../.../...",
          "verify examples/my-game.pl",
          "verify launcher/sample.pl",
          "verify testdata/predicates/next-board.pl --as x --json",
          "verify testdata/predicates/rows-and-pair.pl",
          "check examples/starter-plans.pl",
          "repl -g show",
          // Enough work for the engine to generate code.
          "repl -g forall(between(1,3000000,_),last([a,b],_))");

  private ClassArchive() {}

  /** Takes the archive's file. With no argument it runs the samples, for Java to watch. */
  public static void main(String[] args) throws IOException, InterruptedException {
    if (args.length > 0) {
      write(Path.of(args[0]));
      return;
    }
    OutputStream nowhere = OutputStream.nullOutputStream();
    for (String sample : SAMPLES) {
      InputStream nothing = InputStream.nullInputStream();
      Main.run(
          new Console(nothing, nowhere, nowhere, Console.Terminals.NONE, Map.of()),
          sample.split(" "));
    }
    System.exit(0);
  }

  private static void write(Path archive) throws IOException, InterruptedException {
    Path used = Path.of(archive + ".used");
    Path unfinished = Path.of(archive + ".new");
    if (Runtime.version().feature() >= 25) {
      // An ahead-of-time cache also has the classes linked, and their profiles. It loads as an
      // archive.
      java("-XX:AOTMode=record", "-XX:AOTConfiguration=" + used);
      java(
          "-XX:AOTMode=create",
          "-XX:AOTConfiguration=" + used,
          "-XX:AOTCache=" + unfinished,
          // Machine code might not run on the processor where the cache is used.
          "-XX:+UnlockDiagnosticVMOptions",
          "-XX:-AOTAdapterCaching");
    } else {
      java("-XX:DumpLoadedClassList=" + used, "-XX:TieredStopAtLevel=1");
      java(
          "-Xshare:dump", "-XX:SharedClassListFile=" + used, "-XX:SharedArchiveFile=" + unfinished);
    }
    // Java writes both read-only, and Windows would then refuse to delete or replace them.
    used.toFile().setWritable(true);
    unfinished.toFile().setWritable(true);
    Files.delete(used);
    Files.move(unfinished, archive, StandardCopyOption.REPLACE_EXISTING);
  }

  /** Starts this class in another Java, from the same jar or module. */
  private static void java(String... options) throws IOException, InterruptedException {
    List<String> command = new ArrayList<>();
    command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
    // The dump warns of each class that was generated at run time, which is no fault.
    command.addAll(List.of("-Xlog:disable", "-Xlog:all=error"));
    command.addAll(List.of("@launcher/java-options", "@launcher/java-options-short"));
    command.addAll(List.of(options));
    Module module = ClassArchive.class.getModule();
    String main = ClassArchive.class.getName();
    command.addAll(
        module.isNamed()
            ? List.of(
                "--enable-native-access=" + module.getName(), "-m", module.getName() + "/" + main)
            : List.of("-cp", System.getProperty("java.class.path"), main));
    if (new ProcessBuilder(command).inheritIO().start().waitFor() != 0) {
      throw new IOException("this failed: " + String.join(" ", command));
    }
  }
}
