package dev.tactic.prolog.jvm;

import dev.tactic.prolog.data.Atom;
import dev.tactic.prolog.data.Cons;
import dev.tactic.prolog.data.HeapTerm;
import dev.tactic.prolog.data.Var;
import dev.tactic.prolog.database.ClauseEntry;
import dev.tactic.prolog.database.Predicate;
import java.util.List;
import java.util.TreeMap;
import org.objectweb.asm.Label;
import org.objectweb.asm.Opcodes;

/**
 * Writes the code that finds a call's candidate clauses, a bit for each. It must find exactly those
 * that {@link ClauseEntry#nextCandidate} would, since each clause that is tried costs an inference.
 */
record ClauseSelector(Bytecode code, List<ClauseEntry> entries, int candidates, int firstArgument) {
  private static final int LIST_KEY = Operations.key(new Cons(Atom.NIL, Atom.NIL));

  void emit(Predicate predicate) {
    Label done = new Label();
    code.pushLong(entries.size() == Long.SIZE ? -1L : (1L << entries.size()) - 1);
    code.local(Opcodes.LSTORE, candidates);
    for (int argument = 0; argument < predicate.arity; argument++) {
      long open = 0;
      TreeMap<Integer, Long> byKey = new TreeMap<>();
      for (int i = 0; i < entries.size(); i++) {
        int key = entries.get(i).key(argument);
        if (key == 0) {
          open |= 1L << i;
        } else {
          byKey.put(key, byKey.getOrDefault(key, 0L) | 1L << i);
        }
      }
      if (!byKey.isEmpty()) {
        Label next = new Label();
        boolean decides = argument == 0 && predicate.firstArgumentDecides();
        narrow(firstArgument + argument, byKey, open, decides ? done : next, next);
        code.mark(next);
      }
    }
    code.mark(done);
  }

  private void narrow(
      int term, TreeMap<Integer, Long> byKey, long open, Label ifBound, Label ifUnbound) {
    code.load(term);
    code.call(HeapTerm.class, "deref");
    code.store(term);
    if (byKey.containsKey(LIST_KEY)) {
      Label other = new Label();
      code.jumpUnless(term, Cons.class, other);
      keep(byKey.get(LIST_KEY) | open, ifBound);
      code.mark(other);
    }
    code.load(term);
    code.instanceOf(Var.class);
    code.jump(Opcodes.IFNE, ifUnbound);
    int[] keys = new int[byKey.size()];
    Label[] cases = new Label[keys.length];
    int index = 0;
    for (int key : byKey.keySet()) {
      keys[index] = key;
      cases[index++] = new Label();
    }
    Label none = new Label();
    code.load(term);
    code.call(Operations.class, "key");
    code.out.visitLookupSwitchInsn(none, keys, cases);
    index = 0;
    for (long clauses : byKey.values()) {
      code.mark(cases[index++]);
      keep(clauses | open, ifBound);
    }
    code.mark(none);
    keep(open, ifBound);
  }

  private void keep(long clauses, Label then) {
    code.local(Opcodes.LLOAD, candidates);
    code.pushLong(clauses);
    code.op(Opcodes.LAND);
    code.local(Opcodes.LSTORE, candidates);
    code.goTo(then);
  }
}
