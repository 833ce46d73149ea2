package dev.tactic.prolog.calls;

import dev.tactic.prolog.Definition.Origin;
import dev.tactic.prolog.Indicator;
import dev.tactic.prolog.Location;
import dev.tactic.prolog.calls.GoalWalker.WrittenGoal;
import dev.tactic.prolog.compiler.InlineBuiltin;
import dev.tactic.prolog.data.Atom;
import dev.tactic.prolog.data.HeapTerm;
import dev.tactic.prolog.data.Struct;
import dev.tactic.prolog.database.Clause;
import dev.tactic.prolog.database.Database;
import dev.tactic.prolog.database.Predicate;
import dev.tactic.prolog.database.PredicateProperties.Flag;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Who calls whom in a program's clauses, as they are written. Predicates go by name and arity,
 * whatever their module. It misses directives, and goals that are only built at run time.
 */
public final class CallGraph {
  /**
   * A goal in a clause of the caller. Connectives such as {@code ,} and {@code ;} are not calls.
   */
  public record Call(
      Indicator caller, Indicator callee, @Nullable Location location, Origin origin) {}

  private static final Set<String> CONNECTIVES = Set.of(",", ";", "|", "->", "*->", "!", "\\+");
  private static final Set<String> CHANGES =
      Set.of("assert", "asserta", "assertz", "retract", "retractall");
  private static final Set<String> READS =
      Set.of(
          "read",
          "read_term",
          "readln",
          "get",
          "get0",
          "get_byte",
          "get_char",
          "get_code",
          "get_single_char",
          "peek_char",
          "peek_code",
          "skip",
          "read_line_to_string",
          "read_line_to_codes",
          "read_string");
  private static final Location NOWHERE = new Location("", 0, 0);

  private final Set<Indicator> predicates = new LinkedHashSet<>();
  private final List<Call> calls = new ArrayList<>();
  private final Map<Indicator, Set<Indicator>> callees = new HashMap<>();
  private final Map<Indicator, Set<Indicator>> callers = new HashMap<>();
  private final Set<Indicator> changed = new LinkedHashSet<>();

  public CallGraph(Database database) {
    Map<Predicate, List<WrittenGoal>> goals = ProgramGoals.of(database);
    List<Predicate> inOrder = new ArrayList<>(goals.keySet());
    inOrder.sort(
        Comparator.comparing((Predicate predicate) -> start(predicate).file())
            .thenComparingInt(predicate -> start(predicate).line())
            .thenComparingInt(predicate -> start(predicate).column())
            .thenComparing(predicate -> predicate.indicator().toString()));
    for (Predicate caller : inOrder) {
      // A unit test is no part of the program that it tests.
      if (!caller.module.name.name.startsWith("plunit_")) {
        add(caller, goals.getOrDefault(caller, List.of()));
      }
    }
  }

  /**
   * Whether a library predicate of this name may wait for input. With more arguments, get is
   * XPCE's.
   */
  public static boolean readsInput(Indicator predicate) {
    return READS.contains(predicate.name())
        && !(predicate.name().equals("get") && predicate.arity() > 2);
  }

  private static Location start(Predicate predicate) {
    List<Clause> clauses = ProgramGoals.clauses(predicate);
    Location location = clauses.isEmpty() ? null : clauses.get(0).location();
    return location == null ? NOWHERE : location;
  }

  private void add(Predicate predicate, List<WrittenGoal> goals) {
    Indicator caller = predicate.indicator();
    if (origin(predicate) == Origin.PROGRAM) {
      predicates.add(caller);
    }
    for (WrittenGoal goal : goals) {
      Predicate callee = goal.callee();
      if (callee == null
          || (callee.builtin instanceof InlineBuiltin && CONNECTIVES.contains(callee.name.name))) {
        continue;
      }
      callees.computeIfAbsent(caller, key -> new LinkedHashSet<>()).add(callee.indicator());
      callers.computeIfAbsent(callee.indicator(), key -> new LinkedHashSet<>()).add(caller);
      if (origin(predicate) == Origin.PROGRAM) {
        calls.add(new Call(caller, callee.indicator(), goal.location(), origin(callee)));
      }
      Indicator target = changesDatabase(goal) ? target(goal) : null;
      if (target != null) {
        changed.add(target);
      }
    }
  }

  private static Origin origin(Predicate predicate) {
    if (!predicate.isDefined()) {
      return Origin.UNDEFINED;
    }
    if (predicate.module.library) {
      return Origin.LIBRARY;
    }
    return predicate.is(Flag.PROVIDED) ? Origin.PROVIDED : Origin.PROGRAM;
  }

  static boolean changesDatabase(WrittenGoal goal) {
    Predicate callee = goal.callee();
    return callee != null && callee.module.library && CHANGES.contains(callee.name.name);
  }

  /** The predicate of the clause that is the goal's first argument, unless that is a variable. */
  static @Nullable Indicator target(WrittenGoal goal) {
    HeapTerm clause = goal.term() instanceof Struct call && call.arity() > 0 ? call.arg(0) : null;
    while (clause instanceof Struct struct && (struct.is(":", 2) || struct.is(":-", 2))) {
      clause = struct.arg(struct.is(":", 2) ? 1 : 0);
    }
    if (clause instanceof Struct head) {
      return new Indicator(head.name().name, head.arity());
    }
    return clause instanceof Atom head ? new Indicator(head.name, 0) : null;
  }

  /** The program's own predicates, by file and line. Those without a written clause come first. */
  public List<Indicator> predicates() {
    return List.copyOf(predicates);
  }

  /** The calls in the program's own clauses. */
  public List<Call> calls() {
    return Collections.unmodifiableList(calls);
  }

  /** Every predicate that some clause calls. */
  public Set<Indicator> called() {
    return Collections.unmodifiableSet(callers.keySet());
  }

  public Set<Indicator> callees(Indicator caller) {
    return Collections.unmodifiableSet(callees.getOrDefault(caller, Set.of()));
  }

  public Set<Indicator> callers(Indicator callee) {
    return Collections.unmodifiableSet(callers.getOrDefault(callee, Set.of()));
  }

  /** The predicate and all that it may lead to, the library's among them. */
  public Set<Indicator> reachableFrom(Indicator start) {
    return closure(List.of(start), callees);
  }

  /** The targets and all that may lead to one of them. */
  public Set<Indicator> reaching(Collection<Indicator> targets) {
    return closure(targets, callers);
  }

  /** The predicates that some clause names in {@code assert}, {@code retract} or their kin. */
  public Set<Indicator> changed() {
    return Collections.unmodifiableSet(changed);
  }

  private static Set<Indicator> closure(
      Collection<Indicator> starts, Map<Indicator, Set<Indicator>> edges) {
    Set<Indicator> found = new LinkedHashSet<>(starts);
    ArrayDeque<Indicator> pending = new ArrayDeque<>(starts);
    while (!pending.isEmpty()) {
      for (Indicator next : edges.getOrDefault(pending.poll(), Set.of())) {
        if (found.add(next)) {
          pending.add(next);
        }
      }
    }
    return found;
  }
}
