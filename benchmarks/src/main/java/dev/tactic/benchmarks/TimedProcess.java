package dev.tactic.benchmarks;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A whole process: what it printed, how it ended, and its wall-clock time. */
record TimedProcess(String output, int status, double seconds) {
  /** Takes words without spaces in them, as one line. */
  static TimedProcess of(String command) {
    return median(1, command);
  }

  /** The middle run of a command that must succeed. */
  static TimedProcess median(int count, String command) {
    TimedProcess run = medianWithAnyStatus(count, command);
    if (run.status != 0) {
      throw new IllegalStateException(command + " failed:\n" + run.output);
    }
    return run;
  }

  static TimedProcess medianWithAnyStatus(int count, String command) {
    System.err.println(command);
    List<TimedProcess> runs = new ArrayList<>();
    while (runs.size() < count) {
      runs.add(once(List.of(command.split(" ", -1))));
    }
    if (runs.stream().anyMatch(run -> run.status != runs.get(0).status)) {
      throw new IllegalStateException(command + " did not always end alike");
    }
    runs.sort(Comparator.comparingDouble(TimedProcess::seconds));
    return runs.get(count / 2);
  }

  private static TimedProcess once(List<String> words) {
    try {
      long start = System.nanoTime();
      Process process = new ProcessBuilder(words).redirectErrorStream(true).start();
      process.getOutputStream().close();
      String output = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
      int status = process.onExit().join().exitValue();
      return new TimedProcess(output, status, (double) (System.nanoTime() - start) / 1e9);
    } catch (IOException cause) {
      throw new UncheckedIOException(cause);
    }
  }

  /** The first group of a pattern that the output must contain. */
  String find(String pattern) {
    Matcher matcher = Pattern.compile(pattern).matcher(output);
    if (!matcher.find()) {
      throw new IllegalStateException("Expected " + pattern + " in:\n" + output);
    }
    return matcher.group(1);
  }

  double number(String pattern) {
    return Double.parseDouble(find(pattern));
  }

  /** A number in JSON output. */
  long field(String name) {
    return Long.parseLong(find("\"" + name + "\":(\\d+)"));
  }
}
