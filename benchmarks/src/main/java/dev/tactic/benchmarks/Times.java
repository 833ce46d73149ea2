package dev.tactic.benchmarks;

import java.util.Collection;

/** The seconds that Tactic and its peer take for the same work. */
record Times(double ours, double peer) {
  /** Above 1 where Tactic is the faster. */
  double ratio() {
    return peer / ours;
  }

  static double geometricMean(Collection<Times> all) {
    return Math.exp(
        all.stream().mapToDouble(each -> Math.log(each.ratio())).average().orElseThrow());
  }

  static double worst(Collection<Times> all) {
    return all.stream().mapToDouble(Times::ratio).min().orElseThrow();
  }
}
