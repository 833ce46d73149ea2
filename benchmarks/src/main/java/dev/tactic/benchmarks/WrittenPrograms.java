package dev.tactic.benchmarks;

import static dev.tactic.benchmarks.MarkdownTable.rounded;
import static dev.tactic.benchmarks.MarkdownTable.time;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;

/** Times {@code tactic verify FILE}, with no option, on files as users bring them. */
final class WrittenPrograms {

  private static final Path GENERATED = Path.of("benchmarks/target/programs");
  private static final Pattern VERDICT =
      Pattern.compile("(?m)^As ([xo]): (proved|loses|error|undecided)");
  private static final int RUNS = 3;
  private static final int FACTS = 3_000;

  private final double unit = Peer.secondsToProve(PlayerProofs.PLAIN, RUNS);
  private final MarkdownTable table = new MarkdownTable("Program", "Verdict", "Time", "Units");

  private WrittenPrograms() {}

  static String table() throws IOException {
    WrittenPrograms all = new WrittenPrograms();
    all.row("Own game, by rules", "examples/my-game.pl");
    all.row("Own game, minimax", "testdata/sound/minimax.pl");
    all.row("Own game, search in the database", "testdata/cases/slow/slow-replies.pl");
    all.row("Own game, coins in the search", "testdata/cases/slow/chance-in-minimax.pl");
    all.row("Alpha-beta predicate", "testdata/sound/alpha-beta.pl");
    all.row("Minimax as `choose/3`", PlayerProofs.PLAIN.toString());
    all.row("A comma missing", "testdata/cases/slow/syntax-error-in-play.pl");
    all.row("An endless reply", "testdata/cases/slow/time-limit-game.pl");
    all.row("Another game", "benchmarks/programs/nim.pl");
    all.row("9,000 clauses, no player", generate("no-player.pl", manyClauses()));
    return all.table + "\nOne unit is " + time(all.unit) + ".\n";
  }

  private void row(String work, String file) {
    TimedProcess run = TimedProcess.medianWithAnyStatus(RUNS, "./tactic verify " + file);
    List<String> verdicts =
        VERDICT
            .matcher(run.output())
            .results()
            .map(seat -> seat.group(1) + " " + seat.group(2))
            .toList();
    String verdict =
        verdicts.isEmpty() ? "none, status " + run.status() : String.join(", ", verdicts);
    table.row(work, verdict, time(run.seconds()), rounded(run.seconds() / unit));
  }

  private static String generate(String name, String text) throws IOException {
    Files.createDirectories(GENERATED);
    return Files.writeString(GENERATED.resolve(name), text).toString();
  }

  /** Facts, and twice as many rules, which call each other. */
  private static String manyClauses() {
    StringBuilder facts = new StringBuilder();
    StringBuilder rules = new StringBuilder();
    for (int i = 0; i < FACTS; i++) {
      facts.append("edge(n%d, n%d).\n".formatted(i, i + 1));
      rules.append("path%d(X, Y) :- edge(X, Y).\n".formatted(i));
      rules.append("path%d(X, Z) :- edge(X, Y), path%d(Y, Z).\n".formatted(i, i / 2));
    }
    return facts.append(rules).toString();
  }
}
