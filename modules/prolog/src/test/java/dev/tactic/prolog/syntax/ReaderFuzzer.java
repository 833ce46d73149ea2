package dev.tactic.prolog.syntax;

import dev.tactic.prolog.Source;
import dev.tactic.prolog.data.HeapTerm;
import dev.tactic.prolog.data.Struct;
import dev.tactic.prolog.data.Var;
import java.nio.charset.StandardCharsets;
import java.util.ArrayDeque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * The target that src/test/reference/fuzz.sh hands to Jazzer. Any bytes must read as clauses and
 * syntax errors, and every clause must read back from what is written for it.
 */
public final class ReaderFuzzer {
  /** The standard operators, and some of each type that the standard table lacks. */
  static final Dialect DIALECT =
      new Dialect(
          Operators.STANDARD
              .with(150, "xf", "!")
              .with(350, "yf", "post")
              .with(700, "xfx", "in fix")
              .with(300, "fy", "pre"),
          "string");

  private ReaderFuzzer() {}

  public static void fuzzerTestOneInput(byte[] bytes) {
    String text =
        Source.saved("fuzz.pl", "fuzz.pl", new String(bytes, StandardCharsets.UTF_8)).text();
    TermReader reader = new TermReader("fuzz.pl", text, () -> new Var(0));
    for (int clauses = 0; clauses <= text.length(); clauses++) {
      ReadTerm read;
      try {
        read = reader.next(DIALECT);
      } catch (SyntaxError expected) {
        continue;
      }
      if (read == null) {
        return;
      }
      checkReadsBack(read.term());
    }
    throw new AssertionError("the reader does not advance");
  }

  static void checkReadsBack(HeapTerm term) {
    for (boolean spaced : List.of(false, true)) {
      String text = write(term, false, spaced);
      HeapTerm again;
      try {
        again = new TermReader("again", " " + text + " .", () -> new Var(0)).next(DIALECT).term();
      } catch (SyntaxError error) {
        if (error.getMessage().contains("at most")) {
          return;
        }
        throw new AssertionError(text + " does not read: " + error.getMessage(), error);
      }
      if (!write(again, true, false).equals(write(term, true, false))) {
        throw new AssertionError(text + " does not read back as " + write(term, true, false));
      }
    }
  }

  private static String write(HeapTerm term, boolean ignoreOperators, boolean spaced) {
    WriteOptions options =
        new WriteOptions(
            true, ignoreOperators, false, spaced, 0, 1200, WriteOptions.LONGEST, names(term));
    return TermWriter.write(term, DIALECT.operators(), options);
  }

  private static Map<Var, String> names(HeapTerm term) {
    Map<Var, String> names = new HashMap<>();
    ArrayDeque<HeapTerm> pending = new ArrayDeque<>(List.of(term));
    while (!pending.isEmpty()) {
      HeapTerm next = pending.pop();
      if (next instanceof Var variable) {
        names.putIfAbsent(variable, "V" + names.size());
      } else if (next instanceof Struct struct) {
        for (int i = 0; i < struct.arity(); i++) {
          pending.push(struct.arg(i));
        }
      }
    }
    return names;
  }
}
