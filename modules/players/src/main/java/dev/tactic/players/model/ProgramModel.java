package dev.tactic.players.model;

import dev.tactic.prolog.Definition;
import dev.tactic.prolog.Engine;
import dev.tactic.prolog.Indicator;
import dev.tactic.prolog.Location;
import dev.tactic.prolog.Rule;
import dev.tactic.prolog.Term;
import dev.tactic.prolog.calls.CallGraph;
import dev.tactic.prolog.inspection.Inspector;
import dev.tactic.prolog.syntax.Spelling;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What the text of a loaded program tells: who calls whom, where it reads and prints, its constants
 * and its state. It serves one thread at a time.
 */
public final class ProgramModel {
  private final CallGraph graph;
  private final Set<Indicator> predicates;
  private final Set<Indicator> stored = new LinkedHashSet<>();
  private final Set<Indicator> fixed = new HashSet<>();
  private final Map<Indicator, List<Rule>> rules = new HashMap<>();
  private final Map<Indicator, String> modules = new HashMap<>();
  private @Nullable Reachability reachability;
  private @Nullable Set<Indicator> frontEnds;
  private final Map<Indicator, List<Goals.Goal>> goals = new HashMap<>();
  private final Map<Indicator, List<Term>> data = new HashMap<>();
  private @Nullable CallSites sites;
  private @Nullable TypeInference types;
  private @Nullable List<Indicator> reading;

  public ProgramModel(Engine loaded) {
    graph = Inspector.callGraph(loaded);
    predicates = new LinkedHashSet<>(graph.predicates());
    for (Indicator predicate : predicates) {
      rules.put(predicate, Inspector.rules(loaded, predicate));
      modules.put(predicate, Inspector.module(loaded, predicate));
    }
    Map<Indicator, Definition> definitions = new HashMap<>();
    for (Indicator predicate : predicates) {
      Definition own = definitions.computeIfAbsent(predicate, loaded::definition);
      if (own.plain() && !own.dynamic() && !own.rules().isEmpty()) {
        fixed.add(predicate);
      }
      for (Goals.Goal goal : goals(predicate)) {
        Indicator callee = goal.term().indicator();
        Definition definition = definitions.computeIfAbsent(callee, loaded::definition);
        boolean missing =
            !predicates.contains(callee)
                && definition.origin() == Definition.Origin.UNDEFINED
                && !isListener(callee);
        boolean changed = goal.use() == Goals.Use.ASSERTED || goal.use() == Goals.Use.RETRACTED;
        boolean empty = predicates.contains(callee) && rules(callee).isEmpty();
        if (callee.arity() > 0 && (missing || changed || empty || definition.dynamic())) {
          stored.add(callee);
        }
      }
    }
  }

  public CallGraph graph() {
    return graph;
  }

  public CallSites sites() {
    sites = sites == null ? new CallSites(this) : sites;
    return sites;
  }

  public TypeInference types() {
    types = types == null ? new TypeInference(this) : types;
    return types;
  }

  /** The predicates that it defines, in the order of the text. */
  public Set<Indicator> predicates() {
    return predicates;
  }

  public boolean isOwn(Indicator predicate) {
    return predicates.contains(predicate) || stored.contains(predicate);
  }

  /** Whether its facts are meant to change, or to come from outside. */
  public boolean isStored(Indicator predicate) {
    return stored.contains(predicate);
  }

  /** Whether it is static and untabled, so that its clauses do just what they say. */
  public boolean isFixed(Indicator predicate) {
    return fixed.contains(predicate);
  }

  /** The clauses of one of the program's own predicates, and none for any other. */
  public List<Rule> rules(Indicator predicate) {
    return rules.getOrDefault(predicate, List.of());
  }

  /**
   * A predicate and those that it may come to call, the nearest first, as far as they are
   * {@linkplain #isFixed fixed}.
   */
  public Map<Indicator, List<Rule>> fixedFrom(Indicator predicate) {
    Map<Indicator, List<Rule>> found = new LinkedHashMap<>();
    Stream.concat(Stream.of(predicate), graph.reachableFrom(predicate).stream())
        .filter(this::isFixed)
        .forEach(own -> found.put(own, rules(own)));
    return found;
  }

  /** The goals of all its clauses. */
  public List<Goals.Goal> goals(Indicator predicate) {
    return goals.computeIfAbsent(
        predicate,
        absent -> rules(predicate).stream().flatMap(rule -> Goals.of(rule).stream()).toList());
  }

