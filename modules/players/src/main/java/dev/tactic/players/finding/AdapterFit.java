package dev.tactic.players.finding;

import dev.tactic.game.Board;
import dev.tactic.game.Mark;
import dev.tactic.players.NoPlayer;
import dev.tactic.players.Program;
import dev.tactic.players.finding.proposals.Proposal;
import dev.tactic.players.seats.Entry;
import dev.tactic.prolog.calls.CallGraph;
import java.util.List;
import java.util.Optional;

/** Tells whether an adapter that was written for a whole class fits one student's program. */
public final class AdapterFit {
  private static final Board BOARD = Board.square(3);

  private AdapterFit() {}

  /** Why the program should be judged without its adapters, if it should. */
  public static Optional<String> misfit(Program program) {
    if (program.adapters().isEmpty()) {
      return Optional.empty();
    }
    String adapter = program.adapters().get(0).name();
    Policy policy = new Policy(program.withConvention(null));
    if (policy.games.isNamed()) {
      return policy.games.propose(BOARD).plays() || !playsAlone(program)
          ? Optional.empty()
          : Optional.of("the game that " + adapter + " describes is not this program's");
    }
    Entry entry = policy.conventions.propose(BOARD).entries.get(Mark.X);
    if (entry == null || policy.conventions.passes()) {
      return Optional.empty();
    }
    for (CallGraph.Call call : entry.loaded().model().unknownCalls()) {
      if (entry.loaded().isInAnAdapter(call.location())) {
        return Optional.of(
            adapter + " calls " + call.callee() + ", which the program does not define");
      }
    }
    return playsAlone(program)
        ? Optional.of(
            "the program gives no legal moves through " + adapter + ", but does without it")
        : Optional.empty();
  }

  private static boolean playsAlone(Program program) {
    try {
      Proposal alone =
          new Policy(program.withAdapters(List.of()).withConvention(null)).choose(BOARD);
      return alone.plays() || !alone.others.isEmpty();
    } catch (NoPlayer none) {
      return false;
    }
  }
}
