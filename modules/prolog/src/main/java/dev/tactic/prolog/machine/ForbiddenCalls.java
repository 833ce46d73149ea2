package dev.tactic.prolog.machine;

import dev.tactic.prolog.Engine;
import dev.tactic.prolog.Indicator;
import dev.tactic.prolog.Location;
import dev.tactic.prolog.Stopped;
import dev.tactic.prolog.data.Atom;
import dev.tactic.prolog.data.HeapTerm;
import dev.tactic.prolog.data.Struct;
import dev.tactic.prolog.database.Clause;
import dev.tactic.prolog.database.ClauseBodies;
import dev.tactic.prolog.database.ClauseCursor;
import dev.tactic.prolog.database.Database;
import dev.tactic.prolog.database.Module;
import dev.tactic.prolog.database.Predicate;
import dev.tactic.prolog.errors.CallSite;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The library predicates that the host does not let the program call. A trusted file may call them,
 * but only with goals that a trusted file wrote: its {@code first(G) :- call(G), !.} opens no door.
 */
public final class ForbiddenCalls {

  private final Set<Indicator> predicates = new HashSet<>();
  private final Set<String> trustedFiles = new HashSet<>();

  /** Trusted clauses that are in no database. */
  private final List<Clause> tests = new ArrayList<>();

  /** The names that trusted code is known to have handed to a site. */
  private final Map<CallSite, Set<String>> handed = new HashMap<>();

  public void add(List<Indicator> forbidden, Set<String> trusted) {
    predicates.addAll(forbidden);
    trustedFiles.addAll(trusted);
  }

  /** Lets a teacher's tests hand goals to trusted files. */
  public void trust(List<Clause> clauses) {
    tests.addAll(clauses);
    handed.clear();
  }

  public boolean covers(Predicate predicate) {
    return !predicates.isEmpty()
        && predicate.module.library
        && predicates.contains(predicate.indicator());
  }

  /** Whether a goal that is written in this module must be {@linkplain #check checked}. */
  public boolean guards(Predicate predicate, Module caller) {
    return covers(predicate)
        && (!caller.library
            || caller.name.name.equals("system")
            || predicate.name.name.startsWith("$"));
  }

  /**
   * Stops the query, unless trusted code both calls and wrote this goal, which was built at run
   * time.
   */
  public void check(Predicate predicate, Machine machine) {
    if (!isTrusted(machine.location()) || !isHanded(predicate.name.name, machine)) {
      throw refusal("calls " + predicate.indicator(), machine);
    }
  }

  /** Stops the query where chance is forbidden, unless it is trusted code that draws. */
  void checkDraw(Machine machine) {
    if (predicates.isEmpty() || !predicates.contains(Engine.CHANCE)) {
      return;
    }
    if (!isTrusted(machine.location()) || !isHanded(Engine.CHANCE.name(), machine)) {
      throw refusal("draws a random number", machine);
    }
  }

  /**
   * The step that goes before a guarded call. The site is null in a goal that was built at run
   * time.
   */
  public InlineStep checking(Predicate predicate, @Nullable CallSite site) {
    return new InlineStep() {
      @Override
      public boolean run(HeapTerm[] slots, Machine machine) {
        machine.visit(site);
        if (site == null || !isTrusted(site.location())) {
          check(predicate, machine);
        }
        return true;
      }
    };
  }

  private boolean isTrusted(@Nullable Location place) {
    return place != null && trustedFiles.contains(place.file());
  }

  private static Stopped refusal(String deed, Machine machine) {
    return new Stopped(
        Stopped.Reason.FORBIDDEN, deed + ", which the assignment forbids", machine.location(), 0);
  }

  /** Whether trusted code names a goal in an argument that can reach the running site. */
  private boolean isHanded(String name, Machine machine) {
    CallSite site = machine.site;
    if (site == null || site.predicate() == null) {
      return true;
    }
    Set<String> names = handed.get(site);
    if (names == null || !names.contains(name)) {
      names = new HashSet<>();
      for (Clause test : tests) {
        collect(test, true, machine.database, names);
      }
      for (Module module : machine.database.modules()) {
        for (Predicate owner : List.copyOf(module.predicates())) {
          for (Clause clause : owner.clauses()) {
            if (isTrusted(clause.location())) {
              collect(clause, owner.indicator().equals(site.predicate()), machine.database, names);
            }
          }
        }
      }
      handed.put(site, names);
    }
    return names.contains(name);
  }

  /**
   * Adds the names in a clause's arguments. What it gives to a library predicate is run at that
   * very goal, so it counts only for a clause that is {@code atTheSite}.
   */
  private static void collect(
      Clause clause, boolean atTheSite, Database database, Set<String> names) {
    collectArguments(clause.head(), names);
    Deque<HeapTerm> goals = new ArrayDeque<>(List.of(clause.body()));
    while (!goals.isEmpty()) {
      HeapTerm goal = goals.pop();
      if (goal instanceof Struct control && ClauseBodies.holdsGoals(control)) {
        goals.addAll(List.of(ClauseCursor.arguments(control)));
      } else if (goal instanceof Struct call
          && (atTheSite
              || call.is("=", 2)
              || !database.resolve(database.user, call.name(), call.arity()).module.library)) {
        collectArguments(call, names);
      }
      if (atTheSite && draws(nameOf(goal))) {
        names.add(Engine.CHANCE.name());
      }
    }
  }

  private static void collectArguments(HeapTerm term, Set<String> names) {
    Deque<HeapTerm> open = new ArrayDeque<>(List.of(ClauseCursor.arguments(term)));
    while (!open.isEmpty()) {
      HeapTerm argument = open.pop();
      String name = nameOf(argument);
      names.add(name);
      if (draws(name)) {
        names.add(Engine.CHANCE.name());
      }
      if (argument instanceof Struct) {
        open.addAll(List.of(ClauseCursor.arguments(argument)));
      }
    }
  }

  private static boolean draws(String name) {
    return name.startsWith("rand") || name.equals("maybe");
  }

  private static String nameOf(HeapTerm term) {
    return term instanceof Struct struct
        ? struct.name().name
        : term instanceof Atom atom ? atom.name : "";
  }
}
