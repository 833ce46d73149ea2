package dev.tactic.players.seats;

import dev.tactic.game.Board;
import dev.tactic.game.Cells;
import dev.tactic.game.Mark;
import dev.tactic.players.MoveFailure;
import dev.tactic.players.PlayerEntry;
import dev.tactic.players.model.Quote;
import dev.tactic.players.spelling.BoardSpelling;
import dev.tactic.players.spelling.Places;
import dev.tactic.prolog.Engine;
import dev.tactic.prolog.Host;
import dev.tactic.prolog.Indicator;
import dev.tactic.prolog.Location;
import dev.tactic.prolog.PrologException;
import dev.tactic.prolog.Rule;
import dev.tactic.prolog.Solution;
import dev.tactic.prolog.Term;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * An entry that shows a program the position and calls one goal, whose first solution is the move.
 *
 * @param goal a term in the variables below
 * @param beliefs further facts that are supplied before each move; they may hold {@link #BOARD}
 */
public record Call(
    LoadedProgram loaded,
    Mark seat,
    BoardSpelling spelling,
    Term goal,
    List<Term> beliefs,
    ChoosingPredicate chooser,
    Set<PlayerEntry.Guess> guessed)
    implements Entry {
  public static final Term.Variable BOARD = Term.variable("Board");
  public static final Term.Variable ME = Term.variable("Me");
  public static final Term.Variable WHY = Term.variable("Why");
  public static final Term.Variable CELL = Term.variable("Cell");
  public static final Term.Variable ROW = Term.variable("Row");
  public static final Term.Variable COL = Term.variable("Col");

  @Override
  public Board board() {
    return spelling.board();
  }

  @Override
  public CallSeat sit(Host host) {
    LoadedProgram own = loaded.forGame(host);
    Call call =
        own.equals(loaded)
            ? this
            : new Call(
                own, seat, spelling, goal, beliefs, ChoosingPredicate.of(own, goal, seat), guessed);
    return givesReasons()
        ? new PlanSeat(call, own.engine(), host)
        : new CallSeat(call, own.engine(), host);
  }

  @Override
  public Optional<Call> call() {
    return Optional.of(this);
  }

  @Override
  public boolean needsHistory() {
    return false;
  }

  @Override
  public @Nullable List<String> typed(List<Integer> game, @Nullable MoveFailure failure) {
    return null;
  }

  public Call with(BoardSpelling other) {
    return new Call(loaded, seat, other, goal, beliefs, chooser, guessed);
  }

  public Indicator predicate() {
    return goal.indicator();
  }

  /** Whether its clauses are plans: each gives a reason, and they hold beliefs about the seat. */
  public boolean givesReasons() {
    return goal.args().contains(WHY);
  }

  public boolean passesBoard() {
    return goal.args().contains(BOARD);
  }

  /** Whether the move is a row and a column, and not a cell's number. */
  public boolean byRowAndCol() {
    return goal.args().contains(ROW);
  }

  /** The piece that it plays, where the marks are numbers that belong to neither seat. */
  public @Nullable String piece() {
    return spelling.symbols().mine() instanceof Term.Int piece ? piece.toString() : null;
  }

  /** Supplies the facts about a position, and returns the goal that asks for the move. */
  public Term pose(Engine engine, long mine, long theirs) {
    Term shown = spelling.show(engine, mine, theirs);
    for (Term belief : beliefs) {
      engine.supply(belief.indicator(), List.of(filled(belief, shown)));
    }
    return passesBoard() ? filled(goal, shown) : goal;
  }

  private Term filled(Term term, Term shown) {
    List<Term> args = new ArrayList<>(term.args());
    for (int index = 0; index < args.size(); index++) {
      if (args.get(index) instanceof Term.Variable role) {
        args.set(
            index,
            role.name().equals(BOARD.name())
                ? shown
                : role.name().equals(ME.name()) ? spelling.symbols().mine() : role);
      }
    }
    return term.withParts(args);
  }

  /** The goal that holds where the move is this cell. */
  public Term answerIs(int cell) {
    return byRowAndCol()
        ? Term.of(
            "=",
            Term.of("-", ROW, COL),
            Term.of("-", Term.integer(board().row(cell)), Term.integer(board().col(cell))))
        : Term.of("=", CELL, Term.integer(cell));
  }

  /** The cell that a solution names, or 0 if it names none. */
  public int cell(Solution solution) {
    Term whole = solution.bindings().get(CELL.name());
    return whole == null
        ? Places.at(board(), solution.get(ROW.name()), solution.get(COL.name()))
        : Places.numbered(board(), whole);
  }

  /**
   * The cell that a solution names.
   *
   * @throws MoveFailure unless it is among the legal ones
   */
  public int legalCell(Solution solution, long taken) {
    int cell = cell(solution);
    if (cell > 0 && (board().rules().moves(taken, 0) & Cells.bit(cell)) != 0) {
      return cell;
    }
    String answer =
        byRowAndCol()
            ? "row " + describe(solution, ROW) + ", column " + describe(solution, COL)
            : (cell > 0 ? "cell " : "") + describe(solution, CELL);
    String fault = cell > 0 ? board().rules().objection(cell, taken) : "is no cell of the board";
    throw new MoveFailure(
        MoveFailure.Kind.ILLEGAL_MOVE,
        predicate() + " chose " + answer + ", which " + fault,
        source(solution));
  }

  /** The plan or clause that a solution came from. */
  public static @Nullable Location source(Solution solution) {
    Rule clause = solution.watchedRule();
    return clause == null ? null : clause.location();
  }

  private static String describe(Solution solution, Term.Variable role) {
    Term answer = solution.get(role.name());
    return answer instanceof Term.Variable ? "_ (unbound)" : Quote.of(answer);
  }

  /** What stands for x, for o and for an empty cell. */
  public List<Term> marks() {
    return spelling.symbols().inOrderFor(spelling.showsMarks() ? seat : Mark.X);
  }

  /**
   * The failure of a call that has no solution. An adapter that Tactic wrote is nothing that the
   * author could look at.
   */
  MoveFailure noMove() {
    boolean found = guessed.contains(PlayerEntry.Guess.PLAYER);
    List<Rule> rules = found ? chooser.rules() : loaded.engine().definition(predicate()).rules();
    String reason =
        found ? chooser.predicate() + " gives no legal move" : predicate() + " has no solution";
    return new MoveFailure(
        MoveFailure.Kind.NO_MOVE, reason, rules.isEmpty() ? null : rules.get(0).location());
  }

  /**
   * The failure of a call that raised an error. One in an adapter that Tactic wrote is not the
   * program's.
   */
  MoveFailure failure(PrologException error) {
    return guessed.contains(PlayerEntry.Guess.PLAYER) && loaded.isInAnAdapter(error.location())
        ? MoveFailure.unclear(
            "an answer of " + chooser.predicate() + " could not be read as a move")
        : MoveFailure.of(error);
  }
}