  /**
   * What must stand before a goal to reach one of its predicates: nothing, or a module and a colon.
   */
  public String qualifier(Indicator predicate) {
    String module = modules.getOrDefault(predicate, "user");
    return module.equals("user") ? "" : Quote.argument(Term.atom(module)) + ":";
  }

  /** The calls of predicates that nothing defines or asserts. */
  public List<CallGraph.Call> unknownCalls() {
    return graph.calls().stream()
        .filter(
            call ->
                call.origin() == Definition.Origin.UNDEFINED
                    && !graph.changed().contains(call.callee()))
        .toList();
  }

  /** A call that the caller may make to an unknown predicate, where it seems to mean this one. */
  public Optional<Indicator> slipFor(Indicator meant, Indicator caller) {
    List<String> names = predicates.stream().map(Indicator::name).toList();
    return unknownCalls().stream()
        .filter(
            call -> reach(caller).contains(call.caller()) && !reach(meant).contains(call.caller()))
        .map(CallGraph.Call::callee)
        .filter(
            unknown -> Spelling.nearest(unknown.name(), names).equals(Optional.of(meant.name())))
        .findFirst();
  }

  /** A predicate, and the program's predicates that it may call, directly or not. */
  public Set<Indicator> reach(Indicator predicate) {
    return reachability().from(predicate);
  }

  private Reachability reachability() {
    reachability = reachability == null ? new Reachability(graph) : reachability;
    return reachability;
  }

  /** The predicates that may call this one, and that it never calls back. */
  public List<Indicator> above(Indicator predicate) {
    return reachability().above(predicate);
  }

  public boolean isRecursive(Indicator predicate) {
    return graph.callees(predicate).stream()
        .anyMatch(callee -> predicates.contains(callee) && reach(callee).contains(predicate));
  }

  /** Whether it may wait for a person, as a game's loop or a button's handler does. */
  public boolean isFrontEnd(Indicator predicate) {
    return frontEnds().contains(predicate);
  }

  private Set<Indicator> frontEnds() {
    frontEnds =
        frontEnds == null
            ? graph.reaching(predicates.stream().filter(this::listens).toList())
            : frontEnds;
    return frontEnds;
  }

  /** Whether its own clauses draw a random number. */
  public boolean draws(Indicator predicate) {
    return terms(predicate).stream()
        .map(term -> term.indicator())
        .anyMatch(
            used ->
                !isOwn(used)
                    && ((used.name().startsWith("random") && used.arity() > 0)
                        || used.name().equals("random_float")
                        || used.name().equals("maybe")));
  }

  /** Every term in the arguments of its heads and goals, but for what it only prints. */
  public List<Term> data(Indicator predicate) {
    return data.computeIfAbsent(predicate, this::collectData);
  }

  private List<Term> collectData(Indicator predicate) {
    List<Term> whole = new ArrayList<>();
    rules(predicate).forEach(rule -> whole.addAll(rule.head().args()));
    for (Goals.Goal goal : goals(predicate)) {
      if (!Words.NO_DATA.has(goal.term().indicator().name())) {
        whole.addAll(goal.term().args());
      }
    }
    return whole.stream().flatMap(term -> term.subterms().stream()).toList();
  }

  private List<Term> terms(Indicator predicate) {
    return goals(predicate).stream().flatMap(goal -> goal.term().subterms().stream()).toList();
  }

  public List<Term> constants(Indicator predicate) {
    return data(predicate).stream().filter(Term::isConstant).toList();
  }

  /** Whether a front end may call it. */
  public boolean isInAFrontEnd(Indicator predicate) {
    return above(predicate).stream().anyMatch(this::isFrontEnd);
  }

  /** Whether its own clauses wait for a person: at the keyboard, in a window or over HTTP. */
  public boolean listens(Indicator predicate) {
    return calls(predicate, ProgramModel::isListener);
  }

  private static boolean isListener(Indicator builtIn) {
    return CallGraph.readsInput(builtIn) || Words.FRONT_ENDS.has(builtIn.name());
  }

  /** Its predicates that may come to read the keyboard. */
  public List<Indicator> reading() {
    if (reading == null) {
      Set<Indicator> leading =
          reaching(callee -> CallGraph.readsInput(callee) && !predicates.contains(callee));
      reading = predicates.stream().filter(leading::contains).toList();
    }
    return reading;
  }

  /** The predicates that may come to call one with any of these names. */
  public Set<Indicator> reaching(Words names) {
    return reaching(callee -> names.has(callee.name()));
  }

  private Set<Indicator> reaching(Predicate<Indicator> target) {
    return graph.reaching(
        graph.calls().stream().map(CallGraph.Call::callee).filter(target).toList());
  }

