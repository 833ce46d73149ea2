package dev.tactic.views.game;

import dev.tactic.game.Board;
import dev.tactic.game.Mark;
import dev.tactic.game.Position;
import dev.tactic.players.Decision;
import dev.tactic.players.Manner;
import dev.tactic.players.Match;
import dev.tactic.players.Player;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A match, with who sits at it and its trace so far. It serves one thread. */
public final class GameTable {
  private final Board board;
  private final Match match;
  private final Map<Mark, Player> players = new EnumMap<>(Mark.class);
  private final Map<Mark, String> misfits = new EnumMap<>(Mark.class);
  private final List<TraceLine> trace = new ArrayList<>();
  private Manner manner;
  private List<String> lostSettings = List.of();
  private int serial;

  public GameTable(Board board, Manner manner, long seed) {
    this.board = board;
    this.manner = manner;
    match = new Match(board, manner, seed, this::record);
  }

  /** The match, for everything but {@link #seat} and {@link #adopt}. */
  public Match match() {
    return match;
  }

  /** Gives a seat to a player, or with null to a person. */
  public void seat(Mark mark, @Nullable Player player) {
    misfits.remove(mark);
    if (player == null) {
      players.remove(mark);
    } else {
      BoardFit.warning(player, board).ifPresent(warning -> misfits.put(mark, warning));
      players.put(mark, player);
    }
    match.seat(mark, player);
    lostSettings = MannerFit.notes(players.values(), board, manner);
  }

  /** Changes the manner of both players. */
  public void adopt(Manner next) {
    manner = next;
    match.adopt(next);
    lostSettings = MannerFit.notes(players.values(), board, manner);
  }

  /**
   * Makes a person's move; with gravity, in the cell's column. A click out of turn or on no move
   * does nothing.
   */
  public void click(int clicked) {
    Position position = match.position();
    int cell =
        board.contains(clicked)
            ? board.rules().cellFor(board.choice(clicked), position.x() | position.o())
            : 0;
    if (match.status(0) instanceof Match.AwaitsPerson && cell != 0) {
      match.play(cell);
    }
  }

  public List<TraceLine> trace() {
    return List.copyOf(trace);
  }

  /** A finished game is told by who made its last moves, whoever sits in the seats now. */
  public Caption caption(Match.Status status) {
    Caption caption =
        Caption.of(status, board, status instanceof Match.Over ? lastMovers() : players);
    for (String misfit : misfits.values().stream().distinct().toList()) {
      caption = caption.and(misfit);
    }
    for (String note : lostSettings) {
      caption = caption.and(note);
    }
    return caption;
  }

  private Map<Mark, Player> lastMovers() {
    Map<Mark, Player> movers = new EnumMap<>(Mark.class);
    for (TraceLine line : trace) {
      if (line.move() != null && line.player() != null) {
        movers.put(line.mark(), line.player());
      } else if (line.move() != null) {
        movers.remove(line.mark());
      }
    }
    return movers;
  }

  private void record(Match.Event event) {
    if (event instanceof Match.Said said) {
      add(said.mark(), said.text(), null);
    } else if (event instanceof Match.Moved moved) {
      add(moved.mark(), describe(moved), moved);
    } else if (event instanceof Match.TakenBack back) {
      while (!trace.isEmpty() && !isMove(trace.get(trace.size() - 1), back.plies())) {
        trace.remove(trace.size() - 1);
      }
    }
  }

  private static boolean isMove(TraceLine line, int ply) {
    return line.move() != null && line.move().ply() == ply;
  }

  private void add(Mark mark, String text, Match.@Nullable Moved move) {
    trace.add(new TraceLine(serial++, mark, text, move, players.get(mark)));
  }

  private String describe(Match.Moved move) {
    Decision decision = move.decision();
    return (board.gravity() ? "Column " : "Cell ")
        + board.choice(move.cell())
        + (decision == null ? "" : ": " + decision.why());
  }
}
