package dev.tactic.benchmarks;

import static dev.tactic.benchmarks.MarkdownTable.speed;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Proves each minimax player of {@code benchmarks/players} in both seats, as a whole process. */
final class PlayerProofs {
  private static final Path FOLDER = Path.of("benchmarks/players");
  static final Path PLAIN = FOLDER.resolve("plain-minimax.pl");
  private static final int RUNS = 3;

  private PlayerProofs() {}

  /** A run that proves nothing is an error. */
  static MarkdownTable table() throws IOException {
    List<Times> all = new ArrayList<>();
    MarkdownTable table = new MarkdownTable("Player", "Tactic", "SWI-Prolog", "Result");
    try (Stream<Path> files = Files.list(FOLDER)) {
      for (Path file : files.sorted().toList()) {
        Times times =
            new Times(
                TimedProcess.median(RUNS, "./tactic verify " + file + " --threads 1").seconds(),
                Peer.secondsToProve(file, 1));
        all.add(times);
        table.row("`" + file.getFileName() + "`", times);
      }
    }
    table.row("Geometric mean", "", "", speed(Times.geometricMean(all)));
    return table;
  }
}
