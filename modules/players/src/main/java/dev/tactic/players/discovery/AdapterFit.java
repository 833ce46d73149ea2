package dev.tactic.players.discovery;

import dev.tactic.game.Board;
import dev.tactic.game.Mark;
import dev.tactic.players.NoPlayer;
import dev.tactic.players.Player;
import dev.tactic.players.Program;
import dev.tactic.players.SeededHost;
import dev.tactic.players.keyboard.OwnGame;
import dev.tactic.players.program.LoadedProgram;
import dev.tactic.players.program.ProgramPlayer;
import dev.tactic.prolog.Definition;
import dev.tactic.prolog.Indicator;
import dev.tactic.prolog.Location;
import dev.tactic.prolog.calls.CallGraph;
import dev.tactic.prolog.inspection.Inspector;
import java.util.List;
import java.util.Optional;

/** Tells whether an adapter that was written for a whole class fits one student's program. */
public final class AdapterFit {
  private static final Board BOARD = Board.square(3);

  private AdapterFit() {}

  /** Why the program should be judged without its adapters, if it should. */
  public static Optional<String> misfit(Program program) {
    if (program.adapters().isEmpty()) {
      return Optional.empty();
    }
    String adapter = program.adapters().get(0).name();
    LoadedProgram bare = LoadedProgram.of(program, List.of(), new SeededHost(0));
    if (OwnGame.isDescribed(bare)) {
      return OwnGame.of(program).isFound(BOARD) || !playsAlone(program)
          ? Optional.empty()
          : Optional.of("the game that " + adapter + " describes is not this program's");
    }
    if (bare.conventions().isEmpty()) {
      return Optional.empty();
    }
    ProgramPlayer player = PlayerFinder.named(program.withConvention(null), bare);
    if (EntryTrial.passes(player, bare.engine())) {
      return Optional.empty();
    }
    Optional<Indicator> lacking = lacking(program, player);
    if (lacking.isPresent()) {
      return Optional.of(
          adapter + " calls " + lacking.get() + ", which the program does not define");
    }
    return playsAlone(program)
        ? Optional.of(
            "the program gives no legal moves through " + adapter + ", but does without it")
        : Optional.empty();
  }

  /** A predicate that an adapter calls, and that nothing defines or asserts. */
  private static Optional<Indicator> lacking(Program program, ProgramPlayer player) {
    CallGraph graph = Inspector.callGraph(player.loaded(BOARD, Mark.X).engine());
    for (CallGraph.Call call : graph.calls()) {
      Location at = call.location();
      if (at != null
          && call.origin() == Definition.Origin.UNDEFINED
          && !graph.changed().contains(call.callee())
          && program.adapters().stream().anyMatch(file -> file.name().equals(at.file()))) {
        return Optional.of(call.callee());
      }
    }
    return Optional.empty();
  }

  private static boolean playsAlone(Program program) {
    Program alone = program.withAdapters(List.of()).withConvention(null);
    try {
      Player player = PlayerFinder.find(alone);
      if (player instanceof ProgramPlayer entry) {
        return EntryTrial.passes(entry, entry.loaded(BOARD, Mark.X).engine());
      }
      return !(player instanceof DiscoveredPlayer found) || found.hasCandidate(BOARD);
    } catch (NoPlayer none) {
      return false;
    }
  }
}
