package dev.tactic.prolog.builtins.support;

import dev.tactic.prolog.data.Atom;
import dev.tactic.prolog.data.HeapTerm;
import dev.tactic.prolog.data.Int;
import dev.tactic.prolog.data.Struct;
import dev.tactic.prolog.errors.Errors;
import dev.tactic.prolog.machine.Machine;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Reads a list of options, each {@code Name(Value)} or {@code Name = Value}. */
public final class OptionList {
  private OptionList() {}

  public static Map<String, HeapTerm> parse(Machine machine, HeapTerm list) {
    Map<String, HeapTerm> options = new HashMap<>();
    ListSpine.ofPartial(machine, ListSpine.of(machine, list).end());
    for (HeapTerm item : ListSpine.items(machine, list)) {
      if (Arguments.bound(item) instanceof Struct option && option.is("=", 2)) {
        options.put(Arguments.atom(option.arg(0)).name, option.arg(1).deref());
      } else if (item instanceof Struct option && option.arity() == 1) {
        options.put(option.name().name, option.arg(0).deref());
      } else {
        throw Errors.type("option", item);
      }
    }
    return options;
  }

  static boolean flag(Map<String, HeapTerm> options, String name) {
    HeapTerm value = Arguments.bound(options.getOrDefault(name, Atom.FALSE));
    if (List.of(Atom.TRUE, Atom.of("on"), Int.of(1)).contains(value)) {
      return true;
    } else if (List.of(Atom.FALSE, Atom.of("off"), Int.of(0)).contains(value)) {
      return false;
    }
    throw Errors.type("bool", value);
  }

  static int number(Map<String, HeapTerm> options, String name, int fallback) {
    long value = Arguments.integer(options.getOrDefault(name, Int.of(fallback)));
    return (int) Math.max(0, Math.min(value, Integer.MAX_VALUE));
  }
}
