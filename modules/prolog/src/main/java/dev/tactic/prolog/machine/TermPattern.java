package dev.tactic.prolog.machine;

import dev.tactic.prolog.data.Atom;
import dev.tactic.prolog.data.Compound;
import dev.tactic.prolog.data.Cons;
import dev.tactic.prolog.data.HeapTerm;
import dev.tactic.prolog.data.Var;
import dev.tactic.prolog.database.Module;
import dev.tactic.prolog.unification.Bindings;
import dev.tactic.prolog.unification.TermCopier;
import java.util.List;

/**
 * A compiled term of a clause, which is matched against a value or built, given the slots of the
 * running clause. Variables, the commonest case, are handled without a virtual call.
 */
public abstract class TermPattern {
  static final int NO_SLOT = -1;

  /** The slot of a variable that already has its value. */
  public final int reads;

  /** The slot of a variable that occurs here first. */
  public final int writes;

  private TermPattern(int reads, int writes) {
    this.reads = reads;
    this.writes = writes;
  }

  TermPattern() {
    this(NO_SLOT, NO_SLOT);
  }

  public final boolean match(HeapTerm term, HeapTerm[] slots, Bindings bindings) {
    if (writes != NO_SLOT) {
      slots[writes] = term;
      return true;
    }
    return unify(term, slots, bindings);
  }

  public final HeapTerm build(HeapTerm[] slots, Bindings bindings) {
    return reads != NO_SLOT ? slots[reads] : create(slots, bindings);
  }

  public boolean unify(HeapTerm term, HeapTerm[] slots, Bindings bindings) {
    return bindings.unify(build(slots, bindings), term);
  }

  public abstract HeapTerm create(HeapTerm[] slots, Bindings bindings);

  /** The patterns inside this one. */
  public List<TermPattern> parts() {
    return List.of();
  }

  /** A variable that already has its value. */
  public static final class Seen extends TermPattern {
    public Seen(int slot) {
      super(slot, NO_SLOT);
    }

    @Override
    public boolean unify(HeapTerm term, HeapTerm[] slots, Bindings bindings) {
      return bindings.unify(slots[reads], term);
    }

    @Override
    public HeapTerm create(HeapTerm[] slots, Bindings bindings) {
      return slots[reads];
    }
  }

  /** The first occurrence of a variable. */
  public static final class First extends TermPattern {
    public First(int slot) {
      super(NO_SLOT, slot);
    }

    @Override
    public HeapTerm create(HeapTerm[] slots, Bindings bindings) {
      Var variable = bindings.fresh();
      slots[writes] = variable;
      return variable;
    }
  }

  /** A variable that occurs once. */
  public static final class Anonymous extends TermPattern {
    public static final TermPattern INSTANCE = new Anonymous();

    @Override
    public boolean unify(HeapTerm term, HeapTerm[] slots, Bindings bindings) {
      return true;
    }

    @Override
    public HeapTerm create(HeapTerm[] slots, Bindings bindings) {
      return bindings.fresh();
    }
  }

  /** An atom, number or string. */
  public static final class Constant extends TermPattern {
    public final HeapTerm value;

    public Constant(HeapTerm value) {
      this.value = value;
    }

    @Override
    public boolean unify(HeapTerm term, HeapTerm[] slots, Bindings bindings) {
      term = term.deref();
      if (term instanceof Var variable) {
        return bindings.bind(variable, value);
      }
      return term == value || (term instanceof Atom atom ? atom.equals(value) : value.equals(term));
    }

    @Override
    public HeapTerm create(HeapTerm[] slots, Bindings bindings) {
      return value;
    }
  }

  /** A list cell. */
  public static final class ListCell extends TermPattern {
    public final TermPattern head;
    public final TermPattern tail;

    public ListCell(TermPattern head, TermPattern tail) {
      this.head = head;
      this.tail = tail;
    }

    @Override
    public List<TermPattern> parts() {
      return List.of(head, tail);
    }

    @Override
    public boolean unify(HeapTerm term, HeapTerm[] slots, Bindings bindings) {
      ListCell pattern = this;
      while (true) {
        term = term.deref();
        if (!(term instanceof Cons cell)) {
          return term instanceof Var variable
              && bindings.bind(variable, pattern.create(slots, bindings));
        }
        if (pattern.head != Anonymous.INSTANCE && !pattern.head.match(cell.head, slots, bindings)) {
          return false;
        }
        if (!(pattern.tail instanceof ListCell next)) {
          return pattern.tail == Anonymous.INSTANCE
              || pattern.tail.match(cell.tail, slots, bindings);
        }
        pattern = next;
        term = cell.tail;
      }
    }

    @Override
    public HeapTerm create(HeapTerm[] slots, Bindings bindings) {
      HeapTerm first = head.build(slots, bindings);
      return new Cons(
          first,
          tail instanceof First fresh
              ? fresh.create(slots, bindings)
              : tail.build(slots, bindings));
    }
  }

  /** Any other compound. */
  public static final class Structure extends TermPattern {
    public final Atom name;
    public final ArgumentPatterns args;

    public Structure(Atom name, ArgumentPatterns args) {
      this.name = name;
      this.args = args;
    }

    @Override
    public List<TermPattern> parts() {
      return args.asList();
    }

    @Override
    public boolean unify(HeapTerm term, HeapTerm[] slots, Bindings bindings) {
      term = term.deref();
      if (term instanceof Compound compound) {
        return compound.has(name, args.count) && args.match(compound.args, slots, bindings);
      }
      return term instanceof Var variable && bindings.bind(variable, create(slots, bindings));
    }

    @Override
    public HeapTerm create(HeapTerm[] slots, Bindings bindings) {
      return new Compound(name, args.build(args.count, slots, bindings));
    }
  }

  /** A part of a goal that was built at run time. */
  public static final class Live extends TermPattern {
    public final HeapTerm value;

    public Live(HeapTerm value) {
      this.value = value;
    }

    @Override
    public HeapTerm create(HeapTerm[] slots, Bindings bindings) {
      return value;
    }
  }

  /** A part of a template that is ground, or too deep for recursion. */
  public static final class Stored extends TermPattern {
    private final HeapTerm term;

    /** The template's variables, by index. */
    private final ArgumentPatterns variables;

    public Stored(HeapTerm term, ArgumentPatterns variables) {
      this.term = term;
      this.variables = variables;
    }

    @Override
    public List<TermPattern> parts() {
      return variables.asList();
    }

    @Override
    public HeapTerm create(HeapTerm[] slots, Bindings bindings) {
      if (variables.count == 0 && !bindings.mutatesTerms) {
        return term;
      }
      HeapTerm[] values = variables.build(variables.count, slots, bindings);
      return new TermCopier(bindings.meter, !bindings.mutatesTerms) {
        @Override
        protected HeapTerm replace(Var placeholder) {
          return values[(int) placeholder.serial];
        }
      }.copy(term);
    }
  }

  /** A goal, marked with its module. */
  public static final class Qualified extends TermPattern {
    private final Atom module;
    private final TermPattern goal;

    public Qualified(Atom module, TermPattern goal) {
      this.module = module;
      this.goal = goal;
    }

    @Override
    public List<TermPattern> parts() {
      return List.of(goal);
    }

    @Override
    public HeapTerm create(HeapTerm[] slots, Bindings bindings) {
      return Module.qualify(module, goal.build(slots, bindings));
    }
  }
}