  /** Whether its own clauses call a built-in with one of these names. */
  public boolean calls(Indicator predicate, Words names) {
    return calls(predicate, callee -> names.has(callee.name()));
  }

  private boolean calls(Indicator predicate, Predicate<Indicator> builtIn) {
    return goals(predicate).stream()
        .map(goal -> goal.term().indicator())
        .anyMatch(callee -> !isOwn(callee) && builtIn.test(callee));
  }

  /** Whether the read at this place is in a predicate that asks several questions for others. */
  public boolean isSharedRead(@Nullable Location read) {
    for (CallGraph.Call call : graph.calls()) {
      if (read != null && read.equals(call.location())) {
        Indicator asker = call.caller();
        long sites =
            graph.calls().stream()
                .filter(each -> each.callee().equals(asker) && !each.caller().equals(asker))
                .count();
        return asker.arity() > 1 || (asker.arity() == 1 && sites > 1);
      }
    }
    return true;
  }

  /** The state that these predicates look at. */
  public Set<Store> read(Set<Indicator> readers) {
    return stores(readers, use -> use != Goals.Use.ASSERTED, Words.GLOBAL_READS);
  }

  /** The state that these predicates add to. */
  public Set<Store> written(Set<Indicator> writers) {
    return stores(writers, use -> use == Goals.Use.ASSERTED, Words.GLOBAL_WRITES);
  }

  private Set<Store> stores(Set<Indicator> users, Predicate<Goals.Use> uses, Words builtIns) {
    Set<Store> stores = new LinkedHashSet<>();
    for (Indicator user : users) {
      for (Goals.Goal goal : goals(user)) {
        Indicator callee = goal.term().indicator();
        if (stored.contains(callee) && uses.test(goal.use())) {
          stores.add(
              new Store(callee, false, qualifier(predicates.contains(callee) ? callee : user)));
        } else if (callee.arity() == 2
            && builtIns.has(callee.name())
            && goal.term().args().get(0) instanceof Term.Atom key) {
          stores.add(new Store(new Indicator(key.name(), 1), true, ""));
        }
      }
    }
    return Collections.unmodifiableSet(stores);
  }

  /** The last clause with the longest text that is a part of these printed words. */
  public @Nullable Location clauseThatHolds(String printed) {
    Location found = null;
    int longest = 3;
    for (Indicator predicate : predicates) {
      for (Rule rule : rules(predicate)) {
        for (Term part : rule.body().subterms()) {
          for (String text :
              part.isConstant() ? part.unquoted().split("~.|\n", -1) : new String[0]) {
            if (text.strip().length() >= longest && printed.contains(text.strip())) {
              longest = text.strip().length();
              found = rule.location();
            }
          }
        }
      }
    }
    return found;
  }

  /** Whether it has a loop that reads the keyboard, and not only some other stream. */
  public boolean hasKeyboardLoop() {
    Set<Indicator> asking =
        graph.reaching(predicates.stream().filter(this::readsTheKeyboard).toList());
    return asking.stream()
        .anyMatch(
            predicate ->
                isRecursive(predicate)
                    || graph.callees(predicate).contains(new Indicator("repeat", 0)));
  }

  public boolean readsTheKeyboard() {
    return predicates.stream().anyMatch(this::readsTheKeyboard);
  }

  private boolean readsTheKeyboard(Indicator predicate) {
    boolean namesTheInput =
        goals(predicate).stream().anyMatch(goal -> goal.term().is("current_input/1"));
    return goals(predicate).stream()
        .map(Goals.Goal::term)
        .filter(goal -> CallGraph.readsInput(goal.indicator()) && !isOwn(goal.indicator()))
        .anyMatch(
            read ->
                namesTheInput
                    || read.args().size() < 2
                    || read.is("read_term/2")
                    || !(read.args().get(0) instanceof Term.Variable));
  }

  /**
   * Whether it is used through something that Tactic cannot run: a socket, a window, a web page, or
   * another program.
   */
  public boolean hasFarFrontEnd() {
    return predicates.stream()
        .anyMatch(
            predicate ->
                !readsTheKeyboard(predicate)
                    && calls(
                        predicate,
                        builtIn -> isListener(builtIn) && !builtIn.name().equals("get")));
  }

  /** Whether it reads its command line. */
  public boolean readsArguments() {
    return predicates.stream()
        .flatMap(predicate -> goals(predicate).stream())
        .anyMatch(
            goal ->
                goal.term().is("current_prolog_flag/2")
                    && goal.term().args().get(0).equals(Term.atom("argv")));
  }
}
