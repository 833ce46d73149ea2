package dev.tactic.analysis.assignment;

import dev.tactic.analysis.Monitor;
import dev.tactic.analysis.search.SeatQuestions;
import dev.tactic.analysis.search.SeatQuestions.Memory;
import dev.tactic.analysis.search.SeatQuestions.Option;
import dev.tactic.analysis.search.SeatQuestions.Options;
import dev.tactic.game.Board;
import dev.tactic.game.Mark;
import dev.tactic.game.Position;
import dev.tactic.players.MoveFailure;
import dev.tactic.players.Player;
import dev.tactic.players.PlayerEntry;
import dev.tactic.prolog.Caveat;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;

/**
 * Tries the demands on single moves for one seat.
 *
 * <p>A program is asked about every legal position, each time as if the game had just begun. That
 * is fair only if its move does not depend on the game so far. So its own games are played first.
 * If it is played at its keyboard, or ever answers otherwise in a game than when asked afresh, then
 * only the positions of its own games count.
 */
final class MoveSurvey {
  /** What the seat may do in a position, with one memory. */
  record Answer(Memory memory, Options options) {}

  /**
   * A program that has remembered nothing after this many positions is taken to keep no history.
   */
  private static final int MOST_WITHOUT_MEMORY = 5_000;

  private final SeatQuestions seat;
  private final Board board;
  private final Mark mark;
  private final List<MoveTally> inGames = new ArrayList<>();
  private final List<MoveTally> everywhere = new ArrayList<>();
  private boolean needsHistory;

  private MoveSurvey(SeatQuestions seat, Board board, Mark mark, boolean atKeyboard) {
    this.seat = seat;
    this.board = board;
    this.mark = mark;
    this.needsHistory = atKeyboard;
  }

  /** A tally for each requirement, in their order. It tells of each caveat that it meets. */
  static List<MoveTally> of(
      Assignment assignment,
      Player player,
      Mark mark,
      List<Requirement.OfMoves> requirements,
      Monitor monitor,
      Consumer<Caveat> caveats) {
    Board board = assignment.board();
    SeatQuestions seat;
    try {
      seat =
          new SeatQuestions(
              player, board, mark, assignment.allChoices(), assignment.budget(), monitor);
    } catch (MoveFailure whileLoading) {
      List<MoveTally> none = requirements.stream().map(each -> new MoveTally(each, false)).toList();
      none.forEach(tally -> tally.leaveOpen(whileLoading.getMessage() + " (while loading)"));
      return none;
    }
    boolean atKeyboard =
        player.entry(board).map(entry -> entry.kind() == PlayerEntry.Kind.GAME).orElse(false);
    List<MoveTally> tallies = new MoveSurvey(seat, board, mark, atKeyboard).run(requirements);
    seat.caveats().forEach(caveats);
    return tallies;
  }

  private List<MoveTally> run(List<Requirement.OfMoves> requirements) {
    for (Requirement.OfMoves requirement : requirements) {
      inGames.add(new MoveTally(requirement, true));
      everywhere.add(new MoveTally(requirement, false));
    }
    try {
      playOwnGames();
    } catch (MoveFailure limit) {
      inGames.forEach(tally -> tally.leaveOpen(limit.getMessage()));
    }
    if (needsHistory) {
      return inGames;
    }
    for (MoveTally tally : everywhere) {
      try {
        askEverywhere(tally);
      } catch (MoveFailure limit) {
        tally.leaveOpen(limit.getMessage());
      }
    }
    return everywhere;
  }

  private void playOwnGames() {
    Map<Position, Set<Memory>> layer = new LinkedHashMap<>();
    for (Memory memory : seat.fresh()) {
      if (mark == Mark.X) {
        layer.computeIfAbsent(Position.empty(board), key -> new LinkedHashSet<>()).add(memory);
      } else {
        addReplies(layer, Position.empty(board), memory);
      }
    }
    boolean remembers = needsHistory;
    long asked = 0;
    while (!layer.isEmpty() && (remembers || asked < MOST_WITHOUT_MEMORY)) {
      Map<Position, Set<Memory>> next = new LinkedHashMap<>();
      for (Map.Entry<Position, Set<Memory>> entry : layer.entrySet()) {
        Position position = entry.getKey();
        List<Answer> answers = ask(position, entry.getValue());
        asked++;
        judgeInGame(position, answers, remembers);
        for (Answer answer : answers) {
          for (Option move : answer.options().moves()) {
            remembers |= !move.after().equals(answer.memory());
            addReplies(next, position.play(move.cell()), move.after());
          }
        }
      }
      layer = next;
    }
  }

  private void judgeInGame(Position position, List<Answer> answers, boolean remembers) {
    for (MoveTally tally : inGames) {
      tally.count(seat, position, answers);
      for (Answer answer : answers) {
        MoveFailure fault = answer.options().fault();
        String sampled = answer.options().sampled();
        if (sampled != null) {
          tally.leaveOpen(sampled + ", so not every game could be tried");
        }
        if (fault != null) {
          tally.countBreakdown(position, fault);
          break;
        }
      }
    }
    if (remembers
        && !needsHistory
        && inGames.stream().anyMatch(tally -> tally.requirement.rightCells(position) != 0)) {
      needsHistory = !behaviour(answers).equals(behaviour(ask(position, seat.fresh())));
    }
  }

  /** The cells that some answer may play, with 0 for a failure to move. */
  private static Set<Integer> behaviour(List<Answer> answers) {
    Set<Integer> cells = new LinkedHashSet<>();
    for (Answer answer : answers) {
      answer.options().moves().forEach(move -> cells.add(move.cell()));
      if (answer.options().fault() != null) {
        cells.add(0);
      }
    }
    return cells;
  }

  private static void addReplies(Map<Position, Set<Memory>> layer, Position after, Memory memory) {
    for (int reply : after.isOver() ? List.<Integer>of() : after.freeCells()) {
      Position position = after.play(reply);
      if (!position.isOver()) {
        layer.computeIfAbsent(position, key -> new LinkedHashSet<>()).add(memory);
      }
    }
  }

  private void askEverywhere(MoveTally tally) {
    List<Memory> fresh = seat.fresh();
    if (tally.requirement instanceof Requirement.Plays plays) {
      if (plays.position().toMove() == mark) {
        tally.count(seat, plays.position(), ask(plays.position(), fresh));
      }
      return;
    }
    // Marks in the right numbers that fill no line can be played in any order, so all are legal.
    for (int plies = mark == Mark.X ? 0 : 1; plies < board.cells(); plies += 2) {
      for (long taken = 0; taken <= board.all(); taken++) {
        for (long x = taken; Long.bitCount(taken) == plies && x != 0; x = (x - 1) & taken) {
          if (Long.bitCount(x) == (plies + 1) / 2 && !board.isOver(x, taken & ~x)) {
            Position position = new Position(board, x, taken & ~x);
            if (tally.requirement.rightCells(position) != 0) {
              tally.count(seat, position, ask(position, fresh));
            }
          }
        }
      }
    }
  }

  private List<Answer> ask(Position position, Collection<Memory> memories) {
    List<Answer> answers = new ArrayList<>();
    for (Memory memory : memories) {
      answers.add(new Answer(memory, seat.ask(position, memory)));
    }
    return answers;
  }
}
