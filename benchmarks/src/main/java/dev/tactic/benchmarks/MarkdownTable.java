package dev.tactic.benchmarks;

import dev.tactic.game.text.Numbers;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.stream.Stream;

/** A Markdown table of measurements. */
final class MarkdownTable {
  private final StringBuilder text = new StringBuilder();

  MarkdownTable(String... headings) {
    row(headings);
    text.append("|").append("---|".repeat(headings.length)).append('\n');
  }

  void row(String... cells) {
    text.append("| ").append(String.join(" | ", cells)).append(" |\n");
  }

  /** The work, both times, their ratio, and any further cells. */
  void row(String work, Times times, String... more) {
    Stream<String> first =
        Stream.of(work, time(times.ours()), time(times.peer()), speed(times.ratio()));
    row(Stream.concat(first, Stream.of(more)).toArray(String[]::new));
  }

  static String time(double seconds) {
    if (seconds >= 1) {
      return rounded(seconds) + " s";
    }
    return seconds >= 1e-3 ? rounded(seconds * 1e3) + " ms" : rounded(seconds * 1e6) + " µs";
  }

  /** From the peer's time over ours. */
  static String speed(double ratio) {
    return ratio >= 1 ? rounded(ratio) + "× faster" : rounded(1 / ratio) + "× slower";
  }

  static String count(long count) {
    return Numbers.grouped(count);
  }

  /** To three digits, which is already more than two runs agree on. */
  static String rounded(double value) {
    return BigDecimal.valueOf(value).round(new MathContext(3)).toPlainString();
  }

  @Override
  public String toString() {
    return text.toString();
  }
}
