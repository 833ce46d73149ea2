package dev.tactic.prolog.runtime;

import dev.tactic.prolog.Definition;
import dev.tactic.prolog.Definition.Origin;
import dev.tactic.prolog.Diagnostic;
import dev.tactic.prolog.Engine;
import dev.tactic.prolog.Host;
import dev.tactic.prolog.Indicator;
import dev.tactic.prolog.JavaPredicate;
import dev.tactic.prolog.Location;
import dev.tactic.prolog.PrologException;
import dev.tactic.prolog.Query;
import dev.tactic.prolog.Rule;
import dev.tactic.prolog.Snapshot;
import dev.tactic.prolog.Source;
import dev.tactic.prolog.Term;
import dev.tactic.prolog.builtins.StandardLibrary;
import dev.tactic.prolog.builtins.debugging.Tracer;
import dev.tactic.prolog.builtins.loading.ClauseLoader;
import dev.tactic.prolog.builtins.loading.Loader;
import dev.tactic.prolog.builtins.support.Refusals;
import dev.tactic.prolog.data.Atom;
import dev.tactic.prolog.data.HeapTerm;
import dev.tactic.prolog.data.Var;
import dev.tactic.prolog.database.Clause;
import dev.tactic.prolog.database.ClauseBodies;
import dev.tactic.prolog.database.Database;
import dev.tactic.prolog.database.Module;
import dev.tactic.prolog.database.Predicate;
import dev.tactic.prolog.database.PredicateProperties.Flag;
import dev.tactic.prolog.database.Snapshots;
import dev.tactic.prolog.errors.PrologError;
import dev.tactic.prolog.machine.Machine;
import dev.tactic.prolog.machine.QualifiedTerm;
import dev.tactic.prolog.solver.GoalSearch;
import dev.tactic.prolog.syntax.ReadTerm;
import dev.tactic.prolog.syntax.SyntaxError;
import dev.tactic.prolog.syntax.TermReader;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The engine: one {@link Machine} behind the public interface. */
public final class RunningEngine implements Engine {
  private static final int CACHE_SIZE = 4096;

  final Machine machine;
  private final Database database;
  private final Snapshots snapshots;

  /** The set-up that no snapshot holds, to repeat for a copy. */
  private final List<Consumer<Engine>> setUp = new ArrayList<>();

  /** Boards are supplied again and again from the same few terms. */
  private final IdentityHashMap<Term, Clause> suppliedFacts = new IdentityHashMap<>();

  private final IdentityHashMap<Clause, Rule> rules = new IdentityHashMap<>();

  /** The modules of the sources that the host loaded. */
  private final List<String> moduleFiles = new ArrayList<>();

  private @Nullable Query open;

  public RunningEngine(Host host) {
    machine = new Machine(host, new StandardLibrary());
    database = machine.database;
    snapshots = new Snapshots(database, machine.store);
  }

  /** Has a clause count as hot after this many runs, so that a test can reach generated code. */
  public void setHotThreshold(int runs) {
    machine.hotCode.setThreshold(runs);
  }

  /** For the tools that read or drive the machine themselves. It closes the open query. */
  public Machine machine() {
    closeQuery();
    return machine;
  }

  @Override
  public void forbid(List<Indicator> predicates, Set<String> trustedFiles) {
    setUp.add(engine -> engine.forbid(predicates, trustedFiles));
    machine.forbidden.add(predicates, trustedFiles);
    database.relink();
  }

  @Override
  public Engine copy(Host host) {
    RunningEngine copy = new RunningEngine(host);
    for (Consumer<Engine> step : setUp) {
      step.accept(copy);
    }
    if (machine.expectsSetarg()) {
      copy.machine.expectSetarg();
    }
    copy.machine.depthLimit.expected = machine.depthLimit.expected;
    copy.moduleFiles.addAll(moduleFiles);
    for (Module module : database.modules()) {
      for (Predicate predicate : module.predicates()) {
        if (database.isSupplied(predicate)) {
          Module same = copy.database.programModule(module.name.name);
          copy.database.supply(
              same.predicate(predicate.name, predicate.arity), predicate.clauses());
        }
      }
    }
    copy.restore(snapshot());
    return copy;
  }

