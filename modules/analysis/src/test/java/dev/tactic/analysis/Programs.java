package dev.tactic.analysis;

import dev.tactic.files.SourceFile;
import dev.tactic.game.Board;
import dev.tactic.game.Mark;
import dev.tactic.game.Position;
import dev.tactic.players.Player;
import dev.tactic.players.Players;
import dev.tactic.players.Program;
import dev.tactic.prolog.Limits;
import dev.tactic.prolog.Source;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** The programs that the verifier's tests ask about. */
final class Programs {
  static final Board SMALL = Board.square(3);
  static final Path DATA = Path.of("../../testdata");

  /** Defines {@code safe(Cells, Me, Cell)}: perfect play on 3x3, looked up to keep tests quick. */
  private static final Source SAFE =
      Source.of(
          "safe.pl",
          """
          safe(Cells, _, Cell) :-
              number_of(Cells, Number), best(Best), string_code(Number, Best, Code), Cell is Code - 48.
          number_of([], 1).
          number_of([Mark|Marks], N) :- digit(Mark, D), number_of(Marks, M), N is 3 * M + D - 2.
          digit(e, 0).
          digit(x, 1).
          digit(o, 2).
          best('%s').
          """
              .formatted(bestCells()));

  private Programs() {}

  static Player file(String name, long inferences) {
    Path file = DATA.resolve(name);
    return Players.load(
        Program.of(read(file))
            .withLimits(Limits.DEFAULT.withInferences(inferences))
            .withFinder(
                (sibling, from) -> Optional.of(read(file.resolveSibling(sibling + ".pl")))));
  }

  static Player anyBoard() {
    return file("strategies/any-board.pl", Limits.DEFAULT.inferences());
  }

  /** A program named {@code p.pl} that may call {@code safe/3}. */
  static Program program(String text) {
    return Program.of(Source.of("p.pl", text))
        .withStarters(List.of(SAFE))
        .withLimits(Limits.DEFAULT.withInferences(200_000));
  }

  static SeatResult verify(Mark seat, String text) {
    return verify(new Verifier(SMALL), seat, Players.load(program(text)));
  }

  static SeatResult verify(Verifier verifier, Mark seat, Player player) {
    return verifier.seats(seat).verify(player).seats().get(0);
  }

  /** A best cell for each board, in the order of the boards read as numbers in base 3. */
  private static String bestCells() {
    StringBuilder cells = new StringBuilder();
    for (int number = 0; number < 19_683; number++) {
      long[] masks = new long[3];
      for (int cell = 0, rest = number; cell < 9; cell++, rest /= 3) {
        masks[rest % 3] |= 1L << cell;
      }
      Position position = new Position(SMALL, masks[1], masks[2]);
      int lead = Long.bitCount(masks[1]) - Long.bitCount(masks[2]);
      boolean open = (lead == 0 || lead == 1) && !position.isOver();
      cells.append(open ? RandomStrategy.solved(position).best().get(0) : 0);
    }
    return cells.toString();
  }

  private static Source read(Path file) {
    try {
      return SourceFile.read(file);
    } catch (IOException cause) {
      throw new UncheckedIOException(cause);
    }
  }
}
