package dev.tactic.players.agents;

import static dev.tactic.agent.Logic.mentions;
import static dev.tactic.agent.Logic.number;
import static dev.tactic.players.BoardLogic.COL;
import static dev.tactic.players.BoardLogic.ME;
import static dev.tactic.players.BoardLogic.ROW;
import static dev.tactic.players.BoardLogic.THEM;

import dev.tactic.agent.Intention;
import dev.tactic.agent.Plan;
import dev.tactic.agent.PlanSelector.Selection;
import dev.tactic.agent.Scope;
import dev.tactic.game.Position;
import dev.tactic.players.MindState;
import dev.tactic.players.MindState.Option;
import dev.tactic.players.MindState.Status;
import dev.tactic.players.moves.MadeMove;
import dev.tactic.prolog.Term;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * The plans for making a move, as a mind runs and shows them once a seat has chosen.
 *
 * @param play the last step of each
 */
record MovePlans(List<AgentDesign.MovePlan> moves, StrategyListing listing, Consumer<Scope> play) {
  /** The plan that made a move, with its bindings. */
  Selection selection(MadeMove made) {
    int index = listing.indexAt(made.decision().source());
    Position position = made.position();
    int cell = made.decision().cell();
    Map<String, Term> bindings = new LinkedHashMap<>();
    Plan plan = Plan.onGoal(AgentActor.MOVE);
    if (index >= 0) {
      AgentDesign.MovePlan move = moves.get(index);
      Consumer<Scope> body = move.body();
      plan = plan.when(move.guard());
      if (body != null) {
        // Finding these means making the move again, so only a body gets them.
        List<Term> earlier =
            moves.subList(0, index).stream().map(AgentDesign.MovePlan::guard).toList();
        bindings.putAll(made.bindings(earlier, move.guard()));
        bindings.keySet().removeIf(name -> !mentions(move.guard(), Term.variable(name)));
        plan = plan.run("body", scope -> runBody(body, scope));
      }
    }
    bindings.put(ME.name(), GameMind.name(position.toMove()));
    bindings.put(THEM.name(), GameMind.name(position.toMove().opponent()));
    bindings.put(ROW.name(), number(position.board().row(cell)));
    bindings.put(COL.name(), number(position.board().col(cell)));
    return new Selection(plan.run("play(" + cell + ")", play), bindings);
  }

  /**
   * What became of each plan in a turn.
   *
   * @param allFailed whether the turn has no move because no guard held
   */
  List<Option> options(@Nullable MadeMove made, boolean allFailed) {
    int first = made == null ? -1 : listing.indexAt(made.first().source());
    int chosen = made == null ? -1 : listing.indexAt(made.decision().source());
    List<Option> options = new ArrayList<>();
    for (Option plan : listing.plans()) {
      int index = options.size();
      Status status = Status.NOT_TRIED;
      if (index == chosen) {
        status = Status.CHOSEN;
      } else if (index == first) {
        status = Status.TIED;
      } else if (index < first || allFailed) {
        status = Status.GUARD_FAILED;
      }
      options.add(new Option(plan.name(), plan.guard(), plan.source(), status));
    }
    return List.copyOf(options);
  }

  /**
   * Intentions as text. The plan for {@code move} goes by its reason, and others by their guard.
   */
  List<MindState.Intention> describe(List<Intention> intentions, @Nullable MadeMove made) {
    List<MindState.Intention> described = new ArrayList<>();
    for (Intention intention : intentions) {
      List<MindState.Frame> frames = new ArrayList<>();
      for (Intention.Frame frame : intention.frames()) {
        String plan =
            made != null && frame.event().toString().equals("+!" + AgentActor.MOVE)
                ? made.decision().why()
                : frame.plan().toString();
        frames.add(new MindState.Frame(frame.event().toString(), plan, frame.action()));
      }
      described.add(new MindState.Intention(List.copyOf(frames)));
    }
    return List.copyOf(described);
  }

  static String complaint(String culprit, RuntimeException cause) {
    if (cause.getMessage() != null && !(cause instanceof NullPointerException)) {
      return culprit + " failed: " + cause.getMessage();
    }
    StackTraceElement[] stack = cause.getStackTrace();
    return culprit + " failed: " + cause + (stack.length == 0 ? "" : ", at " + stack[0]);
  }

  private static void runBody(Consumer<Scope> body, Scope scope) {
    try {
      body.accept(scope);
    } catch (RuntimeException cause) {
      scope.say(complaint("The plan's body", cause));
    }
  }
}
