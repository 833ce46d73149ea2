package dev.tactic.web.worker;

import dev.tactic.prolog.Debugger;
import dev.tactic.prolog.Location;
import dev.tactic.views.json.JsonObject;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * Follows one run through all the steps that the user has taken so far, and ends it at the port
 * that the last one leads to. A worker cannot wait for a click, so each step is a new run.
 */
final class Stepper implements Debugger {
  private static final int MOST_CALLERS = 100;

  /** Each is {@code in}, {@code over}, {@code out} or {@code go}, with the breakpoints of a go. */
  private final List<List<String>> steps = new ArrayList<>();

  private int taken;
  private List<String> breakpoints = List.of();
  private boolean running;
  private boolean justEntered;
  private int lastDepth;
  private @Nullable JsonObject halt;

  /** Takes one step a line, with a tab before each breakpoint. */
  Stepper(String steps) {
    PageArguments.split(steps, "\n")
        .forEach(step -> this.steps.add(PageArguments.split(step, "\t")));
  }

  /** The port that the steps lead to; null if the run ended first. */
  @Nullable JsonObject halt() {
    return halt;
  }

  @Override
  public boolean tracesAll() {
    return true;
  }

  @Override
  public Action at(Port port, Activation goal, boolean leashed) {
    boolean halts = !running || isAtBreakpoint(port, goal);
    justEntered = port == Port.CALL || port == Port.REDO;
    lastDepth = goal.depth();
    if (halt != null) {
      return Action.ABORT;
    } else if (!halts) {
      return breakpoints.isEmpty() ? Action.SKIP : Action.CREEP;
    } else if (taken == steps.size()) {
      halt = describe(port, goal);
      return Action.ABORT;
    }
    List<String> step = steps.get(taken++);
    running = step.get(0).equals("go");
    breakpoints = step.subList(1, step.size());
    return switch (step.get(0)) {
      case "in", "go" -> Action.CREEP;
      case "over" -> Action.SKIP;
      case "out" -> Action.UP;
      default -> throw new IllegalArgumentException("Unknown step: " + step.get(0));
    };
  }

  /**
   * A breakpoint holds for a goal on its line, and for a clause whose head there has just matched.
   */
  private boolean isAtBreakpoint(Port port, Activation goal) {
    Activation caller = goal.caller();
    if (port == Port.CALL) {
      boolean firstInBody = justEntered && caller != null && caller.depth() == lastDepth;
      return isMarked(goal.callSite())
          || (firstInBody && caller != null && isMarked(caller.clause()));
    }
    return port == Port.EXIT && justEntered && goal.depth() == lastDepth && isMarked(goal.clause());
  }

  private boolean isMarked(@Nullable Location place) {
    return place != null && breakpoints.contains(place.fileAndLine());
  }

  private static JsonObject describe(Port port, Activation goal) {
    Activation scope = goal;
    while (scope != null && scope.clause() == null) {
      scope = scope.caller();
    }
    List<JsonObject> bindings = new ArrayList<>();
    if (scope != null) {
      scope
          .bindings()
          .forEach(
              (name, value) ->
                  bindings.add(new JsonObject().put("name", name).put("value", value)));
    }
    List<JsonObject> stack = new ArrayList<>();
    Activation callee = goal;
    for (Activation caller = goal.caller();
        caller != null && stack.size() < MOST_CALLERS;
        caller = caller.caller()) {
      stack.add(new JsonObject().put("goal", caller.goal()).source(callee.callSite()));
      callee = caller;
    }
    return new JsonObject()
        .put("kind", port.name().toLowerCase(Locale.ROOT))
        .put("goal", goal.goal())
        .source(goal.clause() == null ? goal.callSite() : goal.clause())
        .put("bindings", bindings)
        .put("stack", stack);
  }
}
