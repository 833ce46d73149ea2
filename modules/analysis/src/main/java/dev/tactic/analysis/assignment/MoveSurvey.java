package dev.tactic.analysis.assignment;

import dev.tactic.analysis.Monitor;
import dev.tactic.analysis.proof.SeatQuestions;
import dev.tactic.analysis.proof.SeatQuestions.Memory;
import dev.tactic.analysis.proof.SeatQuestions.Option;
import dev.tactic.analysis.proof.SeatQuestions.Options;
import dev.tactic.game.Board;
import dev.tactic.game.Cells;
import dev.tactic.game.Dice;
import dev.tactic.game.Mark;
import dev.tactic.game.Position;
import dev.tactic.game.Walk;
import dev.tactic.players.MoveFailure;
import dev.tactic.players.Player;
import dev.tactic.players.explain.ExplainedSeat;
import dev.tactic.prolog.Caveat;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.List;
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

  /** On a board with more cells, seeded games stand for all positions. */
  static final int MOST_CELLS = 16;

  static final int SAMPLED_GAMES = 40;

  private final SeatQuestions seat;
  private final Board board;
  private final Mark mark;
  private final List<MoveTally> inGames = new ArrayList<>();
  private final List<MoveTally> everywhere = new ArrayList<>();
  private boolean needsHistory;
  private boolean remembers;
  private long asked;

  private MoveSurvey(SeatQuestions seat, Board board, Mark mark) {
    this.seat = seat;
    this.board = board;
    this.mark = mark;
    this.needsHistory = seat.needsHistory();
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
              host -> ExplainedSeat.bare(player, board, mark, host),
              board,
              mark,
              assignment.allChoices(),
              assignment.budget(),
              monitor);
    } catch (MoveFailure whileLoading) {
      List<MoveTally> none = requirements.stream().map(each -> new MoveTally(each, false)).toList();
      none.forEach(tally -> tally.leaveOpen(whileLoading.getMessage() + " (while loading)"));
      return none;
    }

    List<MoveTally> tallies = new MoveSurvey(seat, board, mark).run(requirements);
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
    remembers = needsHistory;
    Walk.Visitor<Memory> visitor =
        (position, memories) -> {
          List<Answer> answers = ask(position, memories);
          judgeInGame(position, answers);
          List<Walk.Step<Memory>> steps = new ArrayList<>();
          for (Answer answer : answers) {
            for (Option move : answer.options().moves()) {
              remembers |= !move.after().equals(answer.memory());
              steps.add(new Walk.Step<>(move.cell(), move.after()));
            }
          }
          return steps;
        };
    if (board.cells() > MOST_CELLS) {
      sample(seat.fresh(), visitor);
    } else {
      Walk.run(
          board, mark, seat.fresh(), () -> remembers || asked++ < MOST_WITHOUT_MEMORY, visitor);
    }
  }

  /** Plays seeded games against an opponent who moves at random, and never completes a line. */
  private <S> void sample(List<S> starts, Walk.Visitor<S> visitor) {
    Dice dice = new Dice(0);
    for (int game = 0; game < SAMPLED_GAMES; game++) {
      S state = dice.pick(starts);
      for (Position position = Position.empty(board); !position.isOver(); ) {
        List<Walk.Step<S>> steps =
            position.toMove() == mark
                ? visitor.visit(position, List.of(state))
                : harmlessSteps(position, state);
        if (steps.isEmpty()) {
          break;
        }
        Walk.Step<S> step = dice.pick(steps);
        position = position.play(step.cell());
        state = step.state();
      }
    }
  }

  private static <S> List<Walk.Step<S>> harmlessSteps(Position position, S state) {
    return Cells.list(position.moves() & ~position.winningMoves(position.toMove())).stream()
        .map(cell -> new Walk.Step<>(cell, state))
        .toList();
  }

  private void judgeInGame(Position position, List<Answer> answers) {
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

  private void askEverywhere(MoveTally tally) {
    List<Memory> fresh = seat.fresh();
    if (tally.requirement instanceof Requirement.Plays plays) {
      if (plays.position().toMove() == mark) {
        tally.count(seat, plays.position(), ask(plays.position(), fresh));
      }
      return;
    }
    if (board.cells() > MOST_CELLS) {
      sample(
          List.of(mark),
          (position, same) -> {
            if (tally.requirement.rightCells(position) != 0) {
              tally.count(seat, position, ask(position, fresh));
            }
            return harmlessSteps(position, mark);
          });
      return;
    }
    // Marks in the right numbers that fill no line, and do not float, count as a position.
    for (int plies = mark == Mark.X ? 0 : 1; plies < board.cells(); plies += 2) {
      for (long taken = 0; taken <= board.all(); taken++) {
        for (long x = taken; Long.bitCount(taken) == plies && x != 0; x = (x - 1) & taken) {
          if (Long.bitCount(x) == (plies + 1) / 2
              && board.rules().floating(taken) == 0
              && !board.rules().isOver(x, taken & ~x)) {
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
      try {
        answers.add(new Answer(memory, seat.ask(position, memory)));
      } catch (MoveFailure limit) {
        throw ExplainedSeat.of(seat.before(position, memory, 0)).blame(limit, position);
      }
    }
    return answers;
  }
}
