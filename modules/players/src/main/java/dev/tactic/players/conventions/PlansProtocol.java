package dev.tactic.players.conventions;

import dev.tactic.game.Board;
import dev.tactic.game.Cells;
import dev.tactic.game.Line;
import dev.tactic.game.Mark;
import dev.tactic.players.Convention;
import dev.tactic.prolog.Definition;
import dev.tactic.prolog.Diagnostic;
import dev.tactic.prolog.Engine;
import dev.tactic.prolog.Indicator;
import dev.tactic.prolog.Location;
import dev.tactic.prolog.Rule;
import dev.tactic.prolog.Source;
import dev.tactic.prolog.Term;
import java.util.ArrayList;
import java.util.List;

/** Asks {@code plan(Why, Row, Col)}, with the beliefs of the {@code plans} convention. */
public final class PlansProtocol implements Protocol {
  public static final String SOURCE_NAME = "beliefs";

  private static final Indicator CELL_BELIEF = new Indicator("cell", 3);
  private static final Term GOAL = Term.of("plan", WHY, ROW, COL);

  /** By cell, from 0: the belief that it is empty, the seat's, and the opponent's. */
  private final Term[][] cells;

  /** The cells, in the order of their beliefs. */
  private final int[] order;

  /** Beliefs about the seat and the board, for which the file has sample facts of its own. */
  private final List<Term> corrections = new ArrayList<>();

  PlansProtocol(Engine loaded, Board board, Mark mark) {
    order = new int[board.cells()];
    cells = new Term[board.cells()][];
    for (int cell = 1; cell <= board.cells(); cell++) {
      order[cell - 1] = cell;
      cells[cell - 1] =
          new Term[] {
            cell(board, cell, "e"),
            cell(board, cell, mark.toString()),
            cell(board, cell, mark.opponent().toString())
          };
    }
    for (Term constant : constants(board, mark)) {
      if (isSample(loaded.definition(ClauseTerms.indicator(constant)))) {
        corrections.add(constant);
      }
    }
  }

  private PlansProtocol(Term[][] cells, int[] order, List<Term> corrections) {
    this.cells = cells;
    this.order = order;
    this.corrections.addAll(corrections);
  }

  /** The same beliefs, with the cells in this order. No proof uses it. */
  public PlansProtocol inOrder(List<Integer> cellOrder) {
    return new PlansProtocol(
        cells, cellOrder.stream().mapToInt(cell -> cell).toArray(), corrections);
  }

  /** Every belief but the cells, as directives can already use them. */
  public static Source source(Board board, Mark mark) {
    StringBuilder text = new StringBuilder(":- dynamic cell/3.\n");
    for (Term constant : constants(board, mark)) {
      text.append(constant).append(".\n");
    }
    StringBuilder aligned = new StringBuilder();
    for (Line line : board.lines()) {
      List<String> places = new ArrayList<>();
      List<String> marks = new ArrayList<>();
      for (int cell : line.cells()) {
        places.add(board.row(cell) + "-" + board.col(cell));
        marks.add("cell(" + board.row(cell) + ", " + board.col(cell) + ", M" + cell + ")");
      }
      String cells = String.join(", ", marks);
      text.append("line([").append(String.join(", ", places)).append("]).\n");
      aligned.append("aligned([").append(cells).append("]) :- ").append(cells).append(".\n");
    }
    text.append(aligned)
        .append("'$board'(" + board.rows() + ", " + board.cols() + ", " + board.line() + ").\n")
        .append(
            ":- '$survives_declaration'([me/1, opponent/1, size/2, line_length/1, line/1, aligned/1]).\n");
    return Source.of(SOURCE_NAME, text.toString());
  }

  /** Tells the author which of the file's definitions the game's beliefs replace. */
  public static List<Diagnostic> warnings(Engine loaded) {
    List<Indicator> replaced = new ArrayList<>(List.of(CELL_BELIEF));
    for (Term constant : constants(Board.square(3), Mark.X)) {
      if (isSample(loaded.definition(ClauseTerms.indicator(constant)))) {
        replaced.add(ClauseTerms.indicator(constant));
      }
    }
    List<Diagnostic> warnings = new ArrayList<>();
    for (Indicator belief : replaced) {
      List<Rule> rules = loaded.definition(belief).rules();
      Location location = rules.isEmpty() ? null : rules.get(0).location();
      if (location != null) {
        String message = belief + " is a belief that the game gives; this definition is not used";
        warnings.add(new Diagnostic(Diagnostic.Severity.WARNING, location, message));
      }
    }
    return warnings;
  }

  /** The beliefs that the file's own rules stand in place of. */
  public static List<Indicator> hidden(Engine loaded) {
    List<Indicator> hidden = new ArrayList<>();
    for (Term constant : constants(Board.square(3), Mark.X)) {
      Definition definition = loaded.definition(ClauseTerms.indicator(constant));
      if (definition.origin() == Definition.Origin.PROGRAM && !isSample(definition)) {
        hidden.add(ClauseTerms.indicator(constant));
      }
    }
    return hidden;
  }

  /** Facts alone are data for trying the file out. A rule, such as a list's size/2, is code. */
  private static boolean isSample(Definition definition) {
    boolean sample = definition.origin() == Definition.Origin.PROGRAM;
    for (Rule rule : definition.rules()) {
      sample &= ClauseTerms.isFact(rule);
    }
    return sample;
  }

  private static List<Term> constants(Board board, Mark mark) {
    return List.of(
        Term.of("me", Term.atom(mark.toString())),
        Term.of("opponent", Term.atom(mark.opponent().toString())),
        Term.of("size", Term.integer(board.rows()), Term.integer(board.cols())),
        Term.of("line_length", Term.integer(board.line())));
  }

  private static Term cell(Board board, int cell, String mark) {
    return Term.of(
        "cell", Term.integer(board.row(cell)), Term.integer(board.col(cell)), Term.atom(mark));
  }

  @Override
  public Convention convention() {
    return Convention.PLANS;
  }

  @Override
  public Term pose(Engine engine, long mine, long theirs) {
    engine.supply(CELL_BELIEF, facts(mine, theirs));
    for (Term constant : corrections) {
      engine.supply(ClauseTerms.indicator(constant), List.of(constant));
    }
    return GOAL;
  }

  private List<Term> facts(long mine, long theirs) {
    List<Term> facts = new ArrayList<>(cells.length);
    for (int cell : order) {
      long bit = Cells.bit(cell);
      facts.add(cells[cell - 1][(mine & bit) != 0 ? 1 : (theirs & bit) != 0 ? 2 : 0]);
    }
    return facts;
  }
}
