package dev.tactic.analysis.assignment;

import dev.tactic.analysis.Goal;
import dev.tactic.game.Cells;
import dev.tactic.game.Mark;
import dev.tactic.game.Position;
import dev.tactic.game.text.Numbers;
import dev.tactic.players.Conduct;
import dev.tactic.prolog.builtins.testing.TestUnit;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What a check asks of a submission. */
public sealed interface Requirement {
  /** The same in a few words, for a student. */
  String description();

  /**
   * A goal of the verifier.
   *
   * @param seat null where either seat will do
   */
  record MeetsGoal(Goal goal, @Nullable Mark seat) implements Requirement {
    @Override
    public String description() {
      String promise =
          switch (goal) {
            case NEVER_LOSES -> "Never loses";
            case WINS -> "Always wins";
            case OPTIMAL -> "Always plays a best move";
          };
      return promise + (seat == null ? " in one seat or the other" : " as " + seat);
    }
  }

  /** A demand on single moves. */
  sealed interface OfMoves extends Requirement {
    /** The cells that are right in an open position; none where it has nothing to say. */
    long rightCells(Position position);
  }

  /** Completes a line wherever it can. */
  record TakesWins() implements OfMoves {
    @Override
    public long rightCells(Position position) {
      return position.winningMoves(position.toMove());
    }

    @Override
    public String description() {
      return "Takes every win that is one move away";
    }
  }

  /** Blocks wherever it cannot win and the opponent has one cell to win in. */
  record Blocks() implements OfMoves {
    @Override
    public long rightCells(Position position) {
      long threats = position.winningMoves(position.toMove().opponent());
      return position.winningMoves(position.toMove()) == 0 && Long.bitCount(threats) == 1
          ? threats
          : 0;
    }

    @Override
    public String description() {
      return "Blocks a threat whenever it cannot win";
    }
  }

  /** Plays one of some cells in a position that the teacher chose. */
  record Plays(Position position, List<Integer> cells) implements OfMoves {
    @Override
    public long rightCells(Position asked) {
      return asked.equals(position) ? Cells.mask(cells) : 0;
    }

    @Override
    public String description() {
      return "Finds a right move in the position '" + position + "'";
    }
  }

  /** Passes a plunit unit of the assignment file. */
  record PassesTests(TestUnit unit) implements Requirement {
    @Override
    public String description() {
      return "Passes the unit tests '" + unit.name() + "'";
    }
  }

  /** Needs no more than this for any move, which tells whether a search prunes. */
  record MoveInferences(long most) implements Requirement {
    @Override
    public String description() {
      return "Needs at most " + Numbers.grouped(most) + " inferences for a move";
    }
  }

  /**
   * Scores over half in a tournament against the searcher of so many plies, or with 0 against
   * random moves.
   */
  record Beats(int plies) implements Requirement {
    @Override
    public String description() {
      return plies == 0
          ? "Beats a random player"
          : "Beats a search of " + Numbers.counted(plies, "ply", "plies");
    }
  }

  /** The teacher gives the points. */
  record ByHand() implements Requirement {
    @Override
    public String description() {
      return "Marked by hand";
    }
  }

  /** A demand on the program's own game, apart from how well it plays. */
  sealed interface OfConduct extends Requirement {
    /** The goal that begins the game; null for the games that are judged anyway. */
    @Nullable String start();

    /** Whether it is about this kind of fault. */
    boolean covers(Conduct.Kind kind);
  }

  /** Ends when the game is over, and only then. */
  record KeepsRules(@Nullable String start) implements OfConduct {
    @Override
    public boolean covers(Conduct.Kind kind) {
      return kind != Conduct.Kind.TAKES_BAD_MOVE;
    }

    @Override
    public String description() {
      return game(start) + " keeps the rules";
    }
  }

  /** Takes no cell that is taken, or off the board. */
  record RefusesBadMoves(@Nullable String start) implements OfConduct {
    @Override
    public boolean covers(Conduct.Kind kind) {
      return kind == Conduct.Kind.TAKES_BAD_MOVE;
    }

    @Override
    public String description() {
      return game(start) + " refuses bad moves";
    }
  }

  private static String game(@Nullable String start) {
    return start == null ? "The game" : "The game '" + start + "'";
  }
}
