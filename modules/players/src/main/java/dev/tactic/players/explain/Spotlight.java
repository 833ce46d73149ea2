package dev.tactic.players.explain;

import dev.tactic.players.model.ProgramModel;
import dev.tactic.prolog.Debugger;
import dev.tactic.prolog.Indicator;
import java.util.List;
import java.util.Set;

/** Shows a debugger one call in a game's turn, and nothing of the reading and drawing around it. */
final class Spotlight implements Debugger {
  private final Indicator shown;
  private final Set<Indicator> leadingThere;
  private final Debugger debugger;
  private final Runnable onCall;
  private boolean armed;

  /** The depth of the call, once it has begun. */
  private int depth;

  Spotlight(ProgramModel model, Indicator shown, Debugger debugger, Runnable onCall) {
    this.shown = shown;
    this.debugger = debugger;
    this.onCall = onCall;
    leadingThere = model.graph().reaching(List.of(shown));
  }

  /** Says that the turn has begun, so that the next call is the one. */
  void arm() {
    armed = true;
  }

  @Override
  public Action at(Port port, Activation goal, boolean leashed) {
    if (armed && port == Port.CALL && goal.predicate().equals(shown)) {
      armed = false;
      depth = goal.depth();
      onCall.run();
    } else if (depth == 0) {
      return goal.mayRead() || (armed && leadingThere.contains(goal.predicate()))
          ? Action.CREEP
          : Action.SKIP;
    } else if (goal.depth() < depth
        || (goal.depth() == depth && port == Port.CALL && !goal.predicate().equals(shown))) {
      return Action.NODEBUG;
    }
    return debugger.at(port, goal, leashed);
  }

  @Override
  public boolean tracesAll() {
    return true;
  }
}
