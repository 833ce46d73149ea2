package dev.tactic.players.finding.predicates;

import dev.tactic.game.Mark;
import dev.tactic.players.Convention;
import dev.tactic.players.model.Quote;
import dev.tactic.players.seats.Preset;
import dev.tactic.prolog.Definition;
import dev.tactic.prolog.Engine;
import dev.tactic.prolog.Indicator;
import dev.tactic.prolog.Term;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;

/** Writes the adapter through which a found predicate is played, and which {@code adapt} saves. */
final class AdapterText {
  private static final int WIDTH = 96;
  private static final int MOST_LIKELY_PREDICATES = 5;

  private final String file;
  private final String entry;

  AdapterText(String file, Engine loaded) {
    this.file = file;
    boolean taken =
        loaded.definition(Convention.LIST.entry()).origin() == Definition.Origin.PROGRAM;
    entry = (taken ? Preset.ADAPTER_ENTRY : Convention.LIST.entry()).name();
  }

  /** The first candidate, with the others in comments; or a skeleton where there is none. */
  String of(PredicateSearch.Outcome finding) {
    StringBuilder text = new StringBuilder();
    text.append(
        comment(
            "An adapter for "
                + file
                + ", to give to --adapter. Cells is a list of x, o"
                + " and e (empty), row by row. Me is x or o, and Cell counts from 1."));
    if (finding.doubt() != null) {
      text.append("%\n").append(comment("Check it first: " + finding.doubt() + "."));
    }
    List<Candidate> candidates = finding.candidates();
    if (candidates.isEmpty()) {
      return text.append('\n').append(skeleton(finding)).toString();
    }
    for (Candidate candidate : candidates) {
      boolean first = candidate.equals(candidates.get(0));
      String clauses = clauses(candidate);
      text.append('\n')
          .append(
              comment(
                  (first ? "" : "Or, in its place, ")
                      + candidate.predicate()
                      + ": "
                      + candidate.describe()
                      + "."))
          .append(first ? clauses : commentedOut(clauses));
    }
    return text.toString();
  }

  private String clauses(Candidate candidate) {
    WiringSearch.Result asX = candidate.seats().get(Mark.X);
    WiringSearch.Result asO = candidate.seats().get(Mark.O);
    List<String> shared =
        asX == null || asO == null ? List.of() : shared(asX.wiring(), asO.wiring());
    if (!shared.isEmpty()) {
      return clause(shared);
    }
    StringBuilder text = new StringBuilder();
    candidate
        .seats()
        .forEach(
            (seat, result) -> {
              List<String> goals = new ArrayList<>(List.of("Me == " + seat));
              goals.addAll(result.wiring().form().sides());
              goals.addAll(result.wiring().goals(result.wiring().args()));
              text.append(clause(goals));
            });
    return text.toString();
  }

  /** One body for both seats, or none if they differ in more than their constants. */
  private static List<String> shared(Wiring asX, Wiring asO) {
    List<String> forX = new ArrayList<>(asX.form().sides());
    List<String> forO = new ArrayList<>(asO.form().sides());
    List<Term> argsX = new ArrayList<>(asX.args());
    List<Term> argsO = new ArrayList<>(asO.args());
    for (int index = 0; index < asX.form().predicate().arity(); index++) {
      Term inX = argsX.get(index);
      Term inO = argsO.get(index);
      if (!inX.equals(inO) && inX.isConstant() && inO.isConstant()) {
        Term.Variable setting = Term.variable("Setting" + (index + 1));
        forX.add(setting.name() + " = " + Quote.operand(inX));
        forO.add(setting.name() + " = " + Quote.operand(inO));
        argsX.set(index, setting);
        argsO.set(index, setting);
      }
    }
    List<String> goals = new ArrayList<>(asX.goals(argsX));
    if (!goals.equals(asO.goals(argsO))) {
      return List.of();
    }
    String x = String.join(", ", forX);
    String o = String.join(", ", forO);
    goals.add(0, x.equals(o) ? x : "( Me == x -> " + x + " ; " + o + " )");
    return goals;
  }

  private String clause(List<String> goals) {
    return entry + "(Cells, Me, Cell) :-\n    " + String.join(",\n    ", goals) + ".\n";
  }

  private String skeleton(PredicateSearch.Outcome finding) {
    List<Indicator> likeliest =
        finding.outermost().stream()
            .filter(predicate -> predicate.arity() > 0)
            .limit(MOST_LIKELY_PREDICATES)
            .toList();
    String names = likeliest.stream().map(Indicator::toString).collect(Collectors.joining(", "));
    return comment(
            "No predicate was found to play. Put the program's symbols for x, o and an empty cell"
                + " in the list, and its own goal in place of your_predicate."
                + (names.isEmpty() ? "" : " The likeliest: " + names + "."))
        + clause(
            List.of(
                "board_symbols(Cells, [x, o, e], Board)", "once(your_predicate(Board, Me, Cell))"))
        + "\n"
        + comment("If it wants rows, use board_rows(Board, Rows).")
        + comment("If it gives the next board, end with changed_cell(Board, Next, Cell).")
        + comment("If it gives a row and a column, end with cell_number(Cells, Row, Col, Cell).");
  }

  private static String commentedOut(String clauses) {
    return "% " + clauses.stripTrailing().replace("\n", "\n% ") + "\n";
  }

  /** A line break in a file's or a predicate's name must not end the comment. */
  static String comment(String sentence) {
    StringBuilder text = new StringBuilder();
    StringBuilder line = new StringBuilder("%");
    for (String word : sentence.replace('\n', ' ').replace('\r', ' ').split(" ", -1)) {
      if (line.length() + word.length() >= WIDTH) {
        text.append(line).append('\n');
        line = new StringBuilder("%");
      }
      line.append(' ').append(word);
    }
    return text.append(line).append('\n').toString();
  }
}
