package dev.tactic.prolog.runtime;

import dev.tactic.prolog.Term;
import dev.tactic.prolog.data.HeapTerm;
import dev.tactic.prolog.data.Var;
import dev.tactic.prolog.syntax.Operators;
import dev.tactic.prolog.syntax.TermWriter;
import dev.tactic.prolog.syntax.WriteOptions;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;

/** Writes Java's terms as text that reads back, with the standard operators. */
public final class TermText {
  private TermText() {}

  public static String of(Term term) {
    return write(term, WriteOptions.WRITEQ);
  }

  /** With a space after each comma, as an argument of the given priority. */
  public static String spaced(Term term, int priority) {
    return write(
        term,
        new WriteOptions(true, false, false, true, 0, priority, WriteOptions.LONGEST, Map.of()));
  }

  private static String write(Term term, WriteOptions options) {
    List<Var> created = new ArrayList<>();
    Importer importer =
        new Importer(
            () -> {
              created.add(new Var(created.size()));
              return created.get(created.size() - 1);
            });
    HeapTerm value = importer.value(term);
    IdentityHashMap<Var, String> names = new IdentityHashMap<>();
    for (Var variable : created) {
      names.put(variable, "_");
    }
    for (Map.Entry<String, Var> named : importer.variables.entrySet()) {
      names.put(named.getValue(), named.getKey());
    }
    return TermWriter.write(value, Operators.STANDARD, options.withVariableNames(names));
  }
}
