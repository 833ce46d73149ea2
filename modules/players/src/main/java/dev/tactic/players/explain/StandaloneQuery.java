package dev.tactic.players.explain;

import dev.tactic.players.seats.ScratchEngine;
import dev.tactic.players.spelling.BoardLayout;
import dev.tactic.prolog.Definition;
import dev.tactic.prolog.Indicator;
import dev.tactic.prolog.Location;
import dev.tactic.prolog.Source;
import dev.tactic.prolog.Term;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Writes the query that makes a move again in a plain SWI-Prolog that has loaded the program. */
public final class StandaloneQuery {
  /** Nobody would paste more, and a large board's lines take more. */
  private static final int LONGEST = 1_000;

  private static final String ALIGNED =
      "assertz((aligned(A) :- line(L), findall(cell(R,C,M), (member(R-C,L), cell(R,C,M)), A)))";

  private StandaloneQuery() {}

  /** With its full stop. Null where no short query would do. */
  public static @Nullable String of(ProgramProbe probe) {
    List<String> goals = new ArrayList<>();
    Term call = ownCall(probe, goals);
    // An agent in Java has no file for SWI-Prolog to load.
    if (call == null || !probe.call().loaded().program().source().origins().isEmpty()) {
      return null;
    }
    List<BoardLayout.FactKind> kinds = probe.call().spelling().kinds();
    if (probe.call().givesReasons()) {
      addBeliefs(goals, probe);
    } else if (!kinds.isEmpty()) {
      List<Indicator> stores = kinds.stream().map(kind -> kind.pattern().indicator()).toList();
      goals.add("dynamic(" + stores.toString().replace(" ", "") + ")");
      kinds.forEach(kind -> goals.add("retractall(" + kind.any() + ")"));
      addFacts(goals, probe, stores);
    }
    goals.add(call.toString());
    String query = String.join(", ", goals) + ".";
    return query.length() > LONGEST ? null : query;
  }

  /**
   * The entry; or behind an adapter, the first call of the program's own, with the goals that set
   * it up.
   */
  private static @Nullable Term ownCall(ProgramProbe probe, List<String> setUp) {
    List<String> adapters =
        probe.call().loaded().program().adapters().stream().map(Source::name).toList();
    if (adapters.isEmpty()) {
      return probe.entry();
    }
    List<Term> before = new ArrayList<>();
    for (SpeltGoal step : SpeltGoal.through(probe, probe.chooser().rules().get(0))) {
      Location place = step.clause().location();
      if (step.isHead() && place != null && !adapters.contains(place.file())) {
        ScratchEngine.Trial trial = probe.solve(before, NearMissSearch.INFERENCES_PER_EXPERIMENT);
        if (!trial.succeeded()) {
          return null;
        }
        Term call = GoalText.spelt(step.goal().args().get(0), trial.bindings());
        // An adapter may have put the position, or the state of a game, where the call does not
        // show it.
        if (!probe.leftNoTrace()) {
          probe
              .model()
              .read(probe.model().reach(call.indicator()))
              .forEach(store -> setUp.addAll(store.restoring(probe.engine())));
        }
        return call;
      }
      before.add(step.goal());
    }
    return null;
  }

  /** Replaces those of the game's beliefs that the program uses. */
  private static void addBeliefs(List<String> goals, ProgramProbe probe) {
    List<Indicator> beliefs = new ArrayList<>();
    boolean aligned = false;
    for (Indicator predicate : probe.model().graph().reachableFrom(probe.call().predicate())) {
      Definition definition = probe.definition(predicate);
      boolean provided = definition.origin() == Definition.Origin.PROVIDED;
      if (provided && predicate.name().equals("aligned")) {
        aligned = true;
      } else if (provided
          || (definition.dynamic()
              && !definition.rules().isEmpty()
              && definition.rules().get(0).location() == null)) {
        beliefs.add(predicate);
      }
    }
    Indicator line = new Indicator("line", 1);
    if (aligned && !beliefs.contains(line)) {
      beliefs.add(line);
    }
    goals.add("maplist(abolish, " + beliefs.toString().replace(" ", "") + ")");
    addFacts(goals, probe, beliefs);
    if (aligned) {
      goals.add(ALIGNED);
    }
  }

  private static void addFacts(List<String> goals, ProgramProbe probe, List<Indicator> predicates) {
    List<Term> facts = new ArrayList<>();
    for (Indicator predicate : predicates) {
      probe.definition(predicate).rules().forEach(fact -> facts.add(fact.head()));
    }
    if (!facts.isEmpty()) {
      goals.add("maplist(assertz, " + Term.list(facts) + ")");
    }
  }
}
