package dev.tactic.web.worker;

import dev.tactic.game.Board;
import dev.tactic.game.Position;
import dev.tactic.game.Refusal;
import dev.tactic.players.Convention;
import dev.tactic.players.Program;
import dev.tactic.players.console.ConsoleEngine;
import dev.tactic.prolog.Definition;
import dev.tactic.prolog.Diagnostic;
import dev.tactic.prolog.Engine;
import dev.tactic.prolog.Location;
import dev.tactic.prolog.PrologException;
import dev.tactic.prolog.Snapshot;
import dev.tactic.prolog.Source;
import dev.tactic.prolog.Stopped;
import dev.tactic.prolog.Term;
import dev.tactic.prolog.runtime.PausingQuery;
import dev.tactic.views.json.JsonObject;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * The query console: a top level over the editor's program. A query that reads waits for a line.
 */
final class ConsoleSession {
  private final ConsoleHost host;
  private final Engine engine;
  private final long errors;
  private @Nullable PausingQuery query;
  private @Nullable Snapshot loaded;

  /** Why the position could not be shown to the program, in which case no query is run. */
  private @Nullable String badPosition;

  /** Loads a program. One that follows a convention is shown the position. */
  ConsoleSession(Program program, Board board, List<Integer> moves, Consumer<String> output) {
    host = new ConsoleHost(program, output);
    engine = ConsoleEngine.create(host, () -> Optional.of(program));
    List<Source> sources = new ArrayList<>(program.starters());
    sources.add(program.source());
    sources.addAll(program.adapters());
    List<Diagnostic> found = new ArrayList<>();
    sources.stream()
        .filter(source -> !source.text().isBlank())
        .forEach(source -> found.addAll(engine.load(source)));
    errors = found.stream().filter(Diagnostic::isError).count();
    if (!(moves.isEmpty() && board.equals(Board.square(3))) && hasEntry()) {
      try {
        Term text = Term.atom(Position.after(board, moves).toString());
        engine.once(Term.of("set_position", text, Term.integer(board.line())));
      } catch (Refusal | PrologException | Stopped refused) {
        badPosition = "Set another position: " + refused.getMessage() + ".";
      }
    }
    // A game that a directive starts is ended at its first prompt, which nobody could answer.
    host.endLoading(found.stream().noneMatch(problem -> problem.stop() == Stopped.Reason.INPUT));
  }

  private boolean hasEntry() {
    return Arrays.stream(Convention.values())
        .anyMatch(way -> engine.definition(way.entry()).origin() == Definition.Origin.PROGRAM);
  }

  /**
   * Runs a query from the state that loading left, with the same luck each time.
   *
   * @param typed the lines that it may read
   * @return how it ended, or what it waits for
   */
  JsonObject debug(String text, Stepper stepper, List<String> typed) {
    loaded = loaded == null ? engine.snapshot() : loaded;
    engine.restore(loaded);
    host.replayFor(stepper);
    JsonObject reply = ask(text);
    for (String line : typed) {
      if (query != null && stepper.halt() == null && query.isWaiting()) {
        host.print(line + "\n");
        reply = type(line);
      }
    }
    return reply;
  }

  JsonObject loading() {
    return new JsonObject().put("errors", errors);
  }

  JsonObject ask(String text) {
    if (badPosition != null) {
      return reply("error", badPosition);
    }
    try {
      query = PausingQuery.open(engine, text.startsWith("?-") ? text.substring(2) : text);
    } catch (PrologException unreadable) {
      query = null;
      return reply("error", unreadable.getMessage());
    }
    return next();
  }

  /** Gives a waiting query its line. Each line starts the count of inferences anew. */
  JsonObject type(String line) {
    if (query != null) {
      query.type(line);
      query.restartCount();
    }
    return next();
  }

  JsonObject next() {
    try {
      if (query == null || query.next().isEmpty()) {
        return query != null && query.isWaiting()
            ? reply("input", query.reader().toString())
            : reply("failure", "false");
      }
      return reply(query.mayHaveMore() ? "more" : "answer", query.answerText());
    } catch (PrologException thrown) {
      return error(thrown.location(), thrown.getMessage());
    } catch (Stopped stopped) {
      return stopped.reason() == Stopped.Reason.HALT
          ? reply("note", "% The program has halted.")
          : error(stopped.location(), stopped.getMessage());
    } finally {
      host.endTurn();
    }
  }

  private static JsonObject error(@Nullable Location at, String message) {
    return reply(
        "error",
        at == null || ConsoleEngine.isOwn(at) ? message : at.fileAndLine() + ": " + message);
  }

  private static JsonObject reply(String kind, String text) {
    return new JsonObject().put("kind", kind).put("text", text);
  }
}
