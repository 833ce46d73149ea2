package dev.tactic.analysis.repair;

import dev.tactic.analysis.Goal;
import dev.tactic.game.Board;
import dev.tactic.game.Cells;
import dev.tactic.game.Mark;
import dev.tactic.game.Position;
import java.util.ArrayDeque;
import java.util.Comparator;
import java.util.Deque;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Predicts what one seat would play with general rules among its alternatives, and counts its
 * mistakes. A rule plays if it applies, unless an alternative before it would have chosen. The
 * program is asked once for each position. This is only a guide: the verifier judges the text.
 */
final class RuleModel {
  /** On a larger board the solver is too slow, and only a missed block counts as a mistake. */
  private static final int MOST_CELLS_FOR_THE_SOLVER = 16;

  /** More than 3x3 has. A larger board is judged by the positions that a walk meets first. */
  private static final int POSITIONS_PER_WALK = 4_000;

  private static final int MOST_POSITIONS = 60_000;
  private static final int KILLERS_KEPT = 12;

  /** A position, and the game that has reached it: the seat's cell at the step before. */
  private record Step(Node node, @Nullable Step before, int cell) {}

  /** A position of the seat. All that is known of it is found when it is first needed. */
  private final class Node {
    final Position position;
    final Map<GeneralRule, Integer> ruleCells = new EnumMap<>(GeneralRule.class);
    final Map<Integer, List<Node>> replies = new HashMap<>();
    List<UnrepairedPlay.Choice> usual = List.of();
    @Nullable Position canonical;
    long judged;
    long sound;
    int walk;

    Node(Position position) {
      this.position = position;
    }

    /**
     * The mask of the cells that it may play; 0 if it may have no legal move, or an unsound one.
     */
    long soundPlay(List<GeneralRule.Placed> rules) {
      visits++;
      if (usual.isEmpty()) {
        asked++;
        usual = play.choices(position.marks(seat), position.marks(seat.opponent()));
      }
      long cells = 0;
      for (UnrepairedPlay.Choice choice : usual) {
        int cell = cell(rules, choice);
        if (cell == 0 || !isSound(cell)) {
          return 0;
        }
        cells |= Cells.bit(cell);
      }
      return cells;
    }

    private int cell(List<GeneralRule.Placed> rules, UnrepairedPlay.Choice choice) {
      for (GeneralRule.Placed placed : rules) {
        int cell = ruleCells.computeIfAbsent(placed.rule(), this::cellOf);
        if (cell != 0 && placed.slot() <= site.slotsBefore(choice.alternative())) {
          return cell;
        }
      }
      return choice.cell();
    }

    private int cellOf(GeneralRule rule) {
      return rule.cell(board, position.marks(seat), position.marks(seat.opponent()));
    }

    boolean isSound(int cell) {
      if ((judged & Cells.bit(cell)) == 0) {
        judged |= Cells.bit(cell);
        sound |= keepsTheGoal(position, cell) ? Cells.bit(cell) : 0;
      }
      return (sound & Cells.bit(cell)) != 0;
    }

    long anySoundCell() {
      return position.legalCells().stream()
          .filter(this::isSound)
          .findFirst()
          .map(Cells::bit)
          .orElse(0L);
    }

    List<Node> after(int cell) {
      return replies.computeIfAbsent(cell, it -> nodes(position.play(it).continuations()));
    }

    /** The same for all its rotations and reflections. */
    Position canonical() {
      if (canonical == null) {
        canonical =
            board.rules().symmetries().stream()
                .map(symmetry -> symmetry.apply(position))
                .min(Comparator.comparingLong(Position::x).thenComparingLong(Position::o))
                .orElseThrow();
      }
      return canonical;
    }
  }

  private final Board board;
  private final Mark seat;
  private final UnrepairedPlay play;
  private final RuleSite site;
  private final SoundMoves soundMoves;
  private final boolean everyPosition;
  private final Map<Position, Node> nodes = new HashMap<>();

  /** The games that refuted the latest sets of rules. One of them usually refutes the next. */
  private final Deque<Step> killers = new ArrayDeque<>();

  private int walk;
  private int asked;
  private long visits;

  RuleModel(Board board, Mark seat, UnrepairedPlay play, RuleSite site, SoundMoves soundMoves) {
    this.board = board;
    this.seat = seat;
    this.play = play;
    this.site = site;
    this.soundMoves = soundMoves;
    everyPosition = soundMoves.goal() == Goal.OPTIMAL;
  }

  /** The measure of effort. It is past any budget once too many positions have been asked. */
  long visits() {
    return asked > MOST_POSITIONS ? Integer.MAX_VALUE : visits;
  }

  /** The positions with a mistake, once for all their symmetries, counted up to a limit. */
  int mistakes(List<GeneralRule.Placed> rules, int limit) {
    if (limit == 1 && killers.stream().anyMatch(game -> stillGoesWrong(game, rules))) {
      return 1;
    }
    walk++;
    Set<Position> wrong = new HashSet<>();
    Position empty = Position.empty(board);
    Deque<Step> rest = new ArrayDeque<>();
    enqueue(nodes(seat == Mark.X ? List.of(empty) : empty.continuations()), null, 0, rest);
    for (int met = 0; met < POSITIONS_PER_WALK && !rest.isEmpty() && wrong.size() < limit; met++) {
      Step step = rest.removeFirst();
      Node node = step.node();
      long cells = node.soundPlay(rules);
      if (cells == 0) {
        wrong.add(node.canonical());
        remember(step);
        cells = node.anySoundCell();
      }
      for (int cell : Cells.list(everyPosition ? node.position.moves() : cells)) {
        enqueue(node.after(cell), step, cell, rest);
      }
    }
    return wrong.size();
  }

  private void enqueue(List<Node> next, @Nullable Step before, int cell, Deque<Step> rest) {
    for (Node node : next) {
      if (node.walk != walk) {
        node.walk = walk;
        rest.add(new Step(node, before, cell));
      }
    }
  }

  private void remember(Step game) {
    killers.addFirst(game);
    if (killers.size() > KILLERS_KEPT) {
      killers.removeLast();
    }
  }

  private boolean stillGoesWrong(Step game, List<GeneralRule.Placed> rules) {
    boolean wrong = game.node().soundPlay(rules) == 0;
    for (Step step = game; wrong && !everyPosition && step.before() != null; step = step.before()) {
      wrong = (step.before().node().soundPlay(rules) & Cells.bit(step.cell())) != 0;
    }
    return wrong;
  }

  private List<Node> nodes(List<Position> positions) {
    return positions.stream().map(position -> nodes.computeIfAbsent(position, Node::new)).toList();
  }

  private boolean keepsTheGoal(Position position, int cell) {
    if (board.cells() <= MOST_CELLS_FOR_THE_SOLVER) {
      return soundMoves.isSound(position, cell);
    }
    long threats = position.winningMoves(seat.opponent());
    return threats == 0 || ((threats | position.winningMoves(seat)) & Cells.bit(cell)) != 0;
  }
}
