package dev.tactic.players.discovery;

import static dev.tactic.players.conventions.ClauseTerms.arguments;
import static dev.tactic.players.conventions.ClauseTerms.indicator;

import dev.tactic.prolog.Definition;
import dev.tactic.prolog.Engine;
import dev.tactic.prolog.Indicator;
import dev.tactic.prolog.Rule;
import dev.tactic.prolog.Term;
import dev.tactic.prolog.calls.CallGraph;
import dev.tactic.prolog.inspection.Inspector;
import dev.tactic.prolog.syntax.Spelling;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** What the text of a loaded program tells: who calls whom, its constants, and its state. */
final class ProgramOutline {
  /** Built-ins that listen to a person: at the keyboard, in an XPCE window or over HTTP. */
  private static final Set<String> LISTENERS =
      words(
          "read read_term readln get get0 get_char get_code get_byte get_single_char",
          "read_line_to_string read_line_to_codes read_string",
          "send new http_parameters http_read_json http_read_json_dict");

  private static final Set<String> OUTPUT =
      words("write writeln writeq print format writef tab put put_char print_message throw");

  private static final Set<String> GLOBAL_READERS = words("nb_getval b_getval nb_current");
  private static final Set<String> GLOBAL_WRITERS = words("nb_setval b_setval");

  private final Engine loaded;
  private final CallGraph graph;
  private final Set<Indicator> predicates;
  private final Set<Indicator> stored = new LinkedHashSet<>();
  private final Map<Indicator, List<Rule>> rules = new HashMap<>();
  private final Map<Indicator, Set<Indicator>> reach = new HashMap<>();
  private final Map<Indicator, List<Goals.Goal>> goals = new HashMap<>();

  ProgramOutline(Engine loaded) {
    this.loaded = loaded;
    graph = Inspector.callGraph(loaded);
    predicates = new LinkedHashSet<>(graph.predicates());
    for (Indicator predicate : predicates) {
      for (Goals.Goal goal : goals(predicate)) {
        Indicator callee = indicator(goal.term());
        Definition definition = loaded.definition(callee);
        boolean missing =
            !predicates.contains(callee)
                && definition.origin() == Definition.Origin.UNDEFINED
                && !LISTENERS.contains(callee.name());
        boolean changed = goal.use() == Goals.Use.ASSERTED || goal.use() == Goals.Use.RETRACTED;
        boolean empty = predicates.contains(callee) && rules(callee).isEmpty();
        if (callee.arity() > 0 && (missing || changed || empty || definition.dynamic())) {
          stored.add(callee);
        }
      }
    }
  }

  static Set<String> words(String... rows) {
    return Set.of(String.join(" ", rows).split(" ", -1));
  }

  /** The predicates that it defines, in the order of the text. */
  Set<Indicator> predicates() {
    return predicates;
  }

  boolean isOwn(Indicator predicate) {
    return predicates.contains(predicate) || stored.contains(predicate);
  }

  /** Whether its facts are meant to change, or to come from outside. */
  boolean isStored(Indicator predicate) {
    return stored.contains(predicate);
  }

  List<Rule> rules(Indicator predicate) {
    return predicates.contains(predicate)
        ? rules.computeIfAbsent(predicate, own -> Inspector.rules(loaded, own))
        : List.of();
  }

  /** The goals of all its clauses. */
  List<Goals.Goal> goals(Indicator predicate) {
    return goals.computeIfAbsent(
        predicate,
        absent -> rules(predicate).stream().flatMap(rule -> Goals.of(rule).stream()).toList());
  }

  /** What must stand before a goal to reach it: nothing, or its module and a colon. */
  String qualifier(Indicator predicate, Indicator user) {
    String module = Inspector.module(loaded, predicates.contains(predicate) ? predicate : user);
    return module.equals("user") ? "" : Goals.text(Term.atom(module)) + ":";
  }

  /** A predicate, and the program's predicates that it may call, directly or not. */
  Set<Indicator> reach(Indicator predicate) {
    Set<Indicator> reached = reach.get(predicate);
    if (reached == null) {
      Set<Indicator> callees = new LinkedHashSet<>(graph.reachableFrom(predicate));
      reached = new LinkedHashSet<>(List.of(predicate));
      reached.addAll(predicates.stream().filter(callees::contains).toList());
      reach.put(predicate, reached);
    }
    return reached;
  }

