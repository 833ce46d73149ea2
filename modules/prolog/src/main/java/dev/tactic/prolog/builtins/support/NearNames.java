package dev.tactic.prolog.builtins.support;

import dev.tactic.prolog.Indicator;
import dev.tactic.prolog.database.Module;
import dev.tactic.prolog.database.Predicate;
import dev.tactic.prolog.database.PredicateProperties;
import dev.tactic.prolog.machine.Machine;
import dev.tactic.prolog.syntax.Spelling;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeSet;

/** Finds what the author of a call to an unknown predicate may have meant. */
final class NearNames {
  private static final int LONGEST_NAME = 64;
  private static final int MOST_SUGGESTIONS = 3;

  /** The library is large, and a search for a player meets the same error again and again. */
  private final Map<Indicator, List<String>> inLibrary = new HashMap<>();

  private NearNames() {}

  /** The nearest indicators. The program's own come before the library's. */
  static List<String> of(Machine machine, String name, int arity) {
    List<Predicate> own = new ArrayList<>();
    for (Module module : machine.database.modules()) {
      own.addAll(module.predicates().stream().filter(Predicate::isDefined).toList());
    }
    List<String> near = nearest(machine, own, name, arity);
    return near.isEmpty()
        ? machine
            .enginePart(NearNames.class, NearNames::new)
            .inLibrary
            .computeIfAbsent(
                new Indicator(name, arity),
                unknown -> nearest(machine, machine.database.library.everything(), name, arity))
        : near;
  }

  private static List<String> nearest(
      Machine machine, List<Predicate> candidates, String name, int arity) {
    int best = name.length() <= 2 ? 1 : name.length() <= 5 ? 2 : 4;
    TreeSet<String> found = new TreeSet<>();
    for (Predicate candidate : candidates) {
      String other = candidate.name.name;
      boolean standsIn =
          candidate.module.library || candidate.is(PredicateProperties.Flag.PROVIDED);
      if (other.startsWith("$")
          || (standsIn && other.equals(name) && candidate.arity == arity)
          || Math.max(name.length(), other.length()) > LONGEST_NAME
          || 2 * Math.abs(name.length() - other.length()) > best) {
        continue;
      }
      int score = 2 * Spelling.edits(name, other) + (candidate.arity == arity ? 0 : 1);
      if (score < best) {
        best = score;
        found.clear();
      }
      if (score == best) {
        boolean plain = candidate.module.library || candidate.module == machine.database.user;
        found.add((plain ? "" : candidate.module.name.name + ":") + candidate.indicator());
      }
    }
    return found.stream().limit(MOST_SUGGESTIONS).toList();
  }
}
