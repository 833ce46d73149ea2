package dev.tactic.benchmarks;

import static dev.tactic.benchmarks.MarkdownTable.count;
import static dev.tactic.benchmarks.MarkdownTable.speed;
import static dev.tactic.benchmarks.MarkdownTable.time;

import java.io.IOException;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Prints the figures of {@code docs/speed.md}. Progress goes to standard error. */
public final class Speed {
  private static final List<String> TABLES =
      List.of("programs", "players", "workloads", "plans", "styles", "growth");
  private static final String STRATEGY = "testdata/strategies/any-board.pl";
  private static final String LARGE_PROOF = "--size 4x6 --line 5 --as x";

  /** The second has over ten times the positions of the first. The last runs in the engine. */
  private static final List<String> GROWING_PROOFS =
      List.of(
          "--size 4x5 --line 5 --as x",
          LARGE_PROOF,
          "--size 4x6 --line 5 --as o",
          "--size 4x4 --line 4 --as x --no-compile");

  private static final int PROOF_RUNS = 3;
  private static final int START_RUNS = 21;

  private final Map<String, TimedProcess> proofs = new LinkedHashMap<>();

  private Speed() {}

  public static void main(String[] args) throws IOException {
    List<String> wanted = args.length == 0 ? TABLES : List.of(args);
    if (!TABLES.containsAll(wanted)) {
      System.err.println("The tables are " + String.join(", ", TABLES));
      System.exit(2);
    }
    Speed speed = new Speed();
    PrintStream out = new PrintStream(System.out, true, StandardCharsets.UTF_8);
    out.println(machine());
    for (String table : wanted) {
      out.println(
          switch (table) {
            case "programs" -> WrittenPrograms.table();
            case "players" -> PlayerProofs.table();
            case "plans" -> speed.plans();
            case "workloads" -> workloads();
            case "styles" -> styles();
            default -> speed.growth();
          });
    }
  }

  private static String machine() {
    return String.join(
            ", ",
            cores() + " cores (" + System.getProperty("os.arch") + ")",
            System.getProperty("os.name"),
            "Java " + System.getProperty("java.version"),
            "SWI-Prolog " + TimedProcess.of("swipl --version").find("version (\\S+)"))
        + ".\n";
  }

  private MarkdownTable plans() {
    MarkdownTable table = new MarkdownTable("Work", "Tactic", "Peer", "Result");
    TimedProcess proof = proof(LARGE_PROOF, 1);
    long positions = proof.field("positions");
    double peer = Peer.secondsPerPosition(STRATEGY, "4 6 5 x") * (double) positions;
    String work =
        "Proof of "
            + count(positions)
            + " positions, whole process; the peer is scaled from "
            + count(Peer.SAMPLED_POSITIONS);
    table.row(work, new Times(proof.seconds(), peer));
    table.row("One decision on 5×5, warm", decision(STRATEGY));

    solve(table, "--size 5x5 --line 4 --value-only");
    solve(table, "--size 5x6 --line 4");
    solve(table, "--size 6x6 --line 4");
    solve(table, "--size 6x6 --line 5");

    String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
    Times start =
        new Times(
            TimedProcess.median(START_RUNS, "./tactic move homework .../.../...").seconds(),
            TimedProcess.median(START_RUNS, java + " -version").seconds());
    table.row("`move homework`, whole process, beside `java -version`", start);
    return table;
  }

  private static void solve(MarkdownTable table, String options) {
    TimedProcess run = TimedProcess.of("./tactic solve --json " + options);
    String result =
        run.find("\"value\":\"(\\w+)\"") + " in " + count(run.field("nodes")) + " nodes";
    table.row("`solve " + options + "`", time(run.seconds()), "", result);
  }

  private static MarkdownTable workloads() {
    MarkdownTable table =
        new MarkdownTable("Workload", "Tactic, warm", "SWI-Prolog", "Warm", "Whole process");
    List<Times> warm = new ArrayList<>();
    List<Times> cold = new ArrayList<>();
    for (Map.Entry<String, Double> peer : Peer.workloadSeconds().entrySet()) {
      String name = peer.getKey();
      String command = "./tactic repl " + WorkloadBenchmark.FILE + " -g workload(" + name + ")";
      Times once = new Times(TimedProcess.of(command).seconds(), Peer.secondsForOneRun(name));
      Times repeated =
          new Times(JmhRun.seconds(WorkloadBenchmark.class, "workload", name), peer.getValue());
      cold.add(once);
      warm.add(repeated);
      table.row("`" + name + "`", repeated, speed(once.ratio()));
    }
    table.row(
        "Geometric mean",
        "",
        "",
        speed(Times.geometricMean(warm)),
        speed(Times.geometricMean(cold)));
    table.row("Worst", "", "", speed(Times.worst(warm)), speed(Times.worst(cold)));
    return table;
  }

  private static MarkdownTable styles() throws IOException {
    MarkdownTable table = new MarkdownTable("Style", "Tactic", "SWI-Prolog", "Result");
    try (Stream<Path> files = Files.list(Path.of("testdata/strategies/styles"))) {
      for (Path file : files.sorted().toList()) {
        table.row("`" + file.getFileName() + "`", decision(file.toString()));
      }
    }
    return table;
  }

  private MarkdownTable growth() {
    MarkdownTable table =
        new MarkdownTable("Proof", "Threads", "Positions", "Time", "For each position");
    for (String options : GROWING_PROOFS) {
      for (int threads : Stream.of(1, cores()).distinct().toList()) {
        TimedProcess run = proof(options, threads);
        long positions = run.field("positions");
        table.row(
            "`" + options + "`",
            Integer.toString(threads),
            count(positions),
            time(run.seconds()),
            time(run.seconds() / (double) positions));
      }
    }
    return table;
  }

  private TimedProcess proof(String options, int threads) {
    return proofs.computeIfAbsent(
        "./tactic verify " + STRATEGY + " " + options + " --threads " + threads + " --json",
        command -> TimedProcess.median(PROOF_RUNS, command));
  }

  private static Times decision(String strategy) {
    return new Times(
        JmhRun.seconds(
            DecisionBenchmark.class, "strategy", strategy, "@launcher/java-options-short"),
        Peer.secondsPerDecision(strategy));
  }

  private static int cores() {
    return Runtime.getRuntime().availableProcessors();
  }
}
