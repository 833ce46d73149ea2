package dev.tactic.prolog.builtins.state;

import dev.tactic.prolog.Stopped;
import dev.tactic.prolog.builtins.support.DeclarationArguments;
import dev.tactic.prolog.builtins.support.OptionList;
import dev.tactic.prolog.builtins.support.VariableCounts;
import dev.tactic.prolog.data.Atom;
import dev.tactic.prolog.data.Cons;
import dev.tactic.prolog.data.HeapTerm;
import dev.tactic.prolog.data.Int;
import dev.tactic.prolog.data.Struct;
import dev.tactic.prolog.data.Var;
import dev.tactic.prolog.errors.Errors;
import dev.tactic.prolog.machine.BuiltinAnswers;
import dev.tactic.prolog.machine.Machine;
import dev.tactic.prolog.machine.QualifiedTerm;
import dev.tactic.prolog.solver.BuiltinRegistry;
import dev.tactic.prolog.syntax.Dialect;
import dev.tactic.prolog.syntax.Operator.Fixity;
import dev.tactic.prolog.syntax.Operators;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;

/** Prolog flags, and {@code op/3}. */
public final class FlagBuiltins {
  private static final String PREFIX = "flag:";

  private static final Map<String, HeapTerm> READ_ONLY =
      Map.of(
          "bounded", Atom.FALSE,
          "max_integer", Int.of(Long.MAX_VALUE),
          "min_integer", Int.of(Long.MIN_VALUE),
          "integer_rounding_function", Atom.of("toward_zero"),
          "max_arity", Atom.of("unbounded"),
          "dialect", Atom.of("swi"),
          "version", Int.of(90004));

  /** Other values of these would change what programs compute, and the engine has only these. */
  private static final Map<String, HeapTerm> FIXED =
      Map.of(
          "occurs_check", Atom.FALSE,
          "iso", Atom.FALSE,
          "prefer_rationals", Atom.FALSE,
          "float_overflow", Atom.of("error"),
          "float_zero_div", Atom.of("error"),
          "float_undefined", Atom.of("error"),
          "character_escapes", Atom.TRUE,
          "back_quotes", Atom.of("codes"),
          "var_prefix", Atom.FALSE,
          "allow_variable_name_as_functor", Atom.FALSE);

  private static final Map<String, HeapTerm> DEFAULTS =
      Map.of(
          "unknown",
          Atom.of("error"),
          "debug",
          Atom.FALSE,
          "char_conversion",
          Atom.FALSE,
          "argv",
          Atom.NIL);

  private static final Map<String, List<String>> CHOICES =
      Map.of(
          "double_quotes", List.of("codes", "chars", "atom", "string"),
          "unknown", List.of("error", "fail", "warning"));

  private FlagBuiltins() {}

  public static void install(BuiltinRegistry library) {
    library.deterministic("op", 3, FlagBuiltins::defineOperators);
    library.deterministic("set_prolog_flag", 2, FlagBuiltins::set);
    library.deterministic("create_prolog_flag", 3, FlagBuiltins::set);
    library.searching("current_prolog_flag", 2, FlagBuiltins::current);
  }

  private static boolean set(Machine machine, HeapTerm[] args) {
    String name =
        DeclarationArguments.atom(QualifiedTerm.strip(machine, machine.context(), args[0]).term())
            .name;
    HeapTerm value = args[1];
    if (!VariableCounts.of(machine, value).isEmpty()) {
      throw Errors.instantiation();
    }
    if (args.length == 3) {
      OptionList.parse(machine, args[2]);
    }
    if (READ_ONLY.containsKey(name)) {
      throw Errors.permission("modify", "flag", args[0]);
    }
    if (FIXED.containsKey(name) && !FIXED.get(name).equals(value)) {
      throw new Stopped(Stopped.Reason.UNSUPPORTED, "Tactic cannot change the flag " + name);
    }
    if (CHOICES.containsKey(name)
        && !CHOICES.get(name).contains(DeclarationArguments.atom(value).name)) {
      throw Errors.domain(name, value);
    }
    if (name.equals("double_quotes")) {
      machine.store.setDialect(
          new Dialect(machine.dialect().operators(), DeclarationArguments.atom(value).name));
    } else {
      machine.store.put(PREFIX + name, value);
    }
    return true;
  }

  private static BuiltinAnswers current(Machine machine, HeapTerm[] args) {
    ReflectionBuiltins.noteListing(machine, args[0], "flags");
    Map<String, HeapTerm> flags = new TreeMap<>(READ_ONLY);
    flags.putAll(FIXED);
    flags.putAll(DEFAULTS);
    flags.put("double_quotes", Atom.of(machine.dialect().doubleQuotes()));
    for (String name : machine.store.names(PREFIX)) {
      flags.put(name, machine.copy(Objects.requireNonNull(machine.store.get(PREFIX + name))));
    }
    List<HeapTerm> pairs = new ArrayList<>();
    for (Map.Entry<String, HeapTerm> flag : flags.entrySet()) {
      if (args[0] instanceof Var || DeclarationArguments.atom(args[0]).name.equals(flag.getKey())) {
        pairs.add(Struct.of("-", Atom.of(flag.getKey()), flag.getValue()));
      }
    }
    return BuiltinAnswers.each(machine, Struct.of("-", args), pairs);
  }

  public static boolean defineOperators(Machine machine, HeapTerm... args) {
    String type = DeclarationArguments.atom(args[1]).name;
    if (!List.of("xfx", "xfy", "yfx", "fy", "fx", "xf", "yf").contains(type)) {
      throw Errors.domain("operator_specifier", args[1]);
    }
    long priority = DeclarationArguments.integer(args[0]);
    if (priority < 0 || priority > 1200) {
      throw Errors.domain("operator_priority", args[0]);
    }
    Operators operators = machine.dialect().operators();
    HeapTerm names = QualifiedTerm.strip(machine, machine.context(), args[2]).term();
    HeapTerm rest = names instanceof Atom ? new Cons(names, Atom.NIL) : names;
    for (; rest instanceof Cons cell; rest = cell.tail.deref()) {
      Atom name = DeclarationArguments.atom(cell.head);
      if (name.equals(Atom.COMMA)) {
        throw Errors.permission("modify", "operator", name);
      }
      boolean infixAboveComma =
          Fixity.of(type) == Fixity.INFIX && (priority == 0 || priority > 1000);
      if (name.name.equals("|") && !infixAboveComma) {
        throw Errors.permission("create", "operator", name);
      }
      machine.charge(operators.all().size());
      operators = operators.with((int) priority, type, name.name);
    }
    if (!Atom.NIL.equals(rest)) {
      throw DeclarationArguments.wrongType("list", rest);
    }
    machine.store.setDialect(new Dialect(operators, machine.dialect().doubleQuotes()));
    return true;
  }
}
