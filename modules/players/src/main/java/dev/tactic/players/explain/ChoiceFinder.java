package dev.tactic.players.explain;

import dev.tactic.players.Explanation;
import dev.tactic.players.model.ProgramModel;
import dev.tactic.players.model.Quote;
import dev.tactic.prolog.Indicator;
import dev.tactic.prolog.Location;
import dev.tactic.prolog.Proof;
import dev.tactic.prolog.Rule;
import dev.tactic.prolog.Term;
import dev.tactic.prolog.calls.CallGraph;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Finds, in the proof of a game up to a board that it drew, the goal that chose the move. Of the
 * goals since the last input, that is the one with the most of the program behind it.
 */
final class ChoiceFinder {
  private static final int LEVELS_SHOWN = 4;
  private static final int CHILDREN_SHOWN = 12;
  private static final int LONGEST_ARGUMENT = 12;

  /**
   * A choice.
   *
   * @param goal all of the choosing
   * @param source the clause that is the alternative taken
   */
  record Choice(Proof goal, String why, @Nullable Location source) {}

  private final ProgramModel program;
  private final List<Indicator> reading;
  private final Set<Indicator> drawing = new HashSet<>();
  private final List<Proof> sinceInput = new ArrayList<>();

  private boolean repeatsSinceInput;

  private ChoiceFinder(ProgramModel program) {
    this.program = program;
    this.reading = program.reading();
  }

  static Optional<Choice> in(List<Proof> proofs, ProgramModel program) {
    ChoiceFinder finder = new ChoiceFinder(program);
    finder.collect(proofs, true);
    finder.sinceInput.removeIf(goal -> finder.drawing.contains(predicate(goal)));
    return Optional.ofNullable(finder.weightiest(finder.sinceInput)).map(finder::choice);
  }

  /**
   * Whether a {@code repeat} comes after the last read, so that what followed that read is gone.
   */
  static boolean hasBacktrackedPastInput(List<Proof> proofs, ProgramModel program) {
    ChoiceFinder finder = new ChoiceFinder(program);
    finder.collect(proofs, true);
    return finder.repeatsSinceInput;
  }

  /** Gathers the finished goals after the last read. The open ones are drawing the board. */
  private void collect(List<Proof> goals, boolean lastIsOpen) {
    for (int index = 0; index < goals.size(); index++) {
      Proof goal = goals.get(index);
      boolean open = lastIsOpen && index == goals.size() - 1;
      if (isRead(goal)) {
        sinceInput.clear();
        repeatsSinceInput = false;
      } else if (goal.goal().equals(Term.atom("repeat"))) {
        repeatsSinceInput = true;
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

  /** Follows the weightiest goals down to the predicate whose clauses differ most. */
  private Choice choice(Proof top) {
    Proof chosen = top;
    int most = 2;
    for (Proof goal = top; goal != null; goal = weightiest(goal.children())) {
      if (isSearch(predicate(goal))) {
        break;
      }
      int variety = variety(predicate(goal));
      if (variety >= most) {
        chosen = goal;
        most = variety;
      }
      if (callsItself(predicate(goal))) {
        break;
      }
    }
    // The clauses of a search are its cases, and none of their goals is an idea.
    boolean searches = isSearch(predicate(chosen)) || callsItself(predicate(chosen));
    Term why = searches ? chosen.goal() : telling(chosen);
    return new Choice(top, Quote.of(withoutBoards(why)), chosen.location());
  }

  private boolean callsItself(Indicator predicate) {
    return program.graph().callees(predicate).contains(predicate);
  }

  /** Whether it calls itself by way of others, as a minimax does. */
  private boolean isSearch(Indicator predicate) {
    return program.graph().callees(predicate).stream()
        .filter(callee -> !callee.equals(predicate))
        .anyMatch(callee -> program.graph().reachableFrom(callee).contains(predicate));
  }

  /** How many of the program's other predicates its alternatives call. */
  private int variety(Indicator predicate) {
    List<Rule> rules = program.rules(predicate);
    boolean branches = rules.size() > 1 || rules.stream().anyMatch(rule -> rule.branches());
    return branches
        ? (int)
            program.graph().callees(predicate).stream()
                .filter(callee -> isOwn(callee) && !callee.equals(predicate))
                .count()
        : 0;
  }

  /** The goal that is most particular to a clause, by how few others call it; or else the head. */
  private Term telling(Proof clause) {
    List<Rule> rules = program.rules(predicate(clause));
    Proof best = clause;
    int fewest = Integer.MAX_VALUE;
    for (Proof child : variety(predicate(clause)) > 1 ? clause.children() : List.<Proof>of()) {
      Indicator callee = predicate(child);
      int callers = program.graph().callers(callee).size();
      boolean particular = rules.stream().filter(rule -> calls(rule, callee)).count() == 1;
      boolean inEveryBranch =
          rules.size() == 1
              && rules.get(0).conjuncts().stream()
                  .anyMatch(goal -> goal.indicator().equals(callee));
      if (isOwn(callee) && particular && !inEveryBranch && callers < fewest) {
        best = child;
        fewest = callers;
      }
    }
    return best.goal();
  }

  private static boolean calls(Rule rule, Indicator callee) {
    return rule.calls().stream().anyMatch(goal -> goal.indicator().equals(callee));
  }

  private boolean isOwn(Indicator predicate) {
    return !program.rules(predicate).isEmpty() && !program.graph().changed().contains(predicate);
  }

  private static Term withoutBoards(Term goal) {
    if (!(goal instanceof Term.Compound call)) {
      return goal;
    }
    List<Term> arguments = new ArrayList<>();
    for (Term argument : call.args()) {
      boolean large =
          !(argument instanceof Term.Atom) && argument.toString().length() > LONGEST_ARGUMENT;
      arguments.add(large ? Term.variable("_") : argument);
    }
    return new Term.Compound(call.name(), arguments);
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
