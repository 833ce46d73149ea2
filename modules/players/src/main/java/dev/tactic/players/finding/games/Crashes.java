package dev.tactic.players.finding.games;

import dev.tactic.players.MoveFailure;
import dev.tactic.players.keyboard.terminal.Response;
import dev.tactic.players.model.ProgramModel;
import dev.tactic.prolog.PrologException;
import dev.tactic.prolog.Term;
import dev.tactic.prolog.calls.CallGraph;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Tells an error of a game's own from one that is only its answer to a wrong guess at what to type.
 */
final class Crashes {
  /** An error, and the lines that led to it. */
  record Crash(MoveFailure error, List<String> lines) {}

  private @Nullable Crash first;
  private @Nullable Crash unknownPredicate;
  private boolean anyOtherEnd;

  /** Whether no input could have avoided an error: the program calls what it does not define. */
  static boolean callsTheUnknown(@Nullable MoveFailure failure, ProgramModel model) {
    if (failure == null
        || !(failure.getCause() instanceof PrologException error)
        || !error.isError("existence_error/2")) {
      return false;
    }
    Term missing = error.ball().args().get(0).args().get(1);
    return model.unknownCalls().stream()
        .map(CallGraph.Call::callee)
        .anyMatch(
            callee ->
                missing
                    .subterms()
                    .contains(
                        Term.of("/", Term.atom(callee.name()), Term.integer(callee.arity()))));
  }

  void see(List<String> lines, Response response, ProgramModel model) {
    MoveFailure failure = response.failure();
    if (failure == null || failure.kind() != MoveFailure.Kind.ERROR) {
      anyOtherEnd = true;
    } else if (callsTheUnknown(failure, model)) {
      unknownPredicate = unknownPredicate == null ? new Crash(failure, lines) : unknownPredicate;
    } else if (!(failure.getCause() instanceof PrologException error
        && error.isError("syntax_error/1"))) {
      first = first == null ? new Crash(failure, lines) : first;
      anyOtherEnd |= !Objects.equals(first.error().location(), failure.location());
    }
  }

  /**
   * The game's own error, if it has one: an unknown predicate, or the same error for every line of
   * text. A game that reads a term may want one that was never tried.
   */
  @Nullable Crash certain(boolean readsTerm) {
    return unknownPredicate != null || anyOtherEnd || readsTerm ? unknownPredicate : first;
  }
}
