package dev.tactic.web.worker;

import dev.tactic.game.Board;
import dev.tactic.players.Program;
import dev.tactic.players.console.ConsoleEngine;
import dev.tactic.players.console.ConsolePosition;
import dev.tactic.prolog.Diagnostic;
import dev.tactic.prolog.Engine;
import dev.tactic.prolog.Location;
import dev.tactic.prolog.PrologException;
import dev.tactic.prolog.Snapshot;
import dev.tactic.prolog.Source;
import dev.tactic.prolog.Stopped;
import dev.tactic.prolog.runtime.PausingQuery;
import dev.tactic.prolog.syntax.TermReader;
import dev.tactic.views.json.JsonObject;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * The query console: a top level over the editor's program. A query that reads waits for a line.
 */
final class ConsoleSession {
  private final ConsoleHost host;
  private final Engine engine;
  private final long errors;
  private final Board board;
  private @Nullable PausingQuery query;
  private @Nullable Snapshot loaded;

  /**
   * Loads a program, and shows it a position.
   *
   * @param marks those of the position; empty to keep the one that the program sets up itself
   */
  ConsoleSession(Program program, Board board, String marks, Consumer<String> output) {
    this.board = board;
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
    if (!marks.isEmpty() && position().isPresent()) {
      ConsolePosition.of(board, marks).showTo(engine);
    }
    // On 3x3 an empty board goes without saying, and a program's own game may want board/1 for
    // itself.
    position()
        .filter(own -> !own.equals(ConsolePosition.of(Board.square(3), "")))
        .ifPresent(own -> own.keepIn(engine));
    // A game that a directive starts is ended at its first prompt, which nobody could answer.
    host.endLoading(found.stream().noneMatch(problem -> problem.stop() == Stopped.Reason.INPUT));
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
    // Several queries are stepped through as one.
    JsonObject reply =
        open(
            queries(text).stream()
                .map(each -> each.replaceFirst("\\.$", ""))
                .collect(Collectors.joining(", ")));
    for (String line : typed) {
      if (query != null && stepper.halt() == null && query.isWaiting()) {
        host.print(line + "\n");
        reply = type(line);
      }
    }
    return reply;
  }

  JsonObject loading() {
    return new JsonObject().put("errors", errors).put("position", describePosition());
  }

  /** Splits what was entered after its first query. */
  static JsonObject split(String entered) {
    List<String> queries = queries(entered);
    return new JsonObject()
        .put("query", queries.isEmpty() ? "" : queries.get(0))
        .put("rest", queries.stream().skip(1).collect(Collectors.joining(" ")));
  }

  /** Without the prompts and the closing comment that may have been pasted with them. */
  private static List<String> queries(String entered) {
    List<String> queries = new ArrayList<>();
    for (String rest = entered.strip(); !rest.isEmpty() && !rest.startsWith("%"); ) {
      rest = rest.startsWith("?-") ? rest.substring(2) : rest;
      int end = TermReader.endOfClause(rest + "\n");
      end = end < 0 ? rest.length() : Math.min(end, rest.length());
      queries.add(rest.substring(0, end).strip());
      rest = rest.substring(end).strip();
    }
    return queries;
  }

  JsonObject ask(String text) {
    // An earlier query may have asserted a mark, and put/3 must find it on the board.
    position().filter(now -> (now.x() | now.o()) != 0).ifPresent(now -> now.keepIn(engine));
    return open(text);
  }

  private Optional<ConsolePosition> position() {
    return ConsolePosition.in(engine, board);
  }

  /** Null where the program keeps a board of its own kind. */
  @Nullable JsonObject describePosition() {
    return position()
        .map(
            now ->
                new JsonObject()
                    .put("board", Roster.describe(now.board()))
                    .put("marks", now.marks()))
        .orElse(null);
  }

  private JsonObject open(String text) {
    try {
      query = PausingQuery.open(engine, text);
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

  private JsonObject error(@Nullable Location at, String message) {
    return reply(
        "error",
        at == null || ConsoleEngine.isOwn(at) ? message : at.fileAndLine() + ": " + message);
  }

  private JsonObject reply(String kind, String text) {
    return new JsonObject().put("kind", kind).put("text", text).put("position", describePosition());
  }
}
