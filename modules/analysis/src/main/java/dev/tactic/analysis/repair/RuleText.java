package dev.tactic.analysis.repair;

import dev.tactic.analysis.Repair;
import dev.tactic.game.Board;
import dev.tactic.game.Cells;
import dev.tactic.game.Position;
import dev.tactic.game.Symmetry;
import dev.tactic.players.model.Quote;
import dev.tactic.players.seats.Call;
import dev.tactic.prolog.Definition;
import dev.tactic.prolog.Indicator;
import dev.tactic.prolog.Term;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;

/**
 * Writes general rules as plain Prolog in a program's own convention. The helpers are the same in
 * all four but for how they look at a cell, and whether they are handed a board.
 */
final class RuleText {
  /** In these, {@code @} stands for the board argument, and {@code EMPTY} for a free cell. */
  private static final Map<String, String> HELPERS =
      Map.of(
          "win",
          """
          % Cell is the last gap in a line of Mark's.
          idea_win(@Mark, Cell) :- idea_line(Line), idea_gaps(@Mark, Line, [Cell]).
          """,
          "block",
          """
          % The opponent would win at Cell.
          idea_block(@Mark, Cell) :- idea_other(Mark, Them), idea_win(@Them, Cell).
          """,
          "fork",
          """
          % Cell makes two threats, and one move cannot answer both.
          idea_fork(@Mark, Cell) :-
              idea_threat(@Mark, Cell, One),
              idea_threat(@Mark, Cell, Other),
              One \\== Other.
          """,
          "block_fork",
          """
          % The opponent can fork at Cell and nowhere else, so taking it is enough.
          idea_block_fork(@Mark, Cell) :-
              idea_other(Mark, Them),
              idea_fork(@Them, Cell),
              \\+ ( idea_fork(@Them, Elsewhere), Elsewhere \\== Cell ).
          """,
          "force_harmless_answer",
          """
          % The opponent could fork. Cell keeps them busy with a threat whose answer is no fork.
          idea_force_harmless_answer(@Mark, Cell) :-
              idea_other(Mark, Them),
              once(idea_fork(@Them, _)),
              idea_threat(@Mark, Cell, Answer),
              \\+ idea_fork(@Them, Answer).
          """,
          "threat",
          """
          % After playing Cell, Mark would win at Answer.
          idea_threat(@Mark, Cell, Answer) :-
              idea_line(Line),
              idea_gaps(@Mark, Line, Gaps),
              ( Gaps = [Cell, Answer] ; Gaps = [Answer, Cell] ).
          """,
          "gaps",
          """
          % The free cells of a line in which all the others are Mark's.
          idea_gaps(@_, [], []).
          idea_gaps(@Mark, [Cell|Cells], Gaps) :-
              idea_holds(@Cell, Mark),
              idea_gaps(@Mark, Cells, Gaps).
          idea_gaps(@Mark, [Cell|Cells], [Cell|Gaps]) :-
              idea_holds(@Cell, EMPTY),
              idea_gaps(@Mark, Cells, Gaps).
          """,
          "exception",
          """
          % Where the board looks like a picture, turned or mirrored in any way, play *.
          idea_exception(@Mark, Cell) :-
              SIZEidea_picture(Picture),
              idea_view(Cells),
              idea_fits(@Mark, Picture, Cells, Cell).
          """,
          "fits",
          """
          idea_fits(@_, [], [], _).
          idea_fits(@Mark, [Symbol|Symbols], [Seen|Cells], Cell) :-
              idea_shows(@Mark, Symbol, Seen, Cell),
              idea_fits(@Mark, Symbols, Cells, Cell).
          """,
          "shows",
          """
          idea_shows(@Mark, me, Seen, _) :- idea_holds(@Seen, Mark).
          idea_shows(@Mark, op, Seen, _) :- idea_other(Mark, Them), idea_holds(@Seen, Them).
          idea_shows(@_, -, Seen, _) :- idea_holds(@Seen, EMPTY).
          idea_shows(@_, *, Cell, Cell) :- idea_holds(@Cell, EMPTY).
          """);

