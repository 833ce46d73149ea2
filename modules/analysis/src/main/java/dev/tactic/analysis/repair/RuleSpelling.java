package dev.tactic.analysis.repair;

import dev.tactic.agent.Logic;
import dev.tactic.game.Board;
import dev.tactic.game.Cells;
import dev.tactic.players.finding.predicates.OwnCall;
import dev.tactic.players.model.Quote;
import dev.tactic.players.model.Store;
import dev.tactic.players.seats.Call;
import dev.tactic.players.spelling.BoardLayout;
import dev.tactic.players.spelling.BoardSpelling;
import dev.tactic.players.spelling.Places;
import dev.tactic.players.spelling.Symbols;
import dev.tactic.prolog.Term;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * How new clauses look at a program's board and give their move. In these texts {@code @} stands
 * for the board argument, as in {@link RuleText}.
 *
 * @param marks what stands for x, for o and for an empty cell
 * @param me the mark that a new clause plays: a constant, or the variable {@code Me}
 * @param before the goals that open a new clause, if it needs the mark
 * @param after the goals that give {@code Cell} back
 * @param size goals that keep a picture from matching on another board
 * @param helpers the clauses that these goals and the rules call, by name
 */
record RuleSpelling(
    boolean passesBoard,
    boolean byRowAndCol,
    List<String> marks,
    String me,
    List<String> before,
    List<String> after,
    String size,
    Map<String, String> helpers) {
  private static final String HOLDS = "% What a cell holds.\n";

  /** That of a convention. */
  static RuleSpelling of(Call call) {
    Board board = call.board();
    List<String> marks = call.marks().stream().map(Quote::argument).toList();
    String size =
        call.givesReasons()
            ? "size("
                + board.rows()
                + ", "
                + board.cols()
                + "), line_length("
                + board.line()
                + "), Seat = Mark,\n    "
            : !call.passesBoard()
                ? ""
                : call.spelling().isFlat()
                    ? "length(Board, " + board.cells() + "),\n    "
                    : "length(Board, "
                        + board.rows()
                        + "), Board = [Top|_], length(Top, "
                        + board.cols()
                        + "),\n    ";
    return new RuleSpelling(
        call.passesBoard(),
        call.byRowAndCol(),
        marks,
        call.spelling().showsMarks() ? "Me" : "x",
        call.givesReasons() ? List.of("me(Me)") : List.of(),
        List.of(),
        size,
        Map.of("holds", HOLDS + holds(call, marks)));
  }

  private static String holds(Call call, List<String> marks) {
    if (call.passesBoard()) {
      return call.spelling().isFlat()
          ? "idea_holds(Board, Cell, Mark) :- nth1(Cell, Board, Mark).\n"
          : "idea_holds(Board, Row-Col, Piece) :- nth1(Row, Board, Cells), nth1(Col, Cells, Piece).\n";
    }
    Map<String, String> names = Map.of("R", "Row", "C", "Col", "P", "Cell", "M", "Mark");
    List<String> facts =
        call.spelling().kinds().stream()
            .map(
                kind ->
                    Quote.argument(
                        kind.pattern()
                            .substitute(
                                role -> Term.variable(names.getOrDefault(role.name(), "_")))))
            .toList();
    String head = "idea_holds(" + (call.byRowAndCol() ? "Row-Col" : "Cell") + ", ";
    return call.spelling().showsMarks()
        ? head + "Mark) :- " + facts.get(0) + ".\n"
        : (head + marks.get(0) + ") :- " + facts.get(0) + ".\n")
            + (head + marks.get(1) + ") :- " + facts.get(1) + ".\n")
            + (head + marks.get(2) + ") :- \\+ " + facts.get(0) + ", \\+ " + facts.get(1) + ".\n");
  }

  /**
   * That of a program's own predicate. The new clauses count the cells from 1, whatever it does.
   */
  static RuleSpelling of(OwnCall own, Board board) {
    Symbols symbols = own.symbols();
    boolean plainEmpty = symbols.empty().isConstant() && !symbols.empty().equals(Symbols.LEFT_OUT);
    List<String> marks =
        List.of(
            Quote.operand(symbols.mine()),
            Quote.operand(symbols.theirs()),
            plainEmpty ? Quote.operand(symbols.empty()) : "no_mark");
    Set<String> roles = own.goal().variables();
    String me = roles.contains("Mine") ? "Me" : marks.get(0);
    List<String> before = new ArrayList<>();
    List<String> after = new ArrayList<>(List.of("!"));
    Map<String, String> helpers = new HashMap<>();
    Store holder = own.holder();
    if (holder != null) {
      before.add(holder.get(Call.BOARD));
    }
    Places places = own.places();
    if (places != null) {
      helpers.put("move", table("move", places, board));
      after.add(
          places.equals(Places.CELLS)
              ? "Place = Cell"
              : "idea_move(Cell, " + (places.byRowAndColumn() ? "Row, Col)" : "Place)"));
    }
    Places named = own.layout().places();
    String place =
        named == null
            ? ""
            : named.equals(Places.CELLS)
                ? "P = Cell"
                : "idea_place(Cell, " + (named.byRowAndColumn() ? "R, C)" : "P)");
    if (named != null) {
      helpers.put("place", table("place", named, board));
    }
    String look;
    String play;
    if (own.layout() instanceof BoardLayout.Grid grid) {
      List<Term> cells =
          Cells.list(board.all()).stream().<Term>map(cell -> Term.variable("C" + cell)).toList();
      boolean flat = grid.equals(BoardLayout.Grid.OF_CELLS);
      helpers.put(
          "cells",
          "idea_cells("
              + Quote.argument(grid.term(cells, board.cols()))
              + ",\n    "
              + Quote.argument(Term.list(cells))
              + ").\n");
      String open = flat ? "nth1(Cell, Board, " : "idea_cells(Board, Cells), nth1(Cell, Cells, ";
      look =
          open + "M),\n    ( ( M == " + marks.get(0) + " ; M == " + marks.get(1) + " ) -> Mark = M";
      play =
          !roles.contains("Next") && holder == null
              ? open + me + ")"
              : open
                  + "_, Rest), nth1(Cell, "
                  + (flat ? "Next, " : "After, ")
                  + me
                  + ", Rest)"
                  + (flat ? "" : ", idea_cells(Next, After)");
    } else if (own.layout() instanceof BoardLayout.Facts facts) {
      List<String> tests = new ArrayList<>();
      List<String> changes = new ArrayList<>(List.of(place));
      for (BoardLayout.FactKind kind : facts.kinds()) {
        boolean any = kind.mark().equals(BoardLayout.FactKind.M);
        boolean mine = kind.mark().equals(BoardSpelling.MINE) || kind.mark().equals(symbols.mine());
        if (any
            || mine
            || kind.mark().equals(BoardSpelling.THEIRS)
            || kind.mark().equals(symbols.theirs())) {
          tests.add(kind.fact() + " -> Mark = " + (any ? "M" : marks.get(mine ? 0 : 1)));
        }
        changes.add(
            "retractall("
                + kind.qualifier()
                + Quote.argument(
                    kind.pattern().substitute(role -> role.name().equals("M") ? Logic.ANY : role))
                + ")");
        if (any || mine) {
          changes.add((any ? "M = " + me + ", " : "") + "assertz(" + kind.fact() + ")");
        }
      }
      look = place + ",\n    ( " + String.join(" ; ", tests);
      play = String.join(", ", changes);
    } else if (own.layout() instanceof BoardLayout.Items items) {
      look = place + ",\n    ( member(" + items.item() + ", Board) -> Mark = M";
      String item = items.item();
      play =
          place
              + ", M = "
              + me
              + ", "
              + (plainEmpty
                  ? "idea_put(Board, Cell, " + item + ", Next)"
                  : items.order() == BoardLayout.Order.OLDEST_FIRST
                      ? "append(Board, [" + item + "], Next)"
                      : "Next = [" + item + "|Board]");
      helpers.put(
          "put",
          "idea_put(Board, Cell, Item, Next) :- nth1(Cell, Board, _, Rest), nth1(Cell, Next, Item, Rest).\n");
    } else {
      before.add("Board = Own-Others");
      look =
          place
              + ", Board = Own-Others,\n    ( member(P, Own) -> Mark = "
              + marks.get(0)
              + " ; member(P, Others) -> Mark = "
              + marks.get(1);
      play = place + ", Next = [P|Own]";
    }
    if (roles.contains("Next") || own.stores()) {
      after.add(play);
    }
    if (holder != null && own.stores()) {
      after.addAll(holder.set(Term.variable("Next")));
    }
    helpers.put(
        "holds", HOLDS + "idea_holds(@Cell, Mark) :-\n    " + look + " ; Mark = EMPTY ).\n");
    return new RuleSpelling(
        !(own.layout() instanceof BoardLayout.Facts), false, marks, me, before, after, "", helpers);
  }

  /** Facts that give the program's name for each cell. */
  private static String table(String name, Places places, Board board) {
    StringBuilder text = new StringBuilder();
    for (int cell = 1; cell <= board.cells(); cell++) {
      int less = 1 - places.base();
      String own =
          !places.names().isEmpty()
              ? Quote.argument(places.names().get(cell - 1))
              : places.byRowAndColumn()
                  ? (board.row(cell) - less) + ", " + (board.col(cell) - less)
                  : Integer.toString(cell - less);
      text.append("idea_" + name + "(" + cell + ", " + own + ").\n");
    }
    return text.toString();
  }
}