  /** A call that the caller may make to an unknown predicate, where it seems to mean this one. */
  Optional<Indicator> slipFor(Indicator meant, Indicator caller) {
    List<String> names = predicates.stream().map(Indicator::name).toList();
    return graph.calls().stream()
        .filter(call -> call.origin() == Definition.Origin.UNDEFINED)
        .filter(call -> reach(caller).contains(call.caller()))
        .filter(call -> !reach(meant).contains(call.caller()))
        .map(CallGraph.Call::callee)
        .filter(unknown -> !graph.changed().contains(unknown))
        .filter(
            unknown -> Spelling.nearest(unknown.name(), names).equals(Optional.of(meant.name())))
        .findFirst();
  }

  /** The predicates that may call this one, and that it never calls back. */
  List<Indicator> above(Indicator predicate) {
    return predicates.stream()
        .filter(other -> reach(other).contains(predicate) && !reach(predicate).contains(other))
        .toList();
  }

  boolean isRecursive(Indicator predicate) {
    return graph.callees(predicate).stream()
        .anyMatch(callee -> predicates.contains(callee) && reach(callee).contains(predicate));
  }

  /** Whether it may wait for a person, as a game's loop or a button's handler does. */
  boolean isFrontEnd(Indicator predicate) {
    return reach(predicate).stream().anyMatch(this::listens);
  }

  boolean listens(Indicator predicate) {
    return calls(predicate, LISTENERS);
  }

  /** Whether its own clauses call a built-in with one of these names. */
  boolean calls(Indicator predicate, Set<String> names) {
    return goals(predicate).stream()
        .map(goal -> indicator(goal.term()))
        .anyMatch(callee -> names.contains(callee.name()) && !isOwn(callee));
  }

  /** Whether its own clauses draw a random number. */
  boolean draws(Indicator predicate) {
    return terms(predicate).stream()
        .map(term -> indicator(term))
        .anyMatch(
            used ->
                !isOwn(used)
                    && ((used.name().startsWith("random") && used.arity() > 0)
                        || used.name().equals("random_float")
                        || used.name().equals("maybe")));
  }

  /** Every term in the arguments of its heads and goals, but for what it only prints. */
  List<Term> data(Indicator predicate) {
    List<Term> whole = new ArrayList<>();
    rules(predicate).forEach(rule -> whole.addAll(arguments(rule.head())));
    for (Goals.Goal goal : goals(predicate)) {
      if (!OUTPUT.contains(indicator(goal.term()).name())) {
        whole.addAll(arguments(goal.term()));
      }
    }
    return whole.stream().flatMap(term -> Goals.subterms(term).stream()).toList();
  }

  private List<Term> terms(Indicator predicate) {
    return goals(predicate).stream().flatMap(goal -> Goals.subterms(goal.term()).stream()).toList();
  }

  List<Term> constants(Indicator predicate) {
    return data(predicate).stream().filter(Goals::isConstant).toList();
  }

  /** The state that these predicates look at. */
  Set<Store> read(Set<Indicator> readers) {
    return stores(
        readers, Set.of(Goals.Use.CALLED, Goals.Use.SEARCHED, Goals.Use.RETRACTED), GLOBAL_READERS);
  }

  /** The state that these predicates add to. */
  Set<Store> written(Set<Indicator> writers) {
    return stores(writers, Set.of(Goals.Use.ASSERTED), GLOBAL_WRITERS);
  }

  private Set<Store> stores(Set<Indicator> users, Set<Goals.Use> uses, Set<String> builtIns) {
    Set<Store> stores = new LinkedHashSet<>();
    for (Indicator user : users) {
      for (Goals.Goal goal : goals(user)) {
        Indicator callee = indicator(goal.term());
        if (stored.contains(callee) && uses.contains(goal.use())) {
          stores.add(new Store(callee, false, qualifier(callee, user)));
        } else if (builtIns.contains(callee.name())
            && callee.arity() == 2
            && arguments(goal.term()).get(0) instanceof Term.Atom key) {
          stores.add(new Store(new Indicator(key.name(), 1), true, ""));
        }
      }
    }
    return Collections.unmodifiableSet(stores);
  }
}