  /** From the strategy down to the board, so that each calls only later ones. */
  private static final List<String> ORDER =
      List.of(
          "exception",
          "picture",
          "view",
          "fits",
          "shows",
          "block",
          "win",
          "block_fork",
          "force_harmless_answer",
          "fork",
          "centre",
          "corner",
          "side",
          "threat",
          "gaps",
          "holds",
          "other",
          "line");

  private static final String USUAL_PREFIX = "idea_";

  private final Call call;
  private final Board board;

  private final boolean byRowAndCol;
  private final String prefix;

  RuleText(Call call) {
    this.call = call;
    board = call.board();

    byRowAndCol = call.byRowAndCol();
    String names = call.loaded().program().source().text() + call.loaded().model().predicates();
    String unused = USUAL_PREFIX;
    for (int number = 2; names.contains(unused); number++) {
      unused = "idea" + number + "_";
    }
    prefix = unused;
  }

  /** The commented clause that plays a rule. */
  String clause(GeneralRule rule, RuleSite site) {
    return clause(helperOf(rule), !rule.isPlace(), rule.advice, site);
  }

  /** The commented clause that plays the pictures, outside {@code plans}. */
  String exceptionClause(RuleSite entry) {
    return clause("exception", true, "The exceptions in " + prefix + "picture/1 come first", entry);
  }

  private String clause(String helper, boolean takesMark, String advice, RuleSite site) {
    List<String> arguments = new ArrayList<>(site.arguments());
    arguments.replaceAll(name -> name.equals("Why") ? Term.atom(advice).toString() : name);
    arguments.replaceAll(name -> name.equals("Me") && !takesMark ? "_" : name);
    String mark = !takesMark ? "" : !call.spelling().showsMarks() ? "x, " : "Me, ";
    String goal =
        spelt(USUAL_PREFIX + helper + "(@" + mark + (byRowAndCol ? "Row-Col" : "Cell") + ")");
    return ("% Added by tactic repair: " + advice + ".\n")
        + (Term.atom(site.name()) + "(" + String.join(", ", arguments) + ") :-\n    ")
        + ((takesMark && call.givesReasons() ? "me(Me), " : "") + goal + ".\n");
  }

  /** All that the clauses for these rules and pictures call, with an empty line before each. */
  String helpers(List<GeneralRule> rules, List<Repair.Correction> pictures) {
    StringBuilder wanted = new StringBuilder(pictures.isEmpty() ? "" : USUAL_PREFIX + "exception(");
    rules.forEach(rule -> wanted.append(USUAL_PREFIX).append(helperOf(rule)).append('('));
    StringBuilder text = new StringBuilder();
    for (String name : ORDER) {
      if (wanted.indexOf(USUAL_PREFIX + name + "(") >= 0) {
        String helper = name.equals("picture") ? pictures(pictures) : helper(name);
        wanted.append(helper);
        text.append('\n')
            .append(
                name.equals("picture")
                    ? helper.replace("\n" + USUAL_PREFIX, "\n" + prefix)
                    : spelt(helper));
      }
    }
    return text.toString();
  }

  private static String helperOf(GeneralRule rule) {
    return rule.word.replace('-', '_');
  }

  private String helper(String name) {
    return switch (name) {
      case "centre", "corner", "side" -> {
        long places = GeneralRule.valueOf(name.toUpperCase(Locale.ROOT)).places(board);
        yield ("idea_" + name + "(@Cell) :-\n    " + library("member", 2))
            + ("(Cell, " + cells(Cells.list(places)) + "),\n    idea_holds(@Cell, EMPTY).\n");
      }
      case "holds" -> "% What a cell holds.\n" + holds();
      case "other" ->
          "idea_other(%1$s, %2$s).\nidea_other(%2$s, %1$s).\n"
              .replace("%1$s", mark(0))
              .replace("%2$s", mark(1));
      case "line" -> lines();
      case "view" -> views();
      case "exception" -> Objects.requireNonNull(HELPERS.get(name)).replace("SIZE", sizeTest());
      default -> Objects.requireNonNull(HELPERS.get(name));
    };
  }

