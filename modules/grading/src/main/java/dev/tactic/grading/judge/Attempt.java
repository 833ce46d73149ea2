package dev.tactic.grading.judge;

import dev.tactic.analysis.assignment.LoadedSubmission;
import dev.tactic.analysis.assignment.MarkSheet;
import dev.tactic.analysis.assignment.Marker;
import dev.tactic.game.Board;
import dev.tactic.game.Mark;
import dev.tactic.game.Position;
import dev.tactic.grading.intake.SentFiles;
import dev.tactic.players.MoveFailure;
import dev.tactic.players.NoPlayer;
import dev.tactic.players.Player;
import dev.tactic.players.PlayerEntry;
import dev.tactic.players.Program;
import dev.tactic.players.SeededHost;
import dev.tactic.views.text.Listings;
import java.math.BigDecimal;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One of a submission's files, taken for the program. It is marked when its mark is first needed.
 */
final class Attempt {
  final SentFiles.Program file;
  final Listings listings = new Listings();
  final LoadedSubmission loaded;
  private final Board board;
  private final Marker marker;
  private @Nullable MarkSheet sheet;

  Attempt(SentFiles.Program file, Board board, Marker marker, Program.Finder finder) {
    this.board = board;
    this.file = file;
    this.marker = marker;
    loaded = marker.load(file.source(), listings.watching(finder));
    listings.addAll(loaded.program().starters());
    listings.add(loaded.program().source());
  }

  MarkSheet sheet() {
    if (sheet == null) {
      sheet = marker.mark(loaded);
    }
    return sheet;
  }

  /** A game for two people has none. */
  boolean hasPlayer() {
    Player player = loaded.player();
    return player != null && Stream.of(Mark.values()).anyMatch(seat -> player.offers(board, seat));
  }

  /** Whether it makes a first move in tic-tac-toe, and none on the board that was set. */
  boolean isOnlyForThreeByThree() {
    Board usual = Board.square(3);
    return !board.equals(usual) && !opens(board) && opens(usual);
  }

  private boolean opens(Board on) {
    Position empty = Position.empty(on);
    return answers(empty) || answers(empty.continuations().get(0));
  }

  private boolean answers(Position position) {
    Player player = Objects.requireNonNull(loaded.player());
    try {
      if (!player.offers(position.board(), position.toMove())) {
        return false;
      }
      player.seat(position.board(), position.toMove(), new SeededHost(0)).decide(position);
      return true;
    } catch (MoveFailure | NoPlayer none) {
      return false;
    }
  }

  boolean isGuessed() {
    return loaded.entry() != null && loaded.entry().guessed().contains(PlayerEntry.Guess.PLAYER);
  }

  boolean loads(Attempt other) {
    return !other.file.equals(file) && listings.paths().contains(other.file.source().path());
  }

  /** What it would have if every open check went its way. */
  BigDecimal atMost() {
    return sheet().checks().stream()
        .map(result -> Objects.requireNonNullElse(result.earned(), result.check().points()))
        .reduce(BigDecimal.ZERO, BigDecimal::add);
  }
}
