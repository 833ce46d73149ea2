package dev.tactic.players.spelling;

import dev.tactic.players.model.Quote;
import dev.tactic.prolog.Term;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * How a program arranges the cells of a board. A layout speaks in goals, which both the search and
 * the adapter run. They start from {@code Marks}, a flat list in the program's own symbols.
 */
public sealed interface BoardLayout {
  /** Goals that bind {@code Board}, or that put the position into the program's facts. */
  List<String> show(Symbols symbols);

  /** Goals that bind {@code After}, a flat list, from a board in this variable or in the facts. */
  List<String> read(String board, Symbols symbols);

  String describe();

  /** How it names the cells. Null where their order alone tells their places. */
  @Nullable Places places();

  default boolean isGrid() {
    return places() == null;
  }

  /**
   * Every cell in order, as one list or term, or as a list or term of rows.
   *
   * @param outer the functor of the whole, or {@link #LIST}
   * @param row the functor of a row, {@link #LIST}, or {@link #FLAT} where there are no rows
   */
  record Grid(String outer, String row) implements BoardLayout {
    public static final String LIST = "[]";
    public static final String FLAT = "";
    public static final Grid OF_CELLS = new Grid(LIST, FLAT);
    public static final Grid OF_ROWS = new Grid(LIST, LIST);

    /** The board with these marks in its cells. */
    public Term term(List<Term> marks, int cols) {
      if (row.equals(FLAT)) {
        return container(outer, marks);
      }
      List<Term> rows = new ArrayList<>();
      for (int first = 0; first < marks.size(); first += cols) {
        rows.add(container(row, marks.subList(first, first + cols)));
      }
      return container(outer, rows);
    }

    private static Term container(String functor, List<Term> parts) {
      return functor.equals(LIST) ? Term.list(parts) : new Term.Compound(functor, parts);
    }

    public boolean hasRows() {
      return !row.equals(FLAT);
    }

    @Override
    public List<String> show(Symbols symbols) {
      List<String> goals = new ArrayList<>();
      String parts = "Marks";
      if (!row.equals(FLAT)) {
        parts = row.equals(LIST) && outer.equals(LIST) ? "Board" : "Rows";
        goals.add("board_rows(Marks, " + parts + ")");
        if (!row.equals(LIST)) {
          goals.add("findall(T, (member(Line, Rows), T =.. [" + atom(row) + "|Line]), Terms)");
          parts = "Terms";
        }
      }
      if (!outer.equals(LIST)) {
        goals.add("Board =.. [" + atom(outer) + "|" + parts + "]");
      } else if (!parts.equals("Board")) {
        goals.add("Board = " + parts);
      }
      return goals;
    }

    @Override
    public List<String> read(String board, Symbols symbols) {
      boolean isList = outer.equals(LIST);
      if (row.equals(FLAT)) {
        return List.of(isList ? "After = " + board : board + " =.. [_|After]");
      } else if (isList && row.equals(LIST)) {
        return List.of("is_list(" + board + ")", "board_rows(After, " + board + ")");
      }
      return List.of(
          "findall(M, ("
              + (isList ? "member(Part, " + board + ")" : "arg(_, " + board + ", Part)")
              + (row.equals(LIST) ? ", member(M, Part)" : ", arg(_, Part, M)")
              + "), After)");
    }

    private static String atom(String name) {
      return Quote.argument(Term.atom(name));
    }

    @Override
    public String describe() {
      String whole = outer.equals(LIST) ? "a list" : "a term " + atom(outer) + "(...)";
      return row.equals(FLAT) ? whole : whole + " of rows";
    }

    @Override
    public @Nullable Places places() {
      return null;
    }
  }

  /** In which order a list holds the marks. */
  enum Order {
    BY_CELL,
    OLDEST_FIRST,
    NEWEST_FIRST
  }

