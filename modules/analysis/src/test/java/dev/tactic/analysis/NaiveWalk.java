package dev.tactic.analysis;

import dev.tactic.game.Board;
import dev.tactic.game.Mark;
import dev.tactic.game.Position;
import dev.tactic.game.Value;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** A second opinion: plays every game to its end, merges nothing, and then applies the rules. */
final class NaiveWalk {
  /** Something that happened at a ply. A limit is an {@code UNDECIDED}. */
  record Event(Verdict verdict, int ply, List<Integer> game) {}

  private static final Comparator<Event> EARLIEST =
      Comparator.comparingInt(Event::ply)
          .thenComparing(
              event -> event.game().stream().mapToInt(cell -> cell).toArray(), Arrays::compare);

  private final RandomStrategy strategy;
  private final Mark seat;
  private final Goal goal;
  private final Board board;
  final List<Event> events = new ArrayList<>();
  final Set<Position> asked = new HashSet<>();
  final Set<Position> misplayed = new HashSet<>();

  NaiveWalk(RandomStrategy strategy, Board board, Mark seat, Goal goal) {
    this.strategy = strategy;
    this.board = board;
    this.seat = seat;
    this.goal = goal;
    if (goal == Goal.OPTIMAL) {
      visitAll(Position.empty(board), List.of(), new HashSet<>());
    } else {
      play(Position.empty(board), List.of(), 0);
    }
  }

  private void play(Position position, List<Integer> game, int memory) {
    if (position.isOver()) {
      if (position.winner().orElse(seat) != seat) {
        events.add(new Event(Verdict.LOSES, game.size(), game));
      } else if (position.winner().isEmpty() && goal == Goal.WINS) {
        events.add(new Event(Verdict.MISSES_WIN, game.size(), game));
      }
    } else if (position.toMove() != seat) {
      position.freeCells().forEach(cell -> play(position.play(cell), with(game, cell), memory));
    } else {
      for (RandomStrategy.Step step : ask(position, game, memory)) {
        play(position.play(step.cell()), with(game, step.cell()), step.memory());
      }
    }
  }

  private void visitAll(Position position, List<Integer> game, Set<Position> seen) {
    if (position.isOver() || !seen.add(position)) {
      return;
    }
    if (position.toMove() == seat) {
      for (RandomStrategy.Step step : ask(position, game, 0)) {
        if (!RandomStrategy.solved(position).best().contains(step.cell())) {
          misplayed.add(position);
          events.add(new Event(Verdict.SUBOPTIMAL, game.size() + 1, with(game, step.cell())));
        }
      }
    }
    position.freeCells().forEach(cell -> visitAll(position.play(cell), with(game, cell), seen));
  }

  private List<RandomStrategy.Step> ask(Position position, List<Integer> game, int memory) {
    asked.add(position);
    List<RandomStrategy.Step> moves = new ArrayList<>();
    for (int draw = 0; draw < strategy.range(position, memory); draw++) {
      RandomStrategy.Step step = strategy.step(position, memory, draw);
      if (step.failure() == null) {
        moves.add(step);
        continue;
      }
      Verdict verdict =
          step.failure().isFault() ? Verdict.valueOf(step.failure().name()) : Verdict.UNDECIDED;
      events.add(new Event(verdict, game.size() + 1, game));
    }
    return moves;
  }

  private static List<Integer> with(List<Integer> game, int cell) {
    List<Integer> longer = new ArrayList<>(game);
    longer.add(cell);
    return longer;
  }

  boolean unavoidable() {
    Value first = RandomStrategy.solved(Position.empty(board)).value();
    Value own = seat == Mark.X ? first : first.opposite();
    return goal == Goal.WINS ? own != Value.WIN : own == Value.LOSS;
  }

  /** The ply of the first limit. */
  int horizon() {
    return events.stream()
        .filter(event -> event.verdict() == Verdict.UNDECIDED)
        .mapToInt(Event::ply)
        .min()
        .orElse(Integer.MAX_VALUE);
  }

  /** What is to be reported of the events up to a ply and the limits, or null for a proof. */
  Event expected(int lastPly) {
    return events.stream()
        .filter(event -> event.ply() <= lastPly || event.verdict() == Verdict.UNDECIDED)
        .min(Comparator.comparingInt(this::rank).thenComparing(EARLIEST))
        .orElse(null);
  }

  private int rank(Event event) {
    List<Verdict> order = List.of(Verdict.values());
    boolean result = event.verdict() == Verdict.LOSES || event.verdict() == Verdict.MISSES_WIN;
    return order.indexOf(event.verdict()) + (result && unavoidable() ? order.size() : 0);
  }
}
