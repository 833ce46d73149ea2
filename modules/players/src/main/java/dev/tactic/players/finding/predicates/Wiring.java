package dev.tactic.players.finding.predicates;

import dev.tactic.game.Position;
import dev.tactic.players.finding.exam.Exam;
import dev.tactic.players.model.Quote;
import dev.tactic.players.seats.ScratchEngine;
import dev.tactic.players.spelling.BoardLayout;
import dev.tactic.players.spelling.Places;
import dev.tactic.players.spelling.Symbols;
import dev.tactic.prolog.Term;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/**
 * A whole way from {@code choose(Cells, Me, Cell)} through a predicate and back. The search tries
 * the very goals that the adapter will hold.
 */
record Wiring(CallForm form, Reading reading) {
  /** Whether both write the board and name a cell alike, whichever mark each of them plays. */
  boolean isSpeltLike(Wiring other) {
    Symbols theirs = other.form.symbols();
    return form.layout().equals(other.form.layout())
        && Objects.equals(form.layout().places(), other.form.layout().places())
        && Objects.equals(reading.places(), other.reading.places())
        && (form.symbols().equals(theirs) || form.symbols().equals(theirs.swapped()));
  }

  /** The arguments, with each answer named for what it is, or left anonymous. */
  List<Term> args() {
    return form.args().stream().map(arg -> arg.substitute(this::named)).toList();
  }

  private Term named(Term.Variable variable) {
    Term pattern = reading.patterns().get(variable);
    if (pattern == null) {
      return variable.name().startsWith(CallForm.OUTPUT) ? Term.variable("_") : variable;
    }
    return pattern instanceof Term.Variable ? pattern : variable;
  }

  /**
   * The goals after {@link CallForm#sides}. Only the first solution counts: if that is no move, a
   * later one must not stand in for it.
   */
  List<String> goals(List<Term> args) {
    List<String> goals = new ArrayList<>(form.preparation());
    goals.add("once(" + form.goal(args) + ")");
    goals.addAll(afterTheCall());
    return goals;
  }

  List<String> afterTheCall() {
    List<String> goals = new ArrayList<>();
    if (form.holder() != null && reading.patterns().containsKey(CallForm.KEPT)) {
      goals.add(form.holder().get(named(CallForm.KEPT)));
    }
    for (Map.Entry<Term.Variable, Term> pattern : reading.patterns().entrySet()) {
      if (!(pattern.getValue() instanceof Term.Variable)) {
        goals.add(pattern.getKey().name() + " = " + Quote.operand(pattern.getValue()));
      }
    }
    goals.addAll(reading.goals());
    return goals;
  }

  /** The legal cell that it plays; 0 for none, and -1 where it ran into the limit. */
  int move(ScratchEngine prober, Position position, long inferences) {
    ScratchEngine.Trial trial =
        Exam.ask(
            prober,
            position,
            String.join(", ", form.sides()) + ", " + String.join(", ", goals(args())),
            inferences);
    int cell =
        trial
            .first()
            .map(solution -> Places.numbered(position.board(), solution.get("Cell")))
            .orElse(0);
    return trial.hitLimit() ? -1 : cell != 0 && position.isLegal(cell) ? cell : 0;
  }

  /** Whether one call adds anything to the board's facts but one mark of its own. */
  boolean spoilsTheFacts(ScratchEngine prober, Position position, long inferences) {
    if (!(form.layout() instanceof BoardLayout.Facts)) {
      return false;
    }
    List<String> goals = new ArrayList<>(List.of(form.opening(), form.goal(args()), "!"));
    goals.addAll(form.layout().read("", form.symbols()));
    goals.add("same_length(After, Marks)");
    goals.add(
        "findall(M, (nth1(N, Cells, e), nth1(N, Marks, Old), nth1(N, After, M),"
            + " M \\=@= Old, M \\== e), Added)");
    goals.add("Added \\== [], Added \\== [Mine]");
    return Exam.ask(prober, position, String.join(", ", goals), inferences).succeeded();
  }

  /** Whether it offers every free cell on backtracking, or has answers without end. */
  boolean offersEveryCell(ScratchEngine prober, Position position, long inferences) {
    String text =
        form.opening()
            + ", findall(Cell, ("
            + form.goal(args())
            + ", "
            + String.join(", ", afterTheCall())
            + "), Offered), sort(Offered, Distinct)";
    ScratchEngine.Trial trial = Exam.ask(prober, position, text, inferences);
    return trial
        .first()
        .map(all -> all.get("Distinct").parts().size() >= position.legalCells().size())
        .orElse(trial.hitLimit());
  }
}
