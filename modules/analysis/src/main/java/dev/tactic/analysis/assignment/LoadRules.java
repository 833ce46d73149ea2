package dev.tactic.analysis.assignment;

import dev.tactic.analysis.Monitor;
import dev.tactic.players.Convention;
import dev.tactic.players.Program;
import dev.tactic.prolog.Indicator;
import dev.tactic.prolog.Limits;
import dev.tactic.prolog.Source;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * How every submission of a class is loaded.
 *
 * @param starters the teacher's code, loaded before a submission
 * @param adapters the teacher's code, loaded after it
 * @param start the goal that begins its game; null to find the way in
 * @param forbidden the library predicates that a submission may not call
 */
public record LoadRules(
    List<Source> starters,
    List<Source> adapters,
    @Nullable Convention convention,
    @Nullable String start,
    Limits limits,
    List<Indicator> forbidden) {
  /** Less memory than a single program gets, so that several can be judged at once. */
  public static final LoadRules DEFAULT =
      new LoadRules(
          List.of(),
          List.of(),
          null,
          null,
          new Limits(Limits.DEFAULT.inferences(), 288L << 20),
          List.of());

  public Program program(Source source, Program.Finder finder, Monitor monitor) {
    return new Program(
        source,
        starters,
        adapters,
        convention,
        limits,
        finder,
        start,
        forbidden,
        monitor::cancelled);
  }
}
