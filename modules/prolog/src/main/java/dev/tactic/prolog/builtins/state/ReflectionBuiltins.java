package dev.tactic.prolog.builtins.state;

import dev.tactic.prolog.builtins.support.DeclarationArguments;
import dev.tactic.prolog.data.Atom;
import dev.tactic.prolog.data.HeapTerm;
import dev.tactic.prolog.data.Int;
import dev.tactic.prolog.data.Struct;
import dev.tactic.prolog.data.Var;
import dev.tactic.prolog.database.Module;
import dev.tactic.prolog.database.Predicate;
import dev.tactic.prolog.database.PredicateProperties.Flag;
import dev.tactic.prolog.errors.Errors;
import dev.tactic.prolog.machine.BuiltinAnswers;
import dev.tactic.prolog.machine.Machine;
import dev.tactic.prolog.machine.QualifiedTerm;
import dev.tactic.prolog.solver.BuiltinRegistry;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.TreeSet;

/** What a program can learn about its predicates and modules. */
public final class ReflectionBuiltins {
  private static final int NAMES_PER_INFERENCE = 4;

  private ReflectionBuiltins() {}

  public static void install(BuiltinRegistry library) {
    library.searching("current_predicate", 1, ReflectionBuiltins::currentIndicator);
    library.searching("current_predicate", 2, ReflectionBuiltins::currentHead);
    library.searching("predicate_property", 2, ReflectionBuiltins::property);
    library.searching("current_module", 1, ReflectionBuiltins::currentModule);
    library.deterministic(
        "strip_module",
        3,
        (machine, args) -> {
          QualifiedTerm plain = QualifiedTerm.strip(machine, machine.context(), args[0]);
          return machine.unify(args[1], plain.module().name)
              && machine.unify(args[2], plain.term());
        });
  }

  /** The program's predicates that a module sees, sorted so that history does not show. */
  private static List<Predicate> visible(Machine machine, Module module, HeapTerm name) {
    noteListing(machine, name, "predicates");
    List<Predicate> found = new ArrayList<>();
    List<Predicate> named =
        name instanceof Atom atom ? module.predicates(atom) : module.predicates();
    for (Predicate own : named) {
      boolean wanted = name instanceof Var || own.name.equals(name);
      if (wanted
          && !module.library
          && !own.is(Flag.UNLISTED)
          && (own.isDefined() || own.traits().importedFrom() != null)) {
        found.add(own);
      }
    }
    machine.charge(found.size() + (name instanceof Atom ? 0 : named.size() / NAMES_PER_INFERENCE));
    found.sort(
        Comparator.<Predicate, String>comparing(predicate -> predicate.name.name)
            .thenComparingInt(predicate -> predicate.arity));
    return found;
  }

  private static BuiltinAnswers currentIndicator(Machine machine, HeapTerm[] args) {
    QualifiedTerm indicator = QualifiedTerm.strip(machine, machine.context(), args[0]);
    HeapTerm wanted = indicator.term();
    Module module = indicator.module();
    HeapTerm name = wanted;
    if (wanted instanceof Struct parts && parts.is("/", 2)) {
      QualifiedTerm named = QualifiedTerm.strip(machine, module, parts.arg(0));
      HeapTerm arity = parts.arg(1).deref();
      module = named.module();
      name = named.term();
      wanted = Struct.of("/", name, arity);
      if (!(name instanceof Var || name instanceof Atom)
          || !(arity instanceof Var || arity instanceof Int)) {
        throw Errors.type("predicate_indicator", indicator.term());
      }
    } else if (!(wanted instanceof Var)) {
      throw Errors.type("predicate_indicator", wanted);
    }
    List<HeapTerm> indicators = indicators(machine, module, name);
    // A module that is asked for a name it lacks answers with that of user, as a call would.
    if (name instanceof Atom && !anyUnifies(machine, indicators, wanted)) {
      indicators = indicators(machine, machine.database.user, name);
    }
    if (name instanceof Atom atom
        && ((Struct) wanted).arg(1) instanceof Int arity
        && !anyUnifies(machine, indicators, wanted)
        && machine.database.library.find(atom, (int) arity.value) != null) {
      machine.caveat(
          "current_predicate/1 finds no built-in or library predicate, and SWI-Prolog may");
    }
    return BuiltinAnswers.each(machine, wanted, indicators);
  }