  @Override
  public List<Diagnostic> load(Source source) {
    return load(source, false);
  }

  @Override
  public void provide(Source source) {
    for (Diagnostic diagnostic : load(source, true)) {
      if (diagnostic.isError()) {
        throw new IllegalArgumentException(diagnostic.toString());
      }
    }
  }

  private List<Diagnostic> load(Source source, boolean provided) {
    begin(false);
    try {
      Loader.Result result = Loader.loadForHost(machine, source, provided);
      if (result.module() != database.user) {
        moduleFiles.add(result.module().name.name);
      }
      return result.diagnostics();
    } finally {
      machine.end();
    }
  }

  @Override
  public void addLibrary(String name, Source source) {
    setUp.add(engine -> engine.addLibrary(name, source));
    database.library.add(source);
  }

  @Override
  public void define(Indicator predicate, JavaPredicate implementation) {
    setUp.add(engine -> engine.define(predicate, implementation));
    database.library.define(predicate.name(), predicate.arity(), new JavaCall(implementation));
  }

  @Override
  public void watch(Indicator indicator) {
    setUp.add(engine -> engine.watch(indicator));
    database.watch(predicate(indicator));
    database.watch(resolve(indicator));
  }

  @Override
  public void add(Rule rule) {
    closeQuery();
    Clause clause = clause(rule);
    Predicate predicate = new QualifiedTerm(database.user, clause.head()).own();
    if (!predicate.isDefined()) {
      database.declare(predicate, predicate.traits().with(Flag.DEFINED).with(Flag.DYNAMIC));
    }
    database.add(predicate, clause, true);
  }

  @Override
  public void supply(Indicator predicate, List<? extends Term> facts) {
    closeQuery();
    if (suppliedFacts.size() > CACHE_SIZE) {
      suppliedFacts.clear();
    }
    Predicate supplied = predicate(predicate);
    List<Clause> clauses = new ArrayList<>(facts.size());
    for (Term fact : facts) {
      Clause clause = suppliedFacts.get(fact);
      if (clause == null) {
        clause = clause(Rule.fact(fact));
        suppliedFacts.put(fact, clause);
      }
      QualifiedTerm head = new QualifiedTerm(database.user, clause.head());
      if (head.arity() != supplied.arity || !head.name().equals(supplied.name)) {
        throw new IllegalArgumentException(fact + " is not a fact of " + predicate);
      }
      clauses.add(clause);
    }
    database.supply(supplied, clauses);
    // A program that is a module may declare its input itself, which would hide that of user.
    for (String name : moduleFiles) {
      Predicate own = database.programModule(name).find(supplied.name, supplied.arity);
      if (own != null && (own.isDefined() || database.isSupplied(own))) {
        database.supply(own, clauses);
      }
    }
  }

  private Clause clause(Rule rule) {
    Importer importer = new Importer(machine::fresh);
    try {
      HeapTerm head = QualifiedTerm.of(machine, database.user, importer.value(rule.head())).term();
      HeapTerm body = ClauseBodies.normalize(importer.value(rule.body()), null);
      return new Clause(
          head, body, new Clause.Origin(rule.location(), importer.variables, Map.of()), null);
    } catch (PrologError error) {
      throw new IllegalArgumentException(
          rule.head() + " :- " + rule.body() + " is not a clause", error);
    }
  }

  @Override
  public Definition definition(Indicator indicator) {
    Predicate predicate = resolve(indicator);
    if (!predicate.isDefined() || predicate.module.library) {
      boolean callable = predicate.isDefined() && !machine.forbidden.covers(predicate);
      return new Definition(callable ? Origin.LIBRARY : Origin.UNDEFINED, false, false, List.of());
    }
    List<Rule> written = new ArrayList<>();
    for (Clause clause : predicate.clauses()) {
      written.add(rule(clause));
    }
    boolean plain =
        predicate.module == database.user
            && !predicate.is(Flag.TABLED)
            && predicate.traits().goalArguments().isEmpty();
    Origin origin = predicate.is(Flag.PROVIDED) ? Origin.PROVIDED : Origin.PROGRAM;
    return new Definition(origin, predicate.is(Flag.DYNAMIC), plain, List.copyOf(written));
  }

