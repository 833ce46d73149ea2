package dev.tactic.players.finding.exam;

import dev.tactic.game.Board;
import dev.tactic.game.Cells;
import dev.tactic.game.Dice;
import dev.tactic.players.keyboard.play.Breach;
import dev.tactic.players.keyboard.play.GameState;
import dev.tactic.players.keyboard.play.Referee;
import dev.tactic.players.keyboard.play.Route;
import dev.tactic.players.keyboard.screen.DrawnBoard;
import dev.tactic.players.keyboard.terminal.ScoutHost;
import dev.tactic.prolog.Host;
import dev.tactic.prolog.Limits;
import java.util.List;

/**
 * The exam of an entry that can only be asked by playing it: how well a route plays, to choose
 * among levels. It proves nothing. The terminal keeps the responses, so a proof of the chosen route
 * does not pay for them again.
 */
public final class GameExam {
  /** Enough for every game on 3x3. */
  private static final int MOST_PLIES = 1_500;

  /** With more free cells than this, only a few replies are followed. */
  private static final int FREE_FOR_ALL_REPLIES = 9;

  private static final int FEW_REPLIES = 2;

  private static final long MOST_INFERENCES = 2 * Limits.DEFAULT.inferences();

  /** Less than any one lost game weighs: a level that cannot be judged may be the best. */
  private static final double UNKNOWN = 1e-30;

  private final Board board;
  private final Referee referee;
  private final Host host = new ScoutHost(0);
  private final Dice dice = new Dice(0);

  private int plies;
  private boolean stopped;

  private GameExam(Route route) {
    board = route.board();
    referee = new Referee(route, route.program().terminal(route.start()));
  }

  /**
   * How likely a person who takes any win and else moves at random is to win, or to see a fault.
   */
  public static double weakness(Route route) {
    GameExam trial = new GameExam(route);
    try {
      GameState opened = trial.referee.open(trial.host).after();
      double weakness = route.board().gravity() ? trial.idleness(opened) : trial.weakness(opened);
      return trial.stopped ? Math.max(weakness, UNKNOWN) : weakness;
    } catch (Breach breach) {
      return trial.weakness(breach);
    }
  }

  public static boolean isBeaten(double weakness) {
    return weakness > UNKNOWN;
  }

  /**
   * With gravity every level can be beaten, and games are dear. So the one that works hardest on a
   * move is taken for the best.
   */
  private double idleness(GameState opened) {
    int cell = Cells.lowest(board.rules().moves(opened.board().taken(), 0));
    long before = referee.work();
    referee.reply(opened, cell, host);
    return 1.0 / (double) (1 + referee.work() - before);
  }

  private double weakness(GameState state) {
    DrawnBoard drawn = state.board();
    List<Integer> replies = Cells.list(board.rules().moves(drawn.person(), drawn.program()));
    if (board.rules().isOver(drawn.program(), drawn.person())) {
      return 0;
    } else if (board.rules().winningMoves(drawn.person(), drawn.program()) != 0) {
      return 1;
    }
    boolean all = board.cells() <= FREE_FOR_ALL_REPLIES;
    int count = replies.size() == 1 ? 0 : all ? replies.size() : FEW_REPLIES;
    double weakness = 0;
    for (int index = 0; index < count && !stopped; index++) {
      try {
        int cell = all ? replies.get(index) : dice.pick(replies);
        weakness += weakness(referee.reply(state, cell, host).after()) / count;
      } catch (Breach breach) {
        weakness += weakness(breach) / count;
      }
      stopped |= ++plies >= MOST_PLIES || referee.work() > MOST_INFERENCES;
    }
    return weakness;
  }

  private double weakness(Breach breach) {
    stopped |= !breach.kind().isFault();
    return stopped ? UNKNOWN : 1;
  }
}