  /**
   * A list with an item for each mark, or for each cell.
   *
   * @param item a term in {@code M} and the variables of the places
   */
  record Items(String item, Places places, Order order) implements BoardLayout {
    @Override
    public List<String> show(Symbols symbols) {
      // An adapter is not told the order of the moves, so it lets the sides take turns by cell.
      String turns =
          order == Order.BY_CELL
              ? ""
              : "nth1(Turn, Cells, _), member(Side, [x, o]), findall(I, nth1(I, Cells, Side), Own),"
                  + " nth1(Turn, Own, N), ";
      String collect = "findall(" + item + ", (" + turns + eachCell(symbols, places) + "), ";
      return order == Order.NEWEST_FIRST
          ? List.of(collect + "Moves)", "reverse(Moves, Board)")
          : List.of(collect + "Board)");
    }

    @Override
    public List<String> read(String board, Symbols symbols) {
      return List.of(
          "is_list(" + board + ")", readCells("member(" + item + ", " + board + ")", places));
    }

    @Override
    public String describe() {
      return "a list of " + item;
    }
  }

  /** A list of the mover's cells in {@code Board}, and of the opponent's in {@code Others}. */
  record CellLists(Places places) implements BoardLayout {
    @Override
    public List<String> show(Symbols symbols) {
      return List.of(
          "findall(P, (nth1(N, Marks, Mine), " + places.naming() + "), Board)",
          "findall(P, (nth1(N, Marks, Theirs), " + places.naming() + "), Others)");
    }

    @Override
    public List<String> read(String board, Symbols symbols) {
      String holds = "(member(P, " + board + "), M = Mine ; member(P, Others), M = Theirs)";
      return List.of("is_list(" + board + ")", readCells(holds, places));
    }

    @Override
    public String describe() {
      return "a list of cells for each side";
    }
  }

  /**
   * One kind of fact about a cell.
   *
   * @param qualifier nothing, or its module and a colon
   * @param pattern a term in the variables of the places, and in {@link #M} unless it has one mark
   * @param mark {@link #M} for any mark, or the one that this kind stands for
   */
  record FactKind(String qualifier, Term pattern, Term mark) {
    public static final Term M = Term.variable("M");

    public String fact() {
      return qualifier + Quote.argument(pattern);
    }

    /** The same with every argument open. */
    public Term any() {
      return pattern.withParts(Collections.nCopies(pattern.args().size(), Term.variable("_")));
    }
  }

  /** Facts in the database. */
  record Facts(List<FactKind> kinds, Places places) implements BoardLayout {
    @Override
    public List<String> show(Symbols symbols) {
      List<String> goals = new ArrayList<>();
      for (FactKind kind : kinds) {
        String cells =
            kind.mark().equals(FactKind.M)
                ? eachCell(symbols, places)
                : "nth1(N, Marks, " + kind.mark() + "), " + places.naming();
        goals.add("retractall(" + kind.qualifier() + Quote.argument(kind.any()) + ")");
        goals.add("forall((" + cells + "), assertz(" + kind.fact() + "))");
      }
      return goals;
    }

    @Override
    public List<String> read(String board, Symbols symbols) {
      List<String> holds = new ArrayList<>();
      for (FactKind kind : kinds) {
        holds.add(kind.fact() + (kind.mark().equals(FactKind.M) ? "" : ", M = " + kind.mark()));
      }
      return List.of(readCells("(" + String.join(" ; ", holds) + ")", places));
    }

    @Override
    public String describe() {
      return "facts " + String.join(" and ", kinds.stream().map(FactKind::fact).toList());
    }
  }

  private static String eachCell(Symbols symbols, Places places) {
    String marked = symbols.empty().equals(Symbols.LEFT_OUT) ? "M \\== e, " : "";
    return "nth1(N, Marks, M), " + marked + places.naming();
  }

  /** A cell that holds two marks makes the list too long, so that it is taken for no move. */
  private static String readCells(String holds, Places places) {
    return "findall(M, (nth1(N, Cells, _), "
        + places.naming()
        + ", ("
        + holds
        + " *-> true ; M = e)), After)";
  }
}
