package dev.tactic.prolog.machine;

import dev.tactic.prolog.Indicator;
import dev.tactic.prolog.Location;
import dev.tactic.prolog.Stopped;
import dev.tactic.prolog.data.HeapTerm;
import dev.tactic.prolog.database.Module;
import dev.tactic.prolog.database.Predicate;
import dev.tactic.prolog.errors.CallSite;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The library predicates that the host does not let the program call. */
public final class ForbiddenCalls {
  private final Set<Indicator> predicates = new HashSet<>();
  private final Set<String> trustedFiles = new HashSet<>();

  public void add(List<Indicator> forbidden, Set<String> trusted) {
    predicates.addAll(forbidden);
    trustedFiles.addAll(trusted);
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

  /** Stops the query, unless the program's latest call was made in a trusted file. */
  public void check(Predicate predicate, Machine machine) {
    Location from = machine.location();
    if (from == null || !trustedFiles.contains(from.file())) {
      throw new Stopped(
          Stopped.Reason.FORBIDDEN,
          "calls " + predicate.indicator() + ", which the assignment forbids",
          from,
          0);
    }
  }

  /** The step that goes before a guarded call. */
  public InlineStep checking(Predicate predicate, @Nullable CallSite site) {
    return new InlineStep() {
      @Override
      public boolean run(HeapTerm[] slots, Machine machine) {
        machine.visit(site);
        check(predicate, machine);
        return true;
      }
    };
  }
}
