package dev.tactic.prolog.builtins.io;

import dev.tactic.prolog.builtins.support.TermPrinting;
import dev.tactic.prolog.data.Atom;
import dev.tactic.prolog.data.Cons;
import dev.tactic.prolog.data.HeapTerm;
import dev.tactic.prolog.data.Str;
import dev.tactic.prolog.data.Struct;
import dev.tactic.prolog.data.Var;
import dev.tactic.prolog.database.Predicate;
import dev.tactic.prolog.machine.Machine;
import dev.tactic.prolog.solver.GoalSearch;
import dev.tactic.prolog.syntax.WriteOptions;
import java.util.HashMap;
import java.util.Map;

/** Writes a term for {@code print/1}: the program's {@code portray/1} may draw any part of it. */
final class Portrayal {
  /** Deeper parts are written plainly, so that a cyclic term ends. */
  private static final int DEEPEST = 200;

  private final Machine machine;

  /** What {@code portray/1} wrote, under a variable that stands in its place. */
  private final Map<Var, String> drawn = new HashMap<>();

  private Portrayal(Machine machine) {
    this.machine = machine;
  }

  static String text(Machine machine, HeapTerm term) {
    Predicate hook = machine.database.user.find(Atom.of("portray"), 1);
    if (hook == null || hook.clauseCount() == 0) {
      return TermPrinting.text(machine, term, WriteOptions.WRITEQ);
    }
    Portrayal portrayal = new Portrayal(machine);
    HeapTerm rest = portrayal.replace(term.deref(), 0, true);
    return TermPrinting.text(machine, rest, WriteOptions.WRITEQ.withVariableNames(portrayal.drawn));
  }

  /** A list's tail is not offered to the hook, but its items are. */
  private HeapTerm replace(HeapTerm term, int depth, boolean offered) {
    if (term instanceof Var || depth > DEEPEST) {
      return term;
    }
    Var text = machine.fresh();
    HeapTerm attempt =
        Struct.of(
            "\\+", Struct.of("\\+", Struct.of(":", Atom.of("user"), Struct.of("portray", term))));
    HeapTerm capture = Struct.of("with_output_to", Struct.of("string", text), attempt);
    if (offered
        && GoalSearch.once(
            machine, machine.database.user, Struct.of(":", Atom.of("system"), capture))) {
      Var place = machine.fresh();
      drawn.put(place, ((Str) text.deref()).text);
      return place;
    }
    if (!(term instanceof Struct struct)) {
      return term;
    }
    HeapTerm[] arguments = new HeapTerm[struct.arity()];
    for (int index = 0; index < arguments.length; index++) {
      arguments[index] =
          replace(struct.arg(index).deref(), depth + 1, !(struct instanceof Cons && index == 1));
    }
    return Struct.of(struct.name(), arguments);
  }
}
