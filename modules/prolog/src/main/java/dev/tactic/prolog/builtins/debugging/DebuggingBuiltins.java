package dev.tactic.prolog.builtins.debugging;

import dev.tactic.prolog.Debugger.Port;
import dev.tactic.prolog.Indicator;
import dev.tactic.prolog.builtins.support.DeclarationArguments;
import dev.tactic.prolog.data.Atom;
import dev.tactic.prolog.data.HeapTerm;
import dev.tactic.prolog.data.Struct;
import dev.tactic.prolog.database.Module;
import dev.tactic.prolog.database.Predicate;
import dev.tactic.prolog.errors.Errors;
import dev.tactic.prolog.machine.Machine;
import dev.tactic.prolog.machine.QualifiedTerm;
import dev.tactic.prolog.solver.BuiltinRegistry;
import dev.tactic.prolog.syntax.Spelling;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.Function;

/** {@code trace/0}, {@code spy/1} and their kin. Where nobody watches, each just succeeds. */
public final class DebuggingBuiltins {
  private interface Command {
    void run(Machine machine, Tracer tracer, HeapTerm[] args);
  }

  private DebuggingBuiltins() {}

  public static void install(BuiltinRegistry library) {
    TraceSteps.install(library);
    define(library, "trace", 0, (machine, tracer, args) -> tracer.setTracing(true));
    define(library, "notrace", 0, (machine, tracer, args) -> tracer.setTracing(false));
    define(library, "debug", 0, (machine, tracer, args) -> tracer.setDebugging(true));
    define(library, "nodebug", 0, (machine, tracer, args) -> tracer.setDebugging(false));
    define(library, "debugging", 0, (machine, tracer, args) -> describe(machine, tracer));
    define(library, "spy", 1, (machine, tracer, args) -> spy(machine, tracer, args[0], true));
    define(library, "nospy", 1, (machine, tracer, args) -> spy(machine, tracer, args[0], false));
    define(library, "nospyall", 0, (machine, tracer, args) -> tracer.spyPoints.clear());
    define(
        library, "leash", 1, (machine, tracer, args) -> change(machine, tracer.leashed, args[0]));
    define(
        library, "visible", 1, (machine, tracer, args) -> change(machine, tracer.visible, args[0]));
    define(
        library,
        "trace",
        1,
        (machine, tracer, args) -> trace(machine, tracer, args[0], Atom.of("all")));
    define(
        library, "trace", 2, (machine, tracer, args) -> trace(machine, tracer, args[0], args[1]));
    library.deterministic(
        "tracing",
        0,
        (machine, args) -> Tracer.of(machine).obeysProgram() && Tracer.of(machine).isTracing());
    library.rewriting("notrace", 1, (machine, args) -> Struct.of("once", args[0]));
  }

  private static void define(BuiltinRegistry library, String name, int arity, Command command) {
    library.deterministic(
        name,
        arity,
        (machine, args) -> {
          Tracer tracer = Tracer.of(machine);
          if (tracer.obeysProgram()) {
            command.run(machine, tracer, args);
          }
          return true;
        });
  }

  private static void describe(Machine machine, Tracer tracer) {
    say(machine, tracer.mode().isEmpty() ? "Debug mode is off" : "Debug mode is on");
    tracer.spyPoints.forEach(predicate -> say(machine, "Spy point on " + predicate));
  }

  private static void spy(Machine machine, Tracer tracer, HeapTerm names, boolean on) {
    for (Indicator predicate : predicates(machine, names)) {
      tracer.spy(predicate, on);
      say(machine, (on ? "Spy point on " : "Spy point removed from ") + predicate);
    }
  }

  private static void trace(Machine machine, Tracer tracer, HeapTerm names, HeapTerm changes) {
    for (Indicator predicate : predicates(machine, names)) {
      Set<Port> ports = tracer.tracePorts(predicate);
      change(machine, ports, changes);
      ports.remove(Port.EXCEPTION);
      String list = ports.toString().toLowerCase(Locale.ROOT);
      say(machine, "        " + predicate + ": " + (ports.isEmpty() ? "Not tracing" : list));
    }
  }

  /** The defined predicates that {@code Name}, {@code Name/Arity} or a list of those means. */
  private static Set<Indicator> predicates(Machine machine, HeapTerm names) {
    Set<Indicator> found = new LinkedHashSet<>();
    for (QualifiedTerm item : DeclarationArguments.items(machine, machine.context(), names)) {
      boolean anyArity = item.term() instanceof Atom;
      boolean indicator =
          item.term() instanceof Struct parts && (parts.is("/", 2) || parts.is("//", 2));
      Predicate named =
          indicator
              ? DeclarationArguments.predicate(machine, item)
              : QualifiedTerm.of(machine, item.module(), item.term()).own();
      List<Predicate> candidates = new ArrayList<>();
      for (Module module : machine.database.modules()) {
        candidates.addAll(module.predicates().stream().filter(Predicate::isDefined).toList());
      }
      List<Indicator> matches = matching(candidates, named, anyArity);
      if (matches.isEmpty()) {
        matches = matching(machine.database.library.everything(), named, anyArity);
      }
      if (matches.isEmpty()) {
        Function<Predicate, String> spelling =
            each -> anyArity ? each.name.name : each.indicator().toString();
        String name = spelling.apply(named);
        List<String> alike = candidates.stream().map(spelling).toList();
        String hint =
            Spelling.nearest(name, alike).map(near -> "; did you mean " + near + "?").orElse("");
        machine.host.printError("Warning: there is no predicate " + name + hint + "\n");
      }
      found.addAll(matches);
    }
    return found;
  }

  private static List<Indicator> matching(List<Predicate> all, Predicate named, boolean anyArity) {
    return all.stream()
        .filter(each -> each.name.equals(named.name) && (anyArity || each.arity == named.arity))
        .map(Predicate::indicator)
        .toList();
  }

  /** Applies {@code +Ports}, {@code -Ports}, or a list of those. */
  private static void change(Machine machine, Set<Port> ports, HeapTerm changes) {
    for (QualifiedTerm item : DeclarationArguments.items(machine, machine.context(), changes)) {
      Struct signed =
          item.term() instanceof Struct sign && (sign.is("+", 1) || sign.is("-", 1)) ? sign : null;
      Set<Port> named =
          ports(DeclarationArguments.atom(signed == null ? item.term() : signed.arg(0)));
      if (signed != null && signed.is("-", 1)) {
        ports.removeAll(named);
      } else {
        ports.addAll(named);
      }
    }
  }

  private static Set<Port> ports(Atom name) {
    return switch (name.name) {
      case "all", "full" -> EnumSet.allOf(Port.class);
      case "tight" -> EnumSet.of(Port.CALL, Port.REDO, Port.FAIL, Port.EXCEPTION);
      case "half" -> EnumSet.of(Port.CALL, Port.REDO);
      case "call", "loose" -> EnumSet.of(Port.CALL);
      case "exit" -> EnumSet.of(Port.EXIT);
      case "redo" -> EnumSet.of(Port.REDO);
      case "fail" -> EnumSet.of(Port.FAIL);
      case "exception" -> EnumSet.of(Port.EXCEPTION);
      case "unify", "cut", "none" -> EnumSet.noneOf(Port.class);
      default -> throw Errors.domain("port", name);
    };
  }

  private static void say(Machine machine, String text) {
    machine.host.printError("% " + text + "\n");
  }
}
