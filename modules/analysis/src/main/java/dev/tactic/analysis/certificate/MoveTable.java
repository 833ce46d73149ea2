package dev.tactic.analysis.certificate;

import dev.tactic.game.Cells;
import dev.tactic.game.Mark;
import dev.tactic.game.Position;
import dev.tactic.game.Walk;
import dev.tactic.game.text.Numbers;
import dev.tactic.players.MoveFailure;
import dev.tactic.players.keyboard.play.GameState;
import dev.tactic.players.seats.BareSeat;
import dev.tactic.players.seats.Luck;
import dev.tactic.prolog.Snapshot;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Asks a seat for the moves that a certificate lists. Games that meet in one position stay apart,
 * because the checker cannot know that the program's state is the same in both.
 */
final class MoveTable {
  /** The most moves in the table of one claim. */
  static final int MOST_MOVES = 50_000;

  private record Question(Position position, Snapshot memory) {}

  private record Past(List<Integer> game, Snapshot memory) {}

  private record Answer(int cell, Snapshot memory) {}

  private final BareSeat seat;
  private final Mark mark;
  private final Luck chance;
  private final @Nullable Screens screens;
  private final Map<Question, Answer> answers = new HashMap<>();
  private final Map<String, Integer> moves = new LinkedHashMap<>();

  /**
   * Takes a seat that has not moved, and the record of all the chance that it has been given.
   *
   * @param screens for a program's own game, where each turn is to be noted
   */
  MoveTable(BareSeat seat, Mark mark, Luck chance, @Nullable Screens screens) {
    this.screens = screens;
    this.seat = seat;
    this.mark = mark;
    this.chance = chance;
  }

  /** The move after each game that the seat's own play can lead to, by the cells of that game. */
  Map<String, Integer> ofEveryGame(Position empty) {
    Walk.run(
        empty.board(),
        mark,
        List.of(new Past(List.of(), seat.memory())),
        () -> true,
        (position, pasts) -> {
          List<Walk.Step<Past>> steps = new ArrayList<>();
          for (Past past : pasts) {
            List<Integer> game = new ArrayList<>(past.game());
            game.addAll(Cells.list(position.theirs() & ~Cells.mask(game)));
            Answer answer = ask(game, position, past.memory());
            add(String.join(" ", game.stream().map(String::valueOf).toList()), answer.cell);
            game.add(answer.cell);
            steps.add(new Walk.Step<>(answer.cell, new Past(game, answer.memory)));
          }
          return steps;
        });
    return moves;
  }

  /** The move in every legal position of the seat, by its letters. */
  Map<String, Integer> ofEveryPosition(Position empty) {
    Snapshot fresh = seat.memory();
    Walk.run(
        empty.board(),
        mark,
        () -> true,
        position -> {
          add(String.join("", position.letters()), ask(position, fresh).cell);
          return position.moves();
        });
    return moves;
  }

  /**
   * Plays the seat's part of one game, to see that it takes no chance. Returns the fault that ends
   * it.
   */
  @Nullable MoveFailure replay(Position empty, List<Integer> game, boolean endsInFault) {
    Position position = empty;
    Snapshot memory = seat.memory();
    for (int ply = 0; ply < game.size(); ply++) {
      if (position.toMove() == mark) {
        memory = ask(game.subList(0, ply), position, memory).memory;
      }
      position = position.play(game.get(ply));
    }
    if (endsInFault) {
      try {
        ask(position, memory);
      } catch (MoveFailure expected) {
        if (screens != null) {
          screens.add(game, expected);
          refuseChance();
        }
        return expected;
      }
    }
    return null;
  }

  /** Asks about one position, to see that the move takes no chance. */
  void replay(Position position) {
    ask(position, seat.memory());
  }

  private Answer ask(List<Integer> game, Position position, Snapshot memory) {
    Answer answer = ask(position, memory);
    if (screens != null) {
      screens.add(game, (GameState) answer.memory);
    }
    return answer;
  }

  private Answer ask(Position position, Snapshot memory) {
    Question question = new Question(position, memory);
    Answer answer = answers.get(question);
    if (answer == null) {
      seat.recall(memory);
      long cells;
      try {
        cells = seat.choose(position.marks(mark), position.marks(mark.opponent()), false);
      } catch (MoveFailure failure) {
        refuseChance();
        throw failure;
      }
      refuseChance();
      answer = new Answer(Cells.lowest(cells), seat.memory());
      answers.put(question, answer);
    }
    return answer;
  }

  private void refuseChance() {
    if (!chance.isEmpty()) {
      throw new NoCertificate(
          "the program draws random numbers or reads the clock, and SWI-Prolog would draw others");
    }
  }

  private void add(String key, int cell) {
    moves.put(key, cell);
    checkSize(moves.size());
  }

  private void checkSize(int size) {
    if (size > MOST_MOVES) {
      throw new NoCertificate(
          "the table for " + mark + " would have more than " + Numbers.counted(MOST_MOVES, "move"));
    }
  }
}
