package dev.tactic.game;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.BooleanSupplier;
import java.util.function.Predicate;
import java.util.function.ToIntFunction;
import org.jspecify.annotations.Nullable;

/**
 * Plays chosen games against a player, on a board where a {@link Walk} of all of them would never
 * end. It first looks for a game that beats the player. Then it steers games towards a line in each
 * direction and at each edge, for both sides, since those are what a program's test for a line gets
 * wrong. Its choices are seeded.
 *
 * @param <S> the player's state between its moves
 */
public final class Steering<S> {
  /** The player that is played against. Each question is put once. */
  public interface Opponent<S> {
    /** Its move after one to the cell, which is 0 where it opens. Null if it makes none. */
    Walk.@Nullable Step<S> answer(S state, int cell, Position position);

    /** Sees the move that ends a game. */
    void endedBy(S state, int cell, Position end);

    /** The inferences that it has used. */
    long work();

    boolean isInterrupted();
  }

  /** Any of some lines, for one side. */
  public record Aim(Mark side, List<Line> lines) {}

  /** A position at Tactic's turn, with what came of each move that was tried there. */
  private record Node<S>(Position position, S state, Map<Integer, Optional<Node<S>>> replies) {}

  private static final int GAMES_TO_WIN = 24;
  private static final long INFERENCES_TO_WIN = 2_000_000_000L;
  private static final int PLIES_TO_WIN = 8;
  private static final long NODES_TO_WIN = 50_000;
  private static final int GAMES_FOR_AN_AIM = 6;

  /** Steering ends after this many moves; or after the inferences, once the fewest were asked. */
  private static final int MOST_MOVES = 400;

  private static final int FEWEST_MOVES = 40;
  private static final long INFERENCES_TO_STEER = 8_000_000;
  private static final long MOST_INFERENCES_FOR_THE_FEWEST = 80_000_000;
  private static final int PLIES_TO_STEER = 4;

  private final Board board;
  private final Mark seat;
  private final Opponent<S> opponent;
  private final Lookahead lookahead;
  private final Solver solver;
  private final Dice dice = new Dice(0);

  /** For each side, the lines that it has completed or was given the chance to. */
  private final Map<Mark, Set<Line>> reached =
      Map.of(Mark.X, new HashSet<>(), Mark.O, new HashSet<>());

  private final List<Aim> aims;
  private final Map<Position, Long> safeMoves = new HashMap<>();
  private int asked;

  private Steering(Board board, Mark seat, Opponent<S> opponent) {
    this.board = board;
    this.seat = seat;
    this.opponent = opponent;
    lookahead = new Lookahead(board);
    solver = new Solver(board);
    aims = aims(board, seat.opponent());
  }

  /**
   * A line in each direction, anywhere and then at each edge, for this side first and then the
   * other.
   */
  public static List<Aim> aims(Board board, Mark first) {
    List<Aim> aims = new ArrayList<>();
    List<Predicate<Integer>> places =
        List.of(
            cell -> true,
            cell -> board.col(cell) == 1,
            cell -> board.col(cell) == board.cols(),
            cell -> board.row(cell) == board.rows(),
            cell -> board.row(cell) == 1);
    for (Predicate<Integer> place : places) {
      for (Mark side : List.of(first, first.opponent())) {
        // The steps between a line's cells: the diagonals first, as they are most often wrong.
        for (int step : List.of(board.cols() + 1, board.cols() - 1, 1, board.cols())) {
          aims.add(
              new Aim(
                  side,
                  board.lines().stream()
                      .filter(line -> line.step() == step && line.cells().stream().anyMatch(place))
                      .toList()));
        }
      }
    }
    aims.removeIf(aim -> aim.lines().isEmpty());
    return aims;
  }

  /** Plays against the player in a seat, from its state before a game. */
  public static <S> void run(Board board, Mark seat, S start, Opponent<S> opponent) {
    Steering<S> steering = new Steering<>(board, seat, opponent);
    Position empty = Position.empty(board);
    Optional<Node<S>> root =
        seat == Mark.O
            ? Optional.of(new Node<>(empty, start, new HashMap<>()))
            : steering.ask(start, 0, empty);

    root.ifPresent(steering::beat);

    root.ifPresent(steering::steer);
  }

  private void beat(Node<S> root) {
    BooleanSupplier goesOn =
        () -> reached(seat.opponent()).isEmpty() && opponent.work() < INFERENCES_TO_WIN;
    for (int game = 0; game < GAMES_TO_WIN; game++) {
      // Each further game leaves the earlier ones by a random move, and the first few think ever
      // harder.
      int effort = Math.min(game, 2);
      int astray = game == 0 ? -1 : dice.below(2 + game / 4);
      play(
          root,
          goesOn,
          position ->
              position.plies() / 2 == astray
                  ? dice.pick(Cells.list(safe(position)))
                  : strongest(position, effort));
    }
  }