  /** A stored clause as Java's terms. */
  public Rule rule(Clause clause) {
    Rule rule = rules.get(clause);
    if (rule == null) {
      if (rules.size() > CACHE_SIZE) {
        rules.clear();
      }
      rule = Exporter.rule(clause);
      rules.put(clause, rule);
    }
    return rule;
  }

  @Override
  public Query query(Term goal) {
    return start(goal, false);
  }

  @Override
  public Query prove(Term goal) {
    return start(goal, true);
  }

  @Override
  public Query prove(Term goal, int levels) {
    Query query = prove(goal);
    machine.recorder.limitDepth(levels);
    return query;
  }

  private Query start(Term goal, boolean recordsProofs) {
    begin(recordsProofs);
    Importer importer = new Importer(machine::fresh);
    return open(search(importer.value(goal)), importer.variables);
  }

  @Override
  public Query query(Term goal, int fromRule, int toRule) {
    begin(false);
    Importer importer = new Importer(machine::fresh);
    QualifiedTerm call = new QualifiedTerm(database.user, importer.value(goal));
    return open(GoalSearch.ofClauses(machine, call, fromRule, toRule), importer.variables);
  }

  @Override
  public Query query(String goal) {
    return start(goal, false);
  }

  Query start(String goal, boolean recordsProofs) {
    begin(recordsProofs);
    try {
      TermReader reader = new TermReader("query", goal, machine::fresh);
      ReadTerm read = reader.nextWithOptionalStop(machine.dialect());
      if (read == null) {
        throw syntaxError(Term.atom("end_of_file"), "the query is empty", null);
      }
      ReadTerm extra = reader.nextWithOptionalStop(machine.dialect());
      if (extra != null) {
        throw syntaxError(
            Term.atom("end_of_clause_expected"), "text follows the full stop", extra.location());
      }
      if (read.unsupported() != null) {
        machine.end();
        throw Refusals.lacking(read.unsupported());
      }
      ClauseLoader.noticeNames(machine, database.user, read);
      return open(search(read.term()), read.variables());
    } catch (SyntaxError error) {
      throw syntaxError(
          new Exporter(Exporter::defaultName).term(error.kind()),
          error.getMessage(),
          error.location());
    }
  }

  private PrologException syntaxError(Term kind, String message, @Nullable Location location) {
    machine.end();
    Term ball = Term.of("error", Term.of("syntax_error", kind), Term.variable("_"));
    return new PrologException(ball, "syntax error: " + message, location);
  }

  private GoalSearch search(HeapTerm goal) {
    return new GoalSearch(machine, database.user, Tracer.goalFor(machine, database.user, goal));
  }

  private void begin(boolean recordsProofs) {
    closeQuery();
    machine.begin(recordsProofs);
  }

  private Query open(GoalSearch search, Map<String, Var> variables) {
    open = new OpenQuery(machine, search, variables, this::rule);
    return open;
  }

  /** Makes an earlier query the open one again, on the database that it had. */
  void reopen(OpenQuery query, Snapshot state, boolean recordsProofs) {
    restore(state);
    machine.begin(recordsProofs);
    query.reopen();
    open = query;
  }

  private void closeQuery() {
    if (open != null) {
      open.close();
      open = null;
    }
  }

  @Override
  public int endOfClause(String text) {
    return TermReader.endOfClause(text);
  }

  @Override
  public long inferences() {
    return machine.meter.used();
  }

  @Override
  public long inferencesSaved() {
    return machine.meter.skipped();
  }

  @Override
  public Snapshot snapshot() {
    return snapshots.take();
  }

  @Override
  public void restore(Snapshot snapshot) {
    closeQuery();
    snapshots.restore(snapshot);
  }

  private Predicate predicate(Indicator indicator) {
    return database.user.predicate(Atom.of(indicator.name()), indicator.arity());
  }

  private Predicate resolve(Indicator indicator) {
    return database.resolve(database.user, Atom.of(indicator.name()), indicator.arity());
  }
}
