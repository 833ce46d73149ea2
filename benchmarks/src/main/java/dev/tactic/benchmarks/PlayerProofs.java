package dev.tactic.benchmarks;

import static dev.tactic.benchmarks.MarkdownTable.speed;
import static dev.tactic.benchmarks.MarkdownTable.time;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.stream.Stream;

/** Proves each minimax player of {@code benchmarks/players} in both seats, as a whole process. */
final class PlayerProofs {
  private static final Path FOLDER = Path.of("benchmarks/players");
  private static final String PLAIN = "plain-minimax.pl";
  private static final String TABLED = "tabled-minimax.pl";
  private static final String WITHOUT_CUTS = "open-choices.pl";
  private static final int RUNS = 3;

  private PlayerProofs() {}

  /** A table of the players, and one of the targets. A run that proves nothing is an error. */
  static String tables() throws IOException {
    Map<String, Times> players = new TreeMap<>();
    MarkdownTable each = new MarkdownTable("Player", "Tactic", "SWI-Prolog", "Result");
    try (Stream<Path> files = Files.list(FOLDER)) {
      for (Path file : files.sorted().toList()) {
        Times times =
            new Times(
                TimedProcess.median(RUNS, "./tactic verify " + file + " --threads 1").seconds(),
                Peer.secondsToProve(file));
        players.put(file.getFileName().toString(), times);
        each.row("`" + file.getFileName() + "`", times);
      }
    }
    Times plain = named(players, PLAIN);
    Times tabled = named(players, TABLED);
    Times withoutCuts = named(players, WITHOUT_CUTS);
    players.remove(TABLED);
    MarkdownTable targets = new MarkdownTable("Work", "Tactic", "Peer", "Result", "Target");
    String all = players.size() + " minimax players without tables, ";
    targets.row(
        all + "geometric mean", "", "", speed(Times.geometricMean(players.values())), "4× faster");
    targets.row(all + "worst", "", "", speed(Times.worst(players.values())), "no slower");
    targets.row("A plain minimax", plain, "3× faster");
    targets.row(
        "The same with `:- table`, beside our plain one",
        new Times(tabled.ours(), plain.ours()),
        "no slower");
    targets.row(
        "A minimax without cuts",
        time(withoutCuts.ours()),
        time(withoutCuts.peer()),
        "proved",
        "proved");
    return targets + "\n" + each;
  }

  private static Times named(Map<String, Times> players, String name) {
    return Objects.requireNonNull(players.get(name), name);
  }
}
