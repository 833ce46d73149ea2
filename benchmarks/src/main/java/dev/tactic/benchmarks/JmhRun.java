package dev.tactic.benchmarks;

import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.TimeValue;
import org.openjdk.jmh.runner.options.VerboseMode;

/** Runs a JMH benchmark in a JVM of its own, with the launcher's options. */
final class JmhRun {
  private static final int ITERATIONS = 3;

  private JmhRun() {}

  /**
   * The mean seconds of one operation.
   *
   * @param commandOptions what the launcher adds for the command that does this work
   */
  static double seconds(
      Class<?> benchmark, String parameter, String value, String... commandOptions) {
    System.err.println("JMH: " + benchmark.getSimpleName() + " " + value);
    try {
      return new Runner(
              new OptionsBuilder()
                  .include(benchmark.getName())
                  .param(parameter, value)
                  .mode(Mode.AverageTime)
                  .timeUnit(TimeUnit.SECONDS)
                  .forks(1)
                  .jvmArgs("-XX:+UseParallelGC", "-XX:MaxNewSize=128m", "@launcher/java-options")
                  .jvmArgsAppend(commandOptions)
                  .warmupIterations(ITERATIONS)
                  .warmupTime(TimeValue.seconds(1))
                  .measurementIterations(ITERATIONS)
                  .measurementTime(TimeValue.seconds(1))
                  .shouldFailOnError(true)
                  .verbosity(VerboseMode.SILENT)
                  .build())
          .runSingle()
          .getPrimaryResult()
          .getScore();
    } catch (RunnerException cause) {
      throw new IllegalStateException(benchmark.getSimpleName() + " failed on " + value, cause);
    }
  }
}
