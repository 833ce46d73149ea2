package dev.tactic.players.keyboard;

import dev.tactic.game.Board;
import dev.tactic.game.Mark;
import dev.tactic.players.MoveFailure;
import dev.tactic.players.Player;
import dev.tactic.players.Program;
import dev.tactic.players.Seat;
import dev.tactic.players.program.LoadedProgram;
import dev.tactic.prolog.Host;
import dev.tactic.prolog.Indicator;
import dev.tactic.prolog.Stopped;
import java.util.List;

/** The game that a program plays against a person at the keyboard. */
public final class OwnGame {
  private final Program program;

  private OwnGame(Program program) {
    this.program = program;
  }

  public static OwnGame of(Program program) {
    return new OwnGame(program);
  }

  public static boolean mayExist(Program program, LoadedProgram bare) {
    return program.start() != null
        || isDescribed(bare)
        || bare.diagnostics().stream().anyMatch(note -> note.stop() == Stopped.Reason.INPUT);
  }

  public static boolean isDescribed(LoadedProgram bare) {
    return !bare.engine().definition(new Indicator("own_game", 3)).rules().isEmpty();
  }

  public boolean isFound(Board board) {
    return false;
  }

  public boolean isForTwo(Board board) {
    return false;
  }

  public String whyNot(Board board) {
    return "no game of its own was learnt on " + board;
  }

  public List<String> otherCandidates(Board board) {
    return List.of();
  }

  public String adapter(Board board) {
    return "% own_game(Seat, Goal, MenuLines).\n% own_move(Cell, Lines).\n";
  }

  public Player player() {
    return new Player() {
      @Override
      public String name() {
        return program.source().name();
      }

      @Override
      public Seat seat(Board board, Mark mark, Host host) {
        throw new MoveFailure(MoveFailure.Kind.UNCLEAR, whyNot(board), null);
      }
    };
  }
}