  private static List<HeapTerm> indicators(Machine machine, Module module, HeapTerm name) {
    List<HeapTerm> indicators = new ArrayList<>();
    for (Predicate predicate : visible(machine, module, name)) {
      indicators.add(Struct.of("/", predicate.name, Int.of(predicate.arity)));
    }
    return indicators;
  }

  private static boolean anyUnifies(Machine machine, List<HeapTerm> terms, HeapTerm wanted) {
    return terms.stream().anyMatch(term -> machine.bindings.canUnify(term, wanted));
  }

  private static BuiltinAnswers currentHead(Machine machine, HeapTerm[] args) {
    QualifiedTerm head = QualifiedTerm.strip(machine, machine.context(), args[1]);
    List<HeapTerm> pairs = new ArrayList<>();
    boolean isKnown =
        args[0] instanceof Var && (head.term() instanceof Atom || head.term() instanceof Struct);
    for (Predicate predicate : visible(machine, head.module(), isKnown ? head.name() : args[0])) {
      pairs.add(
          Struct.of("-", predicate.name, DeclarationArguments.mostGeneralHead(machine, predicate)));
    }
    return BuiltinAnswers.each(machine, Struct.of("-", args[0], head.term()), pairs);
  }

  private static BuiltinAnswers property(Machine machine, HeapTerm[] args) {
    QualifiedTerm head = QualifiedTerm.strip(machine, machine.context(), args[0]);
    noteListing(machine, args[1], "properties");
    List<Predicate> predicates = List.of();
    if (head.term() instanceof Var) {
      predicates = visible(machine, head.module(), head.term());
    } else if (head.term() instanceof Atom || head.term() instanceof Struct) {
      predicates = List.of(head.own());
    }
    List<HeapTerm> pairs = new ArrayList<>();
    for (Predicate own : predicates) {
      for (HeapTerm property : properties(machine, own)) {
        if (machine.bindings.canUnify(property, args[1])) {
          pairs.add(Struct.of("-", DeclarationArguments.mostGeneralHead(machine, own), property));
        }
      }
    }
    return BuiltinAnswers.each(machine, Struct.of("-", head.term(), args[1]), pairs);
  }

  private static List<HeapTerm> properties(Machine machine, Predicate own) {
    Predicate predicate = machine.database.resolve(own.module, own.name, own.arity);
    if (!predicate.isDefined()) {
      return List.of();
    }
    List<HeapTerm> properties = new ArrayList<>(List.of(Atom.of("visible"), Atom.of("defined")));
    properties.add(Atom.of(predicate.is(Flag.DYNAMIC) ? "dynamic" : "static"));
    if (predicate.isWrittenInJava() || ProtectedPredicates.covers(own)) {
      properties.addAll(List.of(Atom.of("built_in"), Atom.of("system")));
    } else {
      properties.add(Struct.of("number_of_clauses", Int.of(predicate.clauseCount())));
    }
    for (Flag flag : List.of(Flag.DISCONTIGUOUS, Flag.MULTIFILE, Flag.TABLED, Flag.EXPORTED)) {
      if (predicate.is(flag)) {
        properties.add(Atom.of(flag.name().toLowerCase(Locale.ROOT)));
      }
    }
    if (predicate.module != own.module && !predicate.module.library) {
      properties.add(Struct.of("imported_from", predicate.module.name));
    }
    return properties;
  }

  private static BuiltinAnswers currentModule(Machine machine, HeapTerm[] args) {
    noteListing(machine, args[0], "modules");
    TreeSet<String> names = new TreeSet<>(List.of("user", "system"));
    for (Module module : machine.database.modules()) {
      if (module.predicates().stream().anyMatch(Predicate::isDefined)) {
        names.add(module.name.name);
      }
    }
    return BuiltinAnswers.each(machine, args[0], names.stream().map(Atom::of).toList());
  }

  /** Reports a call that lists all things of a kind. */
  static void noteListing(Machine machine, HeapTerm wanted, String things) {
    if (wanted instanceof Var) {
      machine.caveat("SWI-Prolog has other " + things + ", and gives them in another order");
    }
  }
}
