package dev.tactic.agent;

import dev.tactic.prolog.Term;
import java.util.function.Consumer;
import java.util.function.ToLongFunction;

/** What an intention does in one cycle. */
sealed interface Step {
  /** The step for a person, with the plan's bindings filled in. */
  String text(Scope scope);

  record Run(String name, Consumer<Scope> action) implements Step {
    @Override
    public String text(Scope scope) {
      return name;
    }
  }

  record Achieve(Term goal) implements Step {
    @Override
    public String text(Scope scope) {
      return "!" + scope.value(goal);
    }
  }

  record Wait(ToLongFunction<Scope> millis) implements Step {
    @Override
    public String text(Scope scope) {
      return "wait";
    }
  }
}
