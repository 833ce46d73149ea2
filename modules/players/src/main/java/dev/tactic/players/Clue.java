package dev.tactic.players;

import dev.tactic.game.Position;
import dev.tactic.prolog.Location;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * One fact about a program that helps to find a fault in it.
 *
 * @param text a sentence without the place. Prolog in it stands between backticks
 * @param source the clause that it is about
 * @param board the board that the sentence is about, to be drawn beside it
 */
public record Clue(String text, @Nullable Location source, Kind kind, @Nullable Position board) {
  /** What sort of fault it points to. */
  public enum Kind {
    /** A search gives a wrong score to a board that it looks no further into. */
    WRONG_LEAF,
    /** A search has the right scores before it, and takes the wrong one. */
    WRONG_CHOICE,
    /** A search leaves out the best move. */
    CUT_OFF,
    /** A search lets one side move twice running. */
    SIDE_NOT_SWAPPED,
    /** A search stops before it can see the loss. */
    HORIZON,
    /** A test for a line or a full board, or a list of the moves, is wrong on some board. */
    HELPER,
    OTHER;

    /** As in the JSON. */
    @Override
    public String toString() {
      return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
  }

  /** A clue about a clause, with no board to show. */
  public Clue(String text, @Nullable Location source) {
    this(text, source, Kind.OTHER, null);
  }

  /** The sentence, after its file and line where those are known. */
  @Override
  public String toString() {
    return source == null ? text : source.fileAndLine() + ": " + text;
  }
}