  /** Keeps a picture from matching a corner of a larger board. */
  private String sizeTest() {
    if (!call.passesBoard()) {
      return "";
    }
    return call.spelling().isFlat()
        ? "length(Board, " + board.cells() + "),\n    "
        : "length(Board, "
            + board.rows()
            + "), Board = [Top|_], length(Top, "
            + board.cols()
            + "),\n    ";
  }

  private String holds() {
    String nth1 = library("nth1", 3);
    if (call.passesBoard()) {
      return call.spelling().isFlat()
          ? "idea_holds(Board, Cell, Mark) :- " + nth1 + "(Cell, Board, Mark).\n"
          : "idea_holds(Board, Row-Col, Piece) :- "
              + (nth1 + "(Row, Board, Cells), " + nth1 + "(Col, Cells, Piece).\n");
    }
    Map<String, String> names = Map.of("R", "Row", "C", "Col", "P", "Cell", "M", "Mark");
    List<String> facts =
        call.spelling().kinds().stream()
            .map(
                kind ->
                    Term.toSource(
                        kind.pattern()
                            .substitute(
                                role -> Term.variable(names.getOrDefault(role.name(), "_"))),
                        999))
            .toList();
    String head = "idea_holds(" + (byRowAndCol ? "Row-Col" : "Cell") + ", ";
    return call.spelling().showsMarks()
        ? head + "Mark) :- " + facts.get(0) + ".\n"
        : (head + mark(0) + ") :- " + facts.get(0) + ".\n")
            + (head + mark(1) + ") :- " + facts.get(1) + ".\n")
            + (head + mark(2) + ") :- \\+ " + facts.get(0) + ", \\+ " + facts.get(1) + ".\n");
  }

  /** The program's symbol for x, for o or for an empty cell. */
  private String mark(int index) {
    return Quote.argument(call.marks().get(index));
  }

  private String lines() {
    if (call.loaded().engine().definition(new Indicator("line", 1)).origin()
        == Definition.Origin.PROVIDED) {
      return "idea_line(Line) :- line(Line).\n";
    }
    StringBuilder text = new StringBuilder();
    board.lines().forEach(line -> text.append("idea_line(" + cells(line.cells()) + ").\n"));
    return text.toString();
  }

  private String views() {
    StringBuilder text = new StringBuilder("% The cells in each rotation and reflection.\n");
    for (Symmetry symmetry : board.rules().symmetries()) {
      text.append(
          "idea_view("
              + cells(Cells.list(board.all()).stream().map(symmetry::cell).toList())
              + ").\n");
    }
    return text.toString();
  }

  private String pictures(List<Repair.Correction> corrections) {
    StringBuilder text =
        new StringBuilder("% In a picture, me is the player's own mark and op its opponent's.\n");
    for (Repair.Correction correction : corrections) {
      Position position = correction.position();
      // Quoted, so that a reason with a line break stays inside its comment.
      text.append("% Instead of " + Term.atom(correction.why()) + "\nidea_picture([");
      for (int cell = 1; cell <= board.cells(); cell++) {
        String symbol =
            position.at(cell).map(mark -> mark == position.toMove() ? "me" : "op").orElse(" -");
        text.append(
            cell == 1 ? "" : board.col(cell) == 1 ? ",\n" + " ".repeat(prefix.length() + 9) : ", ");
        text.append(cell == correction.cell() ? " *" : symbol);
      }
      text.append("]).\n");
    }
    return text.toString();
  }

  private String cells(List<Integer> cells) {
    return cells.stream()
        .map(cell -> byRowAndCol ? board.row(cell) + "-" + board.col(cell) : "" + cell)
        .toList()
        .toString();
  }

  /** A predicate of {@code library(lists)}, by its full name where the program has its own. */
  private String library(String name, int arity) {
    boolean hidden =
        call.loaded().engine().definition(new Indicator(name, arity)).origin()
            == Definition.Origin.PROGRAM;
    return hidden ? "lists:" + name : name;
  }

  private String spelt(String template) {
    boolean hasBoard = call.passesBoard();
    return template
        .replace("(@_, [], [", hasBoard ? "(_, _, [], [" : "(_, [], [")
        .replace("@", hasBoard ? "Board, " : "")
        .replace("EMPTY", mark(2))
        .replace(USUAL_PREFIX, prefix);
  }
}
