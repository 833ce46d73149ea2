package dev.tactic.app.repl;

import dev.tactic.app.terminal.Console;
import dev.tactic.prolog.Debugger;
import dev.tactic.prolog.Location;
import dev.tactic.prolog.Stopped;
import dev.tactic.prolog.builtins.debugging.Tracer;
import dev.tactic.views.text.PlainText;
import dev.tactic.views.text.Style;
import dev.tactic.views.text.StyledLine;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Shows the tracer's ports on standard error, and takes SWI-Prolog's keys. */
final class KeyDebugger implements Debugger {
  private static final int MOST_GOALS = 20;
  private static final String HELP =
      """
      c, Enter, space  creep to the next port    | s  skip over this goal
      l                leap to a spy point       | u  up: finish the caller
      r                retry this goal           | f  make this goal fail
      n                no debug: run to the end  | a  abort the query
      +                set a spy point           | -  remove the spy point
      g                goals that led here       | v  variables of this clause
      e                exit                      | h  this help
      """;

  private final Console console;
  private final Screen screen;
  private final Keyboard keyboard;

  KeyDebugger(Console console, Screen screen, Keyboard keyboard) {
    this.console = console;
    this.screen = screen;
    this.keyboard = keyboard;
  }

  @Override
  public Action at(Port port, Activation goal, boolean leashed) {
    Action action = null;
    while (action == null) {
      screen.endLine();
      console.writeError(line(port, goal) + (leashed ? " ? " : "\n"));
      action = leashed ? obey(keyboard.traceKey(), goal) : Action.CREEP;
    }
    return action;
  }

  private String line(Port port, Activation goal) {
    String line = PlainText.line(Tracer.line(port, goal));
    int colon = line.indexOf(':');
    Style style =
        switch (port) {
          case CALL, EXIT -> Style.GOOD;
          case REDO -> Style.DOUBT;
          case FAIL, EXCEPTION -> Style.BAD;
        };
    return StyledLine.of(style, line.substring(0, colon + 1))
        .add(line.substring(colon + 1))
        .render(console.colours() && console.terminals().error());
  }

  /** Null for a key that stays at the port. */
  private @Nullable Action obey(char key, Activation goal) {
    return switch (key) {
      case 'c', ' ', '\r', '\n' -> echo("creep", Action.CREEP);
      case 's' -> echo("skip", Action.SKIP);
      case 'u' -> echo("up", Action.UP);
      case 'l' -> echo("leap", Action.LEAP);
      case 'n' -> echo("no debug", Action.NODEBUG);
      case 'r' -> echo("retry", Action.RETRY);
      case 'f' -> echo("fail", Action.FAIL);
      case 'a' -> echo("abort", Action.ABORT);
      case 'e' -> {
        console.note("exit");
        throw new Stopped(Stopped.Reason.HALT, "the person left");
      }
      case '+', '-' -> {
        goal.spy(key == '+');
        yield echo((key == '+' ? "spy " : "no spy ") + goal.predicate(), null);
      }
      case 'g' -> echo("goals" + callers(goal), null);
      case 'v' -> echo("variables" + variables(goal), null);
      case 'h', '?' -> echo("help\n" + HELP.stripTrailing(), null);
      default -> echo("Unknown option (h for help)", null);
    };
  }

  private @Nullable Action echo(String text, @Nullable Action action) {
    text.lines().forEach(console::note);
    return action;
  }

  private static String callers(Activation goal) {
    StringBuilder text = new StringBuilder();
    Activation each = goal;
    for (int shown = 0; each != null && shown < MOST_GOALS; shown++, each = each.caller()) {
      Location place = each.callSite();
      text.append("\n     [" + Tracer.shownDepth(each) + "] " + each.goal())
          .append(place == null ? "" : " at " + place.fileAndLine());
    }
    return text + (each == null ? "" : "\n     ...");
  }

  /** Those of the clause in which the goal is written. */
  private static String variables(Activation goal) {
    Activation owner = goal.caller();
    while (owner != null && owner.isMeta()) {
      owner = owner.caller();
    }
    StringBuilder text = new StringBuilder();
    Map<String, String> bindings = owner == null ? Map.of() : owner.bindings();
    bindings.forEach((name, value) -> text.append("\n     " + name + " = " + value));
    return text.toString();
  }
}
