package dev.tactic.agent;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;

/** Starts minds on a clock that the test sets, and keeps their trace. */
abstract class MindFixture {
  final List<TraceEvent> trace = new ArrayList<>();
  long now = 5;

  Mind start(Plan... plans) {
    Agent.Builder agent = Agent.named("test").expects("seen", 1);
    List.of(plans).forEach(agent::plan);
    return agent.build().start(() -> now, trace::add);
  }

  /** Runs the goal {@code go} to its end. */
  Mind pursue(Plan... plans) {
    Mind mind = start(plans);
    mind.adopt(Logic.atom("go"));
    assertThat(mind.run()).isEmpty();
    return mind;
  }

  <T> List<T> traced(Class<T> kind) {
    return trace.stream().filter(kind::isInstance).map(kind::cast).toList();
  }

  List<String> said() {
    return traced(TraceEvent.Said.class).stream().map(TraceEvent.Said::text).toList();
  }

  List<String> raised() {
    return traced(TraceEvent.Raised.class).stream().map(it -> it.event().toString()).toList();
  }

  @SuppressWarnings("DoNotCallSuggester") // It is a step that fails.
  static void crash(Scope scope) {
    throw new IllegalStateException("crash");
  }
}
