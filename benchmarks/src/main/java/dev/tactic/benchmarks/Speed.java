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
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Prints the tables of {@code docs/speed.md}. Progress goes to standard error. */
public final class Speed {
  private static final List<String> TABLES = List.of("targets", "workloads", "styles", "growth");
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

  private record Times(double ours, double peer) {
    double ratio() {
      return peer / ours;
    }
  }

  private final Map<String, Times> workloads = new LinkedHashMap<>();
  private final Map<String, TimedProcess> proofs = new LinkedHashMap<>();

  private Speed() {}

  public static void main(String[] args) throws IOException {
    List<String> wanted = args.length == 0 ? TABLES : List.of(args);
    if (!TABLES.containsAll(wanted)) {
      System.err.println("The tables are " + String.join(", ", TABLES));
      System.exit(2);
    }
    Speed speed = new Speed();
    List<Object> parts = new ArrayList<>(List.of(machine()));
    for (String table : wanted) {
      parts.add(
          switch (table) {
            case "targets" -> speed.targets();
            case "workloads" -> speed.workloads();
            case "styles" -> styles();
            default -> speed.growth();
          });
    }
    parts.forEach(new PrintStream(System.out, true, StandardCharsets.UTF_8)::println);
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

  private MarkdownTable targets() {
    MarkdownTable table = new MarkdownTable("Work", "Tactic", "Peer", "Result", "Target");
    TimedProcess proof = proof(LARGE_PROOF, 1);
    long positions = proof.field("positions");
    double peer = Peer.secondsPerPosition(STRATEGY, "4 6 5 x") * (double) positions;
    String work = "Proof of " + count(positions) + " positions, one thread, whole process";
    table.row(cells(work, new Times(proof.seconds(), peer), "200× faster"));
    table.row(cells("One decision on 5×5, warm", decision(STRATEGY), "200× faster"));

    List<Double> ratios = workloadTimes().values().stream().map(Times::ratio).toList();
    double mean = Math.exp(ratios.stream().mapToDouble(Math::log).average().orElseThrow());
    table.row("Engine workloads, geometric mean", "", "", speed(mean), "no slower");
    table.row("Engine workloads, worst", "", "", speed(Collections.min(ratios)), "2× slower");

    solve(table, "--size 5x5 --line 4 --value-only", "draw in at most 220,000 nodes");
    solve(table, "--size 5x6 --line 4", "win, in seconds");
    solve(table, "--size 6x6 --line 4", "win, in seconds");
    solve(table, "--size 6x6 --line 5", "draw, in seconds");

    String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
    Times start =
        new Times(
            TimedProcess.median(START_RUNS, "./tactic move homework .../.../...").seconds(),
            TimedProcess.median(START_RUNS, java + " -version").seconds());
    table.row(cells("`move homework`, whole process, beside `java -version`", start, "8× slower"));
    return table;
  }

  private static void solve(MarkdownTable table, String options, String target) {
    TimedProcess run = TimedProcess.of("./tactic solve --json " + options);
    String result =
        run.find("\"value\":\"(\\w+)\"") + " in " + count(run.field("nodes")) + " nodes";
    table.row("`solve " + options + "`", time(run.seconds()), "", result, target);
  }

  private MarkdownTable workloads() {
    MarkdownTable table = new MarkdownTable("Workload", "Tactic", "SWI-Prolog", "Result");
    workloadTimes().forEach((name, times) -> table.row(cells("`" + name + "`", times)));
    return table;
  }

  private static MarkdownTable styles() throws IOException {
    MarkdownTable table = new MarkdownTable("Style", "Tactic", "SWI-Prolog", "Result");
    try (Stream<Path> files = Files.list(Path.of("testdata/strategies/styles"))) {
      for (Path file : files.sorted().toList()) {
        table.row(cells("`" + file.getFileName() + "`", decision(file.toString())));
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
        JmhRun.seconds(DecisionBenchmark.class, "strategy", strategy),
        Peer.secondsPerDecision(strategy));
  }

  private Map<String, Times> workloadTimes() {
    if (workloads.isEmpty()) {
      Peer.workloadSeconds()
          .forEach(
              (name, peer) ->
                  workloads.put(
                      name,
                      new Times(JmhRun.seconds(WorkloadBenchmark.class, "workload", name), peer)));
    }
    return workloads;
  }

  private static String[] cells(String work, Times times, String... more) {
    Stream<String> first =
        Stream.of(work, time(times.ours), time(times.peer), speed(times.ratio()));
    return Stream.concat(first, Stream.of(more)).toArray(String[]::new);
  }

  private static int cores() {
    return Runtime.getRuntime().availableProcessors();
  }
}
