package dev.tactic.prolog.runtime;

import dev.tactic.prolog.Location;
import dev.tactic.prolog.PrologException;
import dev.tactic.prolog.Proof;
import dev.tactic.prolog.Query;
import dev.tactic.prolog.Rule;
import dev.tactic.prolog.Solution;
import dev.tactic.prolog.Stopped;
import dev.tactic.prolog.Term;
import dev.tactic.prolog.builtins.support.ErrorText;
import dev.tactic.prolog.data.Var;
import dev.tactic.prolog.database.Clause;
import dev.tactic.prolog.errors.CallSite;
import dev.tactic.prolog.errors.PrologError;
import dev.tactic.prolog.machine.Machine;
import dev.tactic.prolog.machine.ProofRecorder;
import dev.tactic.prolog.solver.GoalSearch;
import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;

/** A search, seen through Java's terms. */
final class OpenQuery implements Query {
  private static final int NODES_IN_A_PROOF_GOAL = 400;

  private final Machine machine;
  final GoalSearch search;
  private final Map<String, Var> variables;
  private final Function<Clause, Rule> rules;
  private boolean closed;

  OpenQuery(
      Machine machine,
      GoalSearch search,
      Map<String, Var> variables,
      Function<Clause, Rule> rules) {
    this.machine = machine;
    this.search = search;
    this.variables = variables;
    this.rules = rules;
  }

  @Override
  public Optional<Solution> next() {
    if (closed) {
      return Optional.empty();
    }
    try {
      if (search.next()) {
        // A global too large to keep must stop the query here, where its caller expects a stop.
        machine.store.publish();
        return Optional.of(solution());
      } else if (search.isPaused()) {
        return Optional.empty();
      }
    } catch (PrologError error) {
      CallSite site = error.site();
      Location location = site == null ? null : site.location();
      Term ball = new Exporter(Exporter::defaultName).term(error.term());
      PrologException exception =
          new PrologException(ball, ErrorText.describe(machine, error.term()), location);
      close();
      throw exception;
    } catch (Stopped stopped) {
      close();
      throw stopped;
    }
    close();
    return Optional.empty();
  }

  private Solution solution() {
    IdentityHashMap<Var, String> names = new IdentityHashMap<>(4);
    Exporter exporter =
        new Exporter(
            variable ->
                names.containsKey(variable) ? names.get(variable) : Exporter.defaultName(variable));
    for (Map.Entry<String, Var> variable : variables.entrySet()) {
      if (variable.getValue().deref() instanceof Var unbound) {
        names.putIfAbsent(unbound, variable.getKey());
      }
    }
    Map<String, Term> bindings = new LinkedHashMap<>();
    for (Map.Entry<String, Var> variable : variables.entrySet()) {
      bindings.put(variable.getKey(), exporter.term(variable.getValue()));
    }
    Clause watched = machine.recorder().watchedClause();
    List<ProofRecorder.Node> proved = machine.recorder().proofs();
    return new Solution(
        Collections.unmodifiableMap(bindings),
        watched == null ? null : rules.apply(watched),
        proved.isEmpty() ? List.of() : proofs(proved, new Exporter(variable -> "_")));
  }

  static List<Proof> proofs(List<ProofRecorder.Node> nodes, Exporter exporter) {
    List<Proof> proofs = new ArrayList<>();
    for (ProofRecorder.Node node : nodes) {
      Term goal = exporter.term(node.goal(), NODES_IN_A_PROOF_GOAL);
      proofs.add(
          new Proof(
              node.kind(),
              goal,
              node.location(),
              proofs(node.children(), exporter),
              node.shortened()));
    }
    return List.copyOf(proofs);
  }

  @Override
  public boolean mayHaveMore() {
    return !closed && search.mayHaveMore();
  }

  @Override
  public String answerText() {
    return AnswerText.of(machine, variables);
  }

  @Override
  public void close() {
    if (!closed) {
      closed = true;
      search.close(false);
      machine.end();
    }
  }

  /** Takes the query up again. The caller restores its search. */
  void reopen() {
    closed = false;
  }

  boolean isClosed() {
    return closed;
  }
}
