package dev.tactic.benchmarks;

import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The measurements of SWI-Prolog: a whole process by the clock, and else its own CPU seconds. */
final class Peer {
  private static final String SWIPL = "swipl -O benchmarks/peer/";
  static final int SAMPLED_POSITIONS = 20_000;

  private Peer() {}

  /**
   * The seconds for each position of a proof, from its first positions.
   *
   * @param game rows, columns, line and seat
   */
  static double secondsPerPosition(String strategy, String game) {
    TimedProcess run =
        TimedProcess.of(SWIPL + "verify.pl -- " + strategy + " " + game + " " + SAMPLED_POSITIONS);
    return run.number("cpu=([\\d.]+)s") / run.number("positions=(\\d+)");
  }

  static double secondsToProve(Path player, int runs) {
    return TimedProcess.median(runs, SWIPL + "verify-player.pl -- " + player).seconds();
  }

  static double secondsForOneRun(String workload) {
    return TimedProcess.of(
            "swipl -O -g workload(" + workload + ") -t halt " + WorkloadBenchmark.FILE)
        .seconds();
  }

  static double secondsPerDecision(String strategy) {
    double decisions = 0;
    double seconds = 0;
    for (String seat : List.of("x", "o")) {
      String arguments = strategy + " " + DecisionBenchmark.POSITIONS + " 5 5 4 " + seat;
      TimedProcess run = TimedProcess.of(SWIPL + "time-decisions.pl -- " + arguments);
      decisions += run.number("(?m)^(\\d+) ");
      seconds += run.number("(?m)^\\d+ ([\\d.]+)");
    }
    return seconds / decisions;
  }

  static Map<String, Double> workloadSeconds() {
    Map<String, Double> seconds = new LinkedHashMap<>();
    for (String line : TimedProcess.of(SWIPL + "time-workloads.pl").output().lines().toList()) {
      String[] fields = line.split(" ", -1);
      seconds.put(fields[0], Double.valueOf(fields[1]));
    }
    return seconds;
  }
}
