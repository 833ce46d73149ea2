package dev.tactic.web.worker;

import dev.tactic.players.Players;
import dev.tactic.prolog.Diagnostic;
import dev.tactic.prolog.Engine;
import dev.tactic.prolog.Location;
import dev.tactic.prolog.PrologException;
import dev.tactic.prolog.Query;
import dev.tactic.prolog.Source;
import dev.tactic.prolog.Stopped;
import dev.tactic.views.json.JsonObject;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The query console: a top level over the editor's program. */
final class ConsoleSession {
  private final ConsoleHost host;
  private @Nullable Engine engine;
  private @Nullable Query query;

  ConsoleSession(Consumer<String> output) {
    host = new ConsoleHost(output);
  }

  /** Starts afresh with a program. */
  JsonObject consult(Source program) {
    query = null;
    engine = Players.console(host);
    long errors =
        engine.load(program).stream()
            .filter(problem -> problem.severity() == Diagnostic.Severity.ERROR)
            .count();
    host.endTurn();
    return new JsonObject().put("errors", errors);
  }

  JsonObject ask(String text) {
    try {
      query = engine == null ? null : engine.query(text);
    } catch (PrologException unreadable) {
      query = null;
      return reply("error", unreadable.getMessage());
    }
    return next();
  }

  JsonObject next() {
    try {
      if (query == null || query.next().isEmpty()) {
        return reply("failure", "false");
      }
      return reply(query.mayHaveMore() ? "more" : "answer", query.answerText());
    } catch (PrologException thrown) {
      return error(thrown.location(), thrown.getMessage());
    } catch (Stopped stopped) {
      return error(stopped.location(), stopped.getMessage());
    } finally {
      host.endTurn();
    }
  }

  private static JsonObject error(@Nullable Location at, String message) {
    return reply("error", at == null ? message : at.fileAndLine() + ": " + message);
  }

  private static JsonObject reply(String kind, String text) {
    return new JsonObject().put("kind", kind).put("text", text);
  }
}
