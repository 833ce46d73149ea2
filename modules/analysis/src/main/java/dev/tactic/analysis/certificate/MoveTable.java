package dev.tactic.analysis.certificate;

import dev.tactic.game.Cells;
import dev.tactic.game.Mark;
import dev.tactic.game.Position;
import dev.tactic.game.text.Numbers;
import dev.tactic.players.MoveFailure;
import dev.tactic.players.plans.QuickSeat;
import dev.tactic.players.program.RecordingHost;
import dev.tactic.prolog.Snapshot;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Asks a seat for the moves that a certificate lists. Games that meet in one position stay apart,
 * because the checker cannot know that the program's state is the same in both.
 */
final class MoveTable {
  /** The most moves in the table of one claim. */
  static final int MOST_MOVES = 50_000;

  private record Question(Position position, Snapshot memory) {}

  private record Answer(int cell, Snapshot memory) {}

  private final QuickSeat seat;
  private final Mark mark;
  private final RecordingHost.Recording chance;
  private final Map<Question, Answer> answers = new HashMap<>();
  private final Map<String, Integer> moves = new LinkedHashMap<>();

  /** Takes a seat that has not moved, and the record of all the chance that it has been given. */
  MoveTable(QuickSeat seat, Mark mark, RecordingHost.Recording chance) {
    this.seat = seat;
    this.mark = mark;
    this.chance = chance;
  }

  /** The move after each game that the seat's own play can lead to, by the cells of that game. */
  Map<String, Integer> ofEveryGame(Position empty) {
    follow("", empty, seat.memory());
    return moves;
  }

  private void follow(String game, Position position, Snapshot memory) {
    if (position.isOver()) {
      return;
    }
    String before = game.isEmpty() ? "" : game + " ";
    if (position.toMove() == mark) {
      Answer answer = ask(position, memory);
      add(game, answer.cell);
      follow(before + answer.cell, position.play(answer.cell), answer.memory);
    } else {
      for (int reply : position.freeCells()) {
        follow(before + reply, position.play(reply), memory);
      }
    }
  }

  /** The move in every legal position of the seat, by its {@linkplain #marks marks}. */
  Map<String, Integer> ofEveryPosition(Position empty) {
    List<Position> own = new ArrayList<>();
    Set<Position> seen = new HashSet<>();
    for (ArrayDeque<Position> open = new ArrayDeque<>(List.of(empty)); !open.isEmpty(); ) {
      Position position = open.poll();
      if (position.toMove() == mark) {
        own.add(position);
        checkSize(own.size());
      }
      for (int cell : position.freeCells()) {
        Position next = position.play(cell);
        if (!next.isOver() && seen.add(next)) {
          open.add(next);
        }
      }
    }
    Snapshot fresh = seat.memory();
    own.forEach(position -> add(String.join("", marks(position)), ask(position, fresh).cell));
    return moves;
  }

  /** Plays the seat's part of one game, to see that it takes no chance. */
  void replay(Position empty, List<Integer> game, boolean endsInFault) {
    Position position = empty;
    Snapshot memory = seat.memory();
    for (int cell : game) {
      memory = position.toMove() == mark ? ask(position, memory).memory : memory;
      position = position.play(cell);
    }
    if (endsInFault) {
      try {
        ask(position, memory);
      } catch (MoveFailure expected) {
        // This is the fault that the certificate claims.
      }
    }
  }

  /** Asks about one position, to see that the move takes no chance. */
  void replay(Position position) {
    ask(position, seat.memory());
  }

  /** x, o or e for each cell. */
  static List<String> marks(Position position) {
    List<String> marks = new ArrayList<>();
    for (int cell = 1; cell <= position.board().cells(); cell++) {
      marks.add(position.at(cell).map(Mark::toString).orElse("e"));
    }
    return marks;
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
