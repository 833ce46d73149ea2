package dev.tactic.players.explain;

import dev.tactic.players.Explanation;
import dev.tactic.players.model.ProgramModel;
import dev.tactic.players.model.Quote;
import dev.tactic.players.seats.ChoosingPredicate;
import dev.tactic.prolog.Indicator;
import dev.tactic.prolog.Proof;
import dev.tactic.prolog.calls.CallGraph;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Finds, in the proof of a game up to a board that it drew, the goal in which the program thought.
 * Of the goals since the last input, that is the one with the most of the program behind it. The
 * clause that chose is then found as for any call, by {@link ChoosingPredicate}.
 */
final class TurnProof {
  private static final int LEVELS_SHOWN = 4;
  private static final int CHILDREN_SHOWN = 12;

  private final ProgramModel program;
  private final List<Indicator> reading;
  private final Set<Indicator> drawing = new HashSet<>();
  private final List<Proof> sinceInput = new ArrayList<>();

  private TurnProof(ProgramModel program) {
    this.program = program;
    this.reading = program.reading();
  }

  /**
   * That goal and the weightiest beneath it, down to any recursion; none if there is no such goal.
   */
  static List<Proof> thinking(List<Proof> proofs, boolean lastIsOpen, ProgramModel program) {
    TurnProof finder = new TurnProof(program);
    finder.collect(proofs, lastIsOpen);
    finder.sinceInput.removeIf(goal -> finder.drawing.contains(predicate(goal)));
    List<Proof> chain = new ArrayList<>();
    for (Proof goal = finder.weightiest(finder.sinceInput);
        goal != null && (chain.isEmpty() || !program.isRecursive(predicate(goal)));
        goal = finder.weightiest(goal.children())) {
      chain.add(goal);
      if (program.isRecursive(predicate(goal))) {
        break;
      }
    }
    return chain;
  }

  /** Gathers the finished goals after the last read. The open ones are drawing the board. */
  private void collect(List<Proof> goals, boolean lastIsOpen) {
    for (int index = 0; index < goals.size(); index++) {
      Proof goal = goals.get(index);
      boolean open = lastIsOpen && index == goals.size() - 1;
      if (isRead(goal)) {
        sinceInput.clear();

      } else if (open || goal.kind() == Proof.Kind.BUILT_IN || reading.contains(predicate(goal))) {
        if (open) {
          drawing.add(predicate(goal));
        }
        collect(goal.children(), open);
      } else {
        sinceInput.add(goal);
      }
    }
  }

  private static boolean isRead(Proof goal) {
    return goal.kind() == Proof.Kind.BUILT_IN && CallGraph.readsInput(predicate(goal));
  }

  /** The last of the program's own goals that can reach the most predicates, but for drawing. */
  private @Nullable Proof weightiest(List<Proof> goals) {
    Proof best = null;
    long most = 0;
    for (Proof goal : goals) {
      Proof own = goal.kind() == Proof.Kind.BUILT_IN ? weightiest(goal.children()) : goal;
      if (own != null && own.kind() != Proof.Kind.NEGATION && !drawing.contains(predicate(own))) {
        long weight =
            program.graph().reachableFrom(predicate(own)).stream().filter(this::isOwn).count();
        if (weight > 0 && weight >= most) {
          best = own;
          most = weight;
        }
      }
    }
    return best;
  }

  private boolean isOwn(Indicator predicate) {
    return !program.rules(predicate).isEmpty() && !program.graph().changed().contains(predicate);
  }

  private static Indicator predicate(Proof goal) {
    return goal.goal().indicator();
  }

  /** The top of a proof, to be read. */
  static Explanation.Step outline(Proof proof) {
    return outline(proof, LEVELS_SHOWN);
  }

  private static Explanation.Step outline(Proof proof, int levels) {
    List<Explanation.Step> children =
        proof.children().stream()
            .limit(levels == 0 ? 0 : CHILDREN_SHOWN)
            .map(child -> outline(child, levels - 1))
            .toList();
    boolean shortened = proof.shortened() || children.size() < proof.children().size();
    String goal = Quote.of(proof.goal());
    return new Explanation.Step(
        proof.kind(), goal, proof.location(), List.of(), children, shortened);
  }
}
