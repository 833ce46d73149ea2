package dev.tactic.players.seats;

import dev.tactic.game.Board;
import dev.tactic.game.Line;
import dev.tactic.game.Mark;
import dev.tactic.players.NoPlayer;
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
import java.util.Optional;

/** What a {@code plans} program believes about its seat and its board, beside the cells. */
public final class Beliefs {
  public static final String SOURCE_NAME = "beliefs";
  private static final Indicator CELL_BELIEF = new Indicator("cell", 3);

  /**
   * The fact by which an agent's listing names its board. The lines of that board are written into
   * its rules, so on another it would play blind.
   */
  private static final Indicator GENERATED_FOR = new Indicator("generated_for", 1);

  private Beliefs() {}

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
        .append(
            board.gravity()
                ? "'$gravity'.\nplayable(R, C) :- cell(R, C, e), Below is R + 1, \\+ cell(Below, C, e).\n"
                : "playable(R, C) :- cell(R, C, e).\n")
        .append("'$board'(" + board.rows() + ", " + board.cols() + ", " + board.line() + ").\n")
        .append(
            ":- '$survives_declaration'([me/1, opponent/1, size/2, line_length/1, line/1, aligned/1, playable/2]).\n");
    return Source.of(SOURCE_NAME, text.toString());
  }

  /** The beliefs for which the file has sample facts of its own, and which must replace those. */
  static List<Term> corrections(Engine loaded, Board board, Mark mark) {
    return constants(board, mark).stream()
        .filter(constant -> isSample(loaded.definition(constant.indicator())))
        .toList();
  }

  /** Tells the author which of the file's definitions the game's beliefs replace. */
  static List<Diagnostic> warnings(Engine loaded) {
    List<Indicator> replaced = new ArrayList<>(List.of(CELL_BELIEF));
    corrections(loaded, Board.square(3), Mark.X)
        .forEach(constant -> replaced.add(constant.indicator()));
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
      Definition definition = loaded.definition(constant.indicator());
      if (definition.origin() == Definition.Origin.PROGRAM && !isSample(definition)) {
        hidden.add(constant.indicator());
      }
    }
    return hidden;
  }

  /** Facts alone are data for trying the file out. A rule, such as a list's size/2, is code. */
  private static boolean isSample(Definition definition) {
    boolean sample = definition.origin() == Definition.Origin.PROGRAM;
    for (Rule rule : definition.rules()) {
      sample &= rule.isFact();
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

  /** The fact that ties a listing to its board. */
  public static Rule generatedFor(Board board) {
    List<Term> parts =
        new ArrayList<>(
            List.of(
                Term.integer(board.rows()),
                Term.integer(board.cols()),
                Term.integer(board.line())));
    if (board.gravity()) {
      parts.add(Term.atom("gravity"));
    }
    return Rule.fact(Term.of(GENERATED_FOR.name(), new Term.Compound("board", parts)));
  }

  /** The board that an agent's listing names. */
  public static Optional<Board> madeFor(Engine loaded) {
    for (Rule rule : loaded.definition(GENERATED_FOR).rules()) {
      List<Term> sizes = rule.head().args().get(0).args();
      if (sizes.size() >= 3
          && sizes.get(0) instanceof Term.Int rows
          && sizes.get(1) instanceof Term.Int cols
          && sizes.get(2) instanceof Term.Int line) {
        Board shape = Board.of((int) rows.value(), (int) cols.value());
        return Optional.of(
            (sizes.contains(Term.atom("gravity")) ? shape.withGravity() : shape)
                .withLine((int) line.value()));
      }
    }
    return Optional.empty();
  }

  /**
   * Refuses a board that the program was not made for.
   *
   * @throws NoPlayer if it names another
   */
  static void requireMadeFor(Board board, Engine loaded, String name) {
    Board own = madeFor(loaded).orElse(board);
    if (!own.equals(board)) {
      throw new NoPlayer(
          (name + " was generated for " + own + ", and cannot play on " + board + ".")
              + " Choose that board, or generate it for this one with tactic rules",
          List.of());
    }
  }
}
