package dev.tactic.prolog.builtins.testing;

import dev.tactic.prolog.Location;
import dev.tactic.prolog.calls.GoalWalker;
import dev.tactic.prolog.data.Atom;
import dev.tactic.prolog.data.HeapTerm;
import dev.tactic.prolog.data.Struct;
import dev.tactic.prolog.database.Clause;
import dev.tactic.prolog.database.Database;
import dev.tactic.prolog.database.Module;
import dev.tactic.prolog.database.Predicate;
import dev.tactic.prolog.database.PredicateProperties;
import dev.tactic.prolog.machine.Machine;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/**
 * What stands between {@code begin_tests} and {@code end_tests}. It is immutable and tied to no
 * engine.
 *
 * @param header {@code 'unit options'(Name, Options)}
 * @param tests {@code 'unit test'(Name, Options) :- Body}, in order
 */
public record TestUnit(String name, Clause header, List<Clause> tests, List<Helper> helpers) {
  /** The loader puts a unit into the module of this prefix and the unit's name. */
  static final String MODULE_PREFIX = "plunit_";

  static final Atom HEADER = Atom.of("unit options");
  static final Atom TEST = Atom.of("unit test");

  /** A predicate of the unit's own. */
  public record Helper(Atom name, int arity, PredicateProperties traits, List<Clause> clauses) {}

  /** The units that have been loaded, by file and line. */
  public static List<TestUnit> allOf(Database database) {
    List<TestUnit> units = new ArrayList<>();
    for (Module module : database.modules()) {
      Predicate header = module.find(HEADER, 2);
      if (module.name.name.startsWith(MODULE_PREFIX)
          && header != null
          && header.clauseCount() > 0
          && header.clauses().get(0).location() != null) {
        units.add(of(module));
      }
    }
    units.sort(
        Comparator.comparing((TestUnit unit) -> unit.location().file())
            .thenComparingInt(unit -> unit.location().line()));
    return units;
  }

  static TestUnit of(Module module) {
    Clause header = module.predicate(HEADER, 2).clauses().get(0);
    List<Helper> helpers = new ArrayList<>();
    for (Predicate own : module.predicates()) {
      if (own.isDefined() && !own.name.equals(HEADER) && !own.name.equals(TEST)) {
        helpers.add(new Helper(own.name, own.arity, own.traits(), own.clauses()));
      }
    }
    String name = module.name.name.substring(MODULE_PREFIX.length());
    return new TestUnit(name, header, module.predicate(TEST, 2).clauses(), helpers);
  }

  /** Where its {@code begin_tests} stands. */
  public Location location() {
    return Objects.requireNonNull(header.location());
  }

  List<Clause> headerAndTests() {
    List<Clause> clauses = new ArrayList<>(List.of(header));
    clauses.addAll(tests);
    return clauses;
  }

  /**
   * What its tests, options and helpers call. They are read in the library's module, so that the
   * goals are found whatever the program has redefined.
   */
  List<GoalWalker.WrittenGoal> calls(Machine machine) {
    List<Clause> code = new ArrayList<>(tests);
    helpers.forEach(helper -> code.addAll(helper.clauses));
    for (Clause clause : headerAndTests()) {
      Struct instance = (Struct) clause.instantiate(machine.bindings);
      HeapTerm head = clause.isFact() ? instance : instance.arg(0);
      for (HeapTerm goal : new TestOptions(machine, head).goals()) {
        code.add(new Clause(TEST, Struct.of("call", goal), null, null));
      }
    }
    Database database = machine.database;
    List<GoalWalker.WrittenGoal> calls = new ArrayList<>();
    for (Clause clause : code) {
      calls.addAll(GoalWalker.goals(database, Map.of(), database.library.system, clause));
    }
    return calls;
  }

  List<Predicate> callees(Machine machine) {
    return calls(machine).stream()
        .map(GoalWalker.WrittenGoal::callee)
        .filter(Objects::nonNull)
        .toList();
  }

  /** The module that it was loaded into. */
  public Module moduleIn(Database database) {
    return database.programModule(MODULE_PREFIX + name);
  }
}
