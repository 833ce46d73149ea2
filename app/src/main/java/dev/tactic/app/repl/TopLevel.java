package dev.tactic.app.repl;

import dev.tactic.app.terminal.Console;
import dev.tactic.app.terminal.ExitStatus;
import dev.tactic.players.console.ConsoleEngine;
import dev.tactic.prolog.Diagnostic;
import dev.tactic.prolog.Engine;
import dev.tactic.prolog.Location;
import dev.tactic.prolog.PrologException;
import dev.tactic.prolog.Query;
import dev.tactic.prolog.Source;
import dev.tactic.prolog.Stopped;
import dev.tactic.prolog.inspection.Inspector;
import dev.tactic.views.text.PlainText;
import dev.tactic.views.text.Style;
import dev.tactic.views.text.StyledLine;
import java.util.Optional;
import java.util.function.IntSupplier;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Loads files and answers queries. Only {@code halt} gets out of it, as a {@link Stopped}. */
final class TopLevel {
  /** As in {@code ?- }, and SWI-Prolog's {@code [trace] 2 ?- }. */
  private static final Pattern PROMPT =
      Pattern.compile("^(\\[(trace|debug)]\\s*)?(\\d+\\s+)?\\?-\\s*");

  private final Console console;
  private final Screen screen;
  private final Keyboard keyboard;
  private final PersonHost host;
  private final Engine engine;

  TopLevel(Console console, Screen screen, Keyboard keyboard, PersonHost host, Engine engine) {
    this.console = console;
    this.screen = screen;
    this.keyboard = keyboard;
    this.host = host;
    this.engine = engine;
    keyboard.onInterrupt(host::interrupt);
  }

  /** Consults a source, and returns an exit status. The host prints what is reported. */
  int load(Source source) {
    return guarded(
        "",
        () ->
            engine.load(source).stream().anyMatch(Diagnostic::isError)
                ? ExitStatus.ERROR
                : ExitStatus.SUCCESS);
  }

  /** Runs a goal once without showing its answer, and returns an exit status. */
  int runGoal(String goal) {
    return guarded(
        goal,
        () -> {
          try (Query query = engine.query(withoutPreamble(goal + "\n"))) {
            if (query.next().isPresent()) {
              return ExitStatus.SUCCESS;
            }
          }
          screen.flush();
          console.note("The goal failed: " + goal);
          return ExitStatus.REFUTED;
        });
  }

  /** Answers queries until the input ends. */
  void converse() {
    screen.endLine();
    for (Optional<String> query = read(); query.isPresent(); query = read()) {
      String text = query.get();
      guarded(text, () -> answer(text));
      screen.endLine();
      screen.print("\n");
      screen.flush();
    }
  }

  private Optional<String> read() {
    String text = "";
    while (true) {
      Optional<String> line;
      try {
        line = keyboard.queryLine(Inspector.debugMode(engine) + "?- ", !text.isEmpty());
      } catch (Stopped interrupted) {
        text = "";
        continue;
      }
      if (line.isEmpty()) {
        // The last query needs no full stop.
        return text.isEmpty() ? Optional.empty() : Optional.of(text);
      }
      text = withoutPreamble(text + line.get() + "\n");
      int end = engine.endOfClause(text);
      if (end >= 0) {
        keyboard.unread(text.substring(end).replaceFirst("^\\s*%.*", "").strip());
        return Optional.of(text.substring(0, end));
      }
    }
  }

  /** Drops comments, and the prompt that comes with a query pasted from a transcript. */
  private static String withoutPreamble(String line) {
    String text = line.stripLeading();
    while (text.startsWith("%") || (text.startsWith("/*") && text.indexOf("*/", 2) > 0)) {
      int end = text.startsWith("%") ? text.indexOf('\n') + 1 : text.indexOf("*/", 2) + 2;
      text = text.substring(end).stripLeading();
    }
    return PROMPT.matcher(text).replaceFirst("");
  }

  private int answer(String text) {
    try (Query query = engine.query(text)) {
      while (query.next().isPresent()) {
        screen.endLine();
        screen.print(PlainText.of(query.answerText()));
        screen.flush();
        if (!query.mayHaveMore() || !keyboard.wantsMore()) {
          screen.print(".\n");
          return ExitStatus.SUCCESS;
        }
        screen.print(" ;\n");
      }
    }
    screen.endLine();
    screen.print("false.\n");
    return ExitStatus.REFUTED;
  }

  private int guarded(String typed, IntSupplier work) {
    host.begin(typed);
    try {
      return work.getAsInt();
    } catch (PrologException error) {
      complain(error.location(), error.getMessage());
    } catch (Stopped stop) {
      if (stop.reason() == Stopped.Reason.HALT) {
        throw stop;
      } else if (stop.reason() == Stopped.Reason.INTERRUPTED) {
        screen.endLine();
        // A terminal has echoed ^C, unless the tracer took the key.
        boolean echoed = host.interrupted() && console.terminals().input();
        console.note(echoed ? " Interrupted." : "Interrupted.");
      } else {
        complain(stop.location(), stop.getMessage());
      }
    }
    return ExitStatus.ERROR;
  }

  private void complain(@Nullable Location place, String message) {
    screen.endLine();
    console.note(
        StyledLine.of(Style.STRONG, place == null || ConsoleEngine.isOwn(place) ? "" : place + ": ")
            .add(Style.BAD, "error: ")
            .add(message));
  }
}
