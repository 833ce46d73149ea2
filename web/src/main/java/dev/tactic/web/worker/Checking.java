package dev.tactic.web.worker;

import dev.tactic.analysis.check.ProgramCheck;
import dev.tactic.game.Board;
import dev.tactic.game.Mark;
import dev.tactic.game.Refusal;
import dev.tactic.players.NoPlayer;
import dev.tactic.players.Player;
import dev.tactic.players.Program;
import dev.tactic.players.SeededHost;
import dev.tactic.prolog.Diagnostic;
import dev.tactic.prolog.builtins.testing.TestResult;
import dev.tactic.views.check.CheckJson;
import dev.tactic.views.game.BoardFit;
import dev.tactic.views.json.JsonObject;
import dev.tactic.views.json.VerdictJson;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** What can be said of a program before it plays: its problems, its way in and its unit tests. */
final class Checking {
  private static final int MOST_PROBLEMS = 100;

  private @Nullable ProgramCheck latest;

  /** What loading reports, and the calls that have nothing to call. */
  JsonObject lint(Program program, Board board) {
    latest = new ProgramCheck(program, board, new SeededHost(0));
    List<Diagnostic> found = new ArrayList<>(latest.diagnostics());
    found.addAll(latest.undefinedCalls());
    found.addAll(latest.slips(false));
    return problems(new JsonObject(), found);
  }

  /** Runs the unit tests of the program that {@link #lint} last saw. */
  JsonObject runTests() {
    List<TestResult> results = Objects.requireNonNull(latest).runTests();
    return new JsonObject()
        .put("summary", results.isEmpty() ? null : TestResult.summary(results))
        .putEach("results", results, test -> CheckJson.of(test).put("sentence", test.sentence()));
  }

  /** How the player is asked for its moves, and what loading it has to say. */
  static JsonObject player(Roster roster, Roster.Contender contender, Board board) {
    JsonObject result = new JsonObject();
    try {
      Player player = roster.player(contender);
      return problems(result, player.diagnostics(board))
          .optional("entry", player.entry(board).map(VerdictJson::of).orElse(null))
          .put(
              "offered",
              Arrays.stream(Mark.values()).filter(seat -> player.offers(board, seat)).toList())
          .optional(
              "ownBoard",
              board.gravity() ? null : player.ownBoard().map(Roster::describe).orElse(null))
          .optional("convention", player.convention().orElse(null))
          .optional("misfit", BoardFit.warning(player, board).orElse(null));
    } catch (NoPlayer missing) {
      return problems(result, missing.diagnostics()).put("noPlayer", missing.getMessage());
    } catch (Refusal refusal) {
      return problems(result, List.of()).put("noPlayer", refusal.getMessage());
    }
  }

  private static JsonObject problems(JsonObject result, List<Diagnostic> found) {
    return result.putEach(
        "problems",
        found.subList(0, Math.min(found.size(), MOST_PROBLEMS)),
        problem ->
            new JsonObject()
                .put("severity", problem.severity().name().toLowerCase(Locale.ROOT))
                .source(problem.location())
                .put("column", problem.location().column())
                .put("message", problem.message()));
  }
}