  private void steer(Node<S> root) {
    int before = asked;
    long most = opponent.work() + INFERENCES_TO_STEER;
    long utmost = opponent.work() + MOST_INFERENCES_FOR_THE_FEWEST;
    for (int game = 0; game < GAMES_FOR_AN_AIM; game++) {
      int noise = 2 + 2 * game;
      for (Aim aim : aims) {
        play(
            root,
            () ->
                !isReached(aim)
                    && asked - before < MOST_MOVES
                    && opponent.work() < (asked - before < FEWEST_MOVES ? utmost : most),
            position -> nearest(position, aim, noise));
      }
    }
    // With no aim at all, a game tends to fill the board.
    for (int game = 0; game < 2; game++) {
      play(
          root,
          () -> opponent.work() < most,
          position -> nearest(position, new Aim(seat, List.of()), 0));
    }
  }

  /**
   * Plays one game. On the way it tries each ending that is new, so the choice is asked only for a
   * move that goes on.
   */
  private void play(Node<S> root, BooleanSupplier goesOn, ToIntFunction<Position> choice) {
    Node<S> node = root;
    while (node != null && !opponent.isInterrupted() && goesOn.getAsBoolean()) {
      Position position = node.position();
      for (int cell : position.legalCells()) {
        Position next = position.play(cell);
        Mark side = next.isOver() ? seat.opponent() : seat;
        List<Line> lines =
            next.isOver()
                ? position.threats(side).stream()
                    .filter(line -> line.cells().contains(cell))
                    .toList()
                : next.threats(side);
        // A game that overlooks one of two lines still ends, so only a single line counts for an
        // aim.
        boolean isNew =
            lines.size() == 1
                && aims.stream()
                    .anyMatch(
                        aim ->
                            aim.side() == side
                                && aim.lines().containsAll(lines)
                                && !isReached(aim));
        if (isNew || (next.isOver() && (lines.isEmpty() || reached(side).isEmpty()))) {
          reached(side).addAll(lines);
          reply(node, cell);
        }
      }
      node =
          unfinished(position) == 0 || !goesOn.getAsBoolean()
              ? null
              : reply(node, choice.applyAsInt(position)).orElse(null);
    }
  }

  private Optional<Node<S>> reply(Node<S> node, int cell) {
    return node.replies()
        .computeIfAbsent(cell, untried -> ask(node.state(), cell, node.position().play(cell)));
  }

  private Optional<Node<S>> ask(S state, int cell, Position position) {
    if (position.isOver()) {
      opponent.endedBy(state, cell, position);
      return Optional.empty();
    }
    asked++;
    return Optional.ofNullable(opponent.answer(state, cell, position))
        .map(step -> new Node<>(position.play(step.cell()), step.state(), new HashMap<>()))
        .filter(node -> !node.position().isOver());
  }

  /**
   * A move that keeps the position's value, where the solver knows that; and of those the best in a
   * search.
   */
  private int strongest(Position position, int effort) {
    long moves =
        solver
                .solveWithin(position, NODES_TO_WIN << (2 * effort))
                .map(answer -> Cells.mask(answer.best()))
                .orElse(position.moves())
            & unfinished(position);
    return lookahead
        .best(position, moves == 0 ? unfinished(position) : moves, PLIES_TO_WIN + effort)
        .get(0);
  }

  /** The safe move that leaves an aim nearest, give or take some noise. */
  private int nearest(Position position, Aim aim, int noise) {
    int best = 0;
    int least = Integer.MAX_VALUE;
    for (int cell : Cells.list(safe(position))) {
      int distance = 2 * distance(position.play(cell), aim) + dice.below(noise + 1);
      best = distance < least ? cell : best;
      least = Math.min(least, distance);
    }
    return best;
  }

  /**
   * For the nearest open line, twice the marks that it lacks, and the empty cells beneath those.
   */
  private int distance(Position position, Aim aim) {
    int least = board.cells();
    for (Line line : aim.lines()) {
      if ((line.mask() & position.marks(aim.side().opponent())) == 0) {
        long beneath = line.mask();
        for (int row = 1; row < board.rows(); row++) {
          beneath |= beneath << board.cols();
        }
        least =
            Math.min(
                least,
                Long.bitCount(line.mask() & position.free())
                    + Long.bitCount(beneath & position.free()));
      }
    }
    return least;
  }

  /** The moves that go on and do not soon lose; or where all lose, all that go on. */
  private long safe(Position position) {
    return safeMoves.computeIfAbsent(position, this::findSafe);
  }

  private long findSafe(Position position) {
    long safe = 0;
    for (int cell : Cells.list(unfinished(position))) {
      safe |= lookahead.outcome(position, cell, PLIES_TO_STEER) == Value.LOSS ? 0 : Cells.bit(cell);
    }
    return safe == 0 ? unfinished(position) : safe;
  }

  private long unfinished(Position position) {
    return position.moves()
        & ~position.winningMoves(position.toMove())
        & ~board.rules().drawingMove(position.mine(), position.theirs());
  }

  private boolean isReached(Aim aim) {
    return !Collections.disjoint(aim.lines(), reached(aim.side()));
  }

  private Set<Line> reached(Mark side) {
    return Objects.requireNonNull(reached.get(side));
  }
}
