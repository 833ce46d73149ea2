package dev.tactic.benchmarks;

import dev.tactic.players.SeededHost;
import dev.tactic.prolog.Engine;
import dev.tactic.prolog.Solution;
import dev.tactic.prolog.Source;
import dev.tactic.prolog.Term;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/** One of the plain Prolog workloads, in an engine that remembers no calls. */
@State(Scope.Thread)
public class WorkloadBenchmark {
  static final Path FILE = Path.of("benchmarks/peer/workloads.pl");

  @Param("nrev")
  public String workload = "";

  private final Engine engine =
      Engine.create(
          new SeededHost(1) {
            @Override
            public boolean remembersCalls() {
              return false;
            }
          });

  @Setup
  public void load() throws IOException {
    engine.load(Source.of(FILE.toString(), Files.readString(FILE)));
  }

  @Benchmark
  public Solution run() {
    return engine.once(Term.of("workload", Term.atom(workload))).orElseThrow();
  }
}
