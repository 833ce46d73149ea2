package dev.tactic.prolog.builtins.testing;

import dev.tactic.prolog.builtins.support.ErrorText;
import dev.tactic.prolog.builtins.support.ListSpine;
import dev.tactic.prolog.data.Atom;
import dev.tactic.prolog.data.Cons;
import dev.tactic.prolog.data.HeapTerm;
import dev.tactic.prolog.data.Struct;
import dev.tactic.prolog.machine.Machine;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The options of a test or a unit, with the short forms such as {@code X == 1} spelt out. */
final class TestOptions {
  /** What the test's body must do. */
  enum Expectation {
    TRUE,
    FAIL,
    THROWS,
    ALL,
    SET
  }

  private static final List<String> COMPARISONS = List.of("==", "=", "=@=", "=:=");
  private static final List<String> GOALS = List.of("forall", "condition", "setup", "cleanup");
  private static final List<String> REMARKS =
      List.of("blocked", "fixme", "sto", "concurrent", "timeout");

  Expectation expectation = Expectation.TRUE;

  /** The goal that checks the answer, the comparison of all answers, or the ball. */
  HeapTerm expected = Atom.TRUE;

  boolean nondet;

  /** What is wrong with the options, if anything. */
  @Nullable String fault;

  private final Machine machine;
  private final Map<String, HeapTerm> values = new HashMap<>();
  private boolean expects;

  /** Reads the second argument of a test's or a unit's head. */
  TestOptions(Machine machine, HeapTerm head) {
    this.machine = machine;
    HeapTerm options = ((Struct) head).arg(1).deref();
    if ((options instanceof Cons || Atom.NIL.equals(options))
        && ListSpine.of(machine, options).isProper()) {
      for (HeapTerm option : ListSpine.items(machine, options)) {
        read(option);
      }
    } else {
      read(options);
    }
  }

  /** The argument of an option such as {@code setup}. */
  @Nullable HeapTerm get(String name) {
    return values.get(name);
  }

  /** The goals among the options. */
  List<HeapTerm> goals() {
    List<HeapTerm> goals = new ArrayList<>();
    for (String name : GOALS) {
      goals.add(values.getOrDefault(name, Atom.TRUE));
    }
    goals.add(expectation == Expectation.TRUE ? expected : Atom.TRUE);
    return goals;
  }

  static boolean isComparison(HeapTerm term) {
    return term instanceof Struct struct
        && struct.arity() == 2
        && COMPARISONS.contains(struct.name().name);
  }

  private void read(HeapTerm option) {
    if (option instanceof Atom flag) {
      switch (flag.name) {
        case "nondet" -> nondet = true;
        case "true" -> expect(Expectation.TRUE, Atom.TRUE);
        case "fail", "false" -> expect(Expectation.FAIL, Atom.TRUE);
        default -> reject(option);
      }
    } else if (isComparison(option)) {
      expect(Expectation.TRUE, option);
    } else if (option instanceof Struct error && error.is("error", 2)) {
      expect(Expectation.THROWS, error);
    } else if (option instanceof Struct named && named.arity() == 1) {
      read(named, named.arg(0).deref());
    } else {
      reject(option);
    }
  }

  private void read(Struct option, HeapTerm value) {
    String name = option.name().name;
    switch (name) {
      case "true" -> expect(Expectation.TRUE, value);
      case "throws", "exception" -> expect(Expectation.THROWS, value);
      case "error" -> expect(Expectation.THROWS, Struct.of("error", value, machine.fresh()));
      case "all", "set" -> {
        expect(name.equals("all") ? Expectation.ALL : Expectation.SET, value);
        if (!isComparison(value)) {
          fault = name + "/1 needs a comparison with a list, as in " + name + "(X == [1, 2])";
        }
      }
      default -> {
        if (GOALS.contains(name) || REMARKS.contains(name)) {
          values.putIfAbsent(name, value);
        } else {
          reject(option);
        }
      }
    }
  }

  private void expect(Expectation kind, HeapTerm value) {
    if (expects) {
      fault = "it expects two outcomes; join the checks, as in true((X == 1, Y == 2))";
    }
    expects = true;
    expectation = kind;
    expected = value;
  }

  private void reject(HeapTerm option) {
    fault = ErrorText.quote(machine, option) + " is no option of a test";
  }
}
