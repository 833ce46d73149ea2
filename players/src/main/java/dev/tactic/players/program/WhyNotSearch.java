package dev.tactic.players.program;

import dev.tactic.game.Board;
import dev.tactic.game.Position;
import dev.tactic.players.Decision;
import dev.tactic.players.MoveFailure;
import dev.tactic.players.WhyNot;
import dev.tactic.players.WhyNot.Candidate;
import dev.tactic.players.conventions.ClauseTerms;
import dev.tactic.players.conventions.Protocol;
import dev.tactic.players.explain.ChoosingPredicate;
import dev.tactic.players.plans.Alternative;
import dev.tactic.prolog.Location;
import dev.tactic.prolog.Query;
import dev.tactic.prolog.Rule;
import dev.tactic.prolog.Snapshot;
import dev.tactic.prolog.Solution;
import dev.tactic.prolog.Term;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Answers "why not this cell?". Each alternative is spelt out as one run of goals, from the entry
 * down; with the cell filled in, the longest beginning that succeeds shows the goal that fails.
 *
 * @param before the seat's state before it decided
 */
record WhyNotSearch(
    ProgramSeat seat, Position position, Snapshot before, ProgramSeat.Decided decided) {
  /** A table of openings is no strategy to go through line by line. */
  private static final int MOST_CANDIDATES = 200;

  /** Joins a variable's name to the level of its clause. No name in a source has it. */
  private static final String LEVEL = "#";

  WhyNot against(int cell) {
    Decision decision = decided.decision();
    List<Candidate> candidates = new ArrayList<>();
    int chosen = seat.chooser.indexOf(decided.solution().watchedRule());
    if (position.isFree(cell) && cell != decision.cell() && seat.chooser.definition().plain()) {
      List<Alternative> alternatives = seat.alternatives();
      for (int index = 0; index < Math.min(alternatives.size(), MOST_CANDIDATES); index++) {
        candidates.add(examine(seat.chooser.rules().get(index), alternatives.get(index), cell));
      }
    }
    if (candidates.isEmpty()) {
      return WhyNot.of(position, cell, decision);
    }
    return new WhyNot(cell, decision, summary(cell, candidates, chosen), List.copyOf(candidates));
  }

  private String summary(int cell, List<Candidate> candidates, int chosen) {
    Decision decision = decided.decision();
    String winner = label(decision.why(), decision.source());
    String kind = seat.givesReasons() ? "plan" : "clause";
    String choice = " chose cell " + decision.cell() + ".";
    for (int index = Math.max(chosen, 0); index < candidates.size(); index++) {
      Candidate candidate = candidates.get(index);
      if (candidate.allows() && index == chosen) {
        return winner + " allows cell " + cell + " too, but found " + decision.cell() + " first.";
      }
      if (candidate.allows()) {
        return label(candidate.name(), candidate.source())
            + (" would play cell " + cell + ", but an earlier " + kind + " took precedence: ")
            + (winner + choice);
      }
    }
    return "No " + kind + " would play cell " + cell + " here. " + winner + choice;
  }

  private static String label(String name, @Nullable Location source) {
    return "\"" + name + "\"" + (source == null ? "" : " (" + source.fileAndLine() + ")");
  }

  private Candidate examine(Rule clause, Alternative alternative, int cell) {
    boolean allows = false;
    String finding;
    try {
      List<Term> goals = new ArrayList<>();
      List<Boolean> matches = new ArrayList<>();
      spell(pose(), 0, clause, goals, matches);
      List<Term> checked = new ArrayList<>(goals);
      checked.add(answerIs(cell));
      allows = solve(checked).isPresent();
      finding = allows ? "would play it" : obstacle(goals, matches, cell);
    } catch (MoveFailure failure) {
      if (failure.kind() == MoveFailure.Kind.INTERRUPTED) {
        throw failure;
      }
      finding = "could not be tried: " + failure.getMessage();
    }
    return new Candidate(alternative.name(), alternative.source(), allows, finding);
  }

  /** Adds the goals by which a call reaches the alternative and comes back. */
  private void spell(
      Term call, int level, Rule alternative, List<Term> goals, List<Boolean> matches) {
    List<ChoosingPredicate.Call> route = seat.chooser.route();
    Rule clause = level < route.size() ? route.get(level).clause() : alternative;

    goals.add(Term.of("=", ChoosingPredicate.unwrapped(call), at(level, clause.head())));
    matches.add(true);
    List<Term> body = ClauseTerms.conjuncts(clause);
    for (int index = 0; index < body.size(); index++) {
      Term goal = at(level, body.get(index));
      if (level < route.size() && route.get(level).index() == index) {
        spell(goal, level + 1, alternative, goals, matches);
      } else {
        goals.add(goal);
        matches.add(false);
      }
    }
  }

  private static Term at(int level, Term term) {
    return ClauseTerms.substitute(term, variable -> Term.variable(variable.name() + LEVEL + level));
  }

  private String obstacle(List<Term> goals, List<Boolean> matches, int cell) {
    List<Term> beginning = new ArrayList<>(List.of(answerIs(cell)));
    Map<String, Term> bindings = Map.of();
    for (int index = 0; index < goals.size(); index++) {
      beginning.add(goals.get(index));
      Optional<Solution> solution = solve(beginning);
      if (solution.isEmpty()) {
        return matches.get(index) ? "its head does not match" : failure(goals.get(index), bindings);
      }
      bindings = solution.get().bindings();
    }
    return "commits to another cell first";
  }

  private static String failure(Term goal, Map<String, Term> bindings) {
    String predicate = ClauseTerms.predicate(goal);
    List<Term> sides = ClauseTerms.arguments(goal);
    // "1=2" would hide what was being asked.
    if ((predicate.equals("=/2") || predicate.equals("is/2"))
        && sides.get(0) instanceof Term.Variable variable) {
      Term name = instance(variable, Map.of());
      Term asked =
          Term.of(ClauseTerms.indicator(goal).name(), name, instance(sides.get(1), bindings));
      String value = ClauseTerms.show(instance(variable, bindings));
      return "fails at " + ClauseTerms.show(asked) + ", as " + name + " is " + value;
    }
    return "fails at " + ClauseTerms.show(instance(goal, bindings));
  }

  private static Term instance(Term goal, Map<String, Term> bindings) {
    return ClauseTerms.substitute(
        goal,
        variable -> {
          Term value = bindings.get(variable.name());
          String name = variable.name();
          return value == null || value instanceof Term.Variable
              ? Term.variable(name.substring(0, name.indexOf(LEVEL)))
              : value;
        });
  }

  private Term answerIs(int cell) {
    Board board = position.board();
    return ClauseTerms.variables(pose()).contains(Protocol.CELL.name())
        ? Term.of("=", Protocol.CELL, Term.integer(cell))
        : Term.of(
            "=",
            Term.of("-", Protocol.ROW, Protocol.COL),
            Term.of("-", Term.integer(board.row(cell)), Term.integer(board.col(cell))));
  }

  private Term pose() {
    seat.recall(before);
    long mine = position.marks(position.toMove());
    long theirs = position.marks(position.toMove().opponent());
    return seat.seating.protocol().pose(seat.engine, mine, theirs);
  }

  private Optional<Solution> solve(List<Term> goals) {
    pose();
    return seat.host.aside(
        decided.chance(),
        () -> {
          try (Query query = seat.engine.query(ClauseTerms.conjunction(goals))) {
            return seat.next(query);
          }
        });
  }
}
