package dev.tactic.prolog.memo;

import dev.tactic.prolog.data.Atom;
import dev.tactic.prolog.data.HeapTerm;
import dev.tactic.prolog.data.Struct;
import dev.tactic.prolog.database.Clause;
import dev.tactic.prolog.database.ClauseCursor;
import dev.tactic.prolog.database.Database;
import dev.tactic.prolog.database.Module;
import dev.tactic.prolog.database.Predicate;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Finds the predicates that may lead to a draw. It goes by the names that clauses mention, which
 * finds too many at worst.
 */
final class ChanceCallers {
  private ChanceCallers() {}

  static List<Predicate> of(Database database) {
    Map<String, Set<Predicate>> mentioners = new HashMap<>();
    for (Module module : database.modules()) {
      for (Predicate predicate : module.predicates()) {
        for (Clause clause : predicate.dynamic ? List.<Clause>of() : predicate.clauses()) {
          for (String name : clause.isFact() ? Set.<String>of() : names(clause.body())) {
            mentioners.computeIfAbsent(name, key -> new HashSet<>()).add(predicate);
          }
        }
      }
    }
    ArrayDeque<String> pending = new ArrayDeque<>(mentioners.keySet());
    pending.removeIf(name -> !name.startsWith("rand") && !name.equals("maybe"));
    Set<Predicate> found = new HashSet<>();
    while (!pending.isEmpty()) {
      for (Predicate caller : mentioners.getOrDefault(pending.pop(), Set.of())) {
        if (found.add(caller)) {
          pending.push(caller.name.name);
        }
      }
    }
    return List.copyOf(found);
  }

  private static Set<String> names(HeapTerm body) {
    Set<String> names = new HashSet<>();
    ArrayDeque<HeapTerm> pending = new ArrayDeque<>(List.of(body));
    while (!pending.isEmpty()) {
      HeapTerm term = pending.pop();
      if (term instanceof Atom atom) {
        names.add(atom.name);
      } else if (term instanceof Struct struct) {
        names.add(struct.name().name);
        pending.addAll(Arrays.asList(ClauseCursor.arguments(struct)));
      }
    }
    return names;
  }
}
