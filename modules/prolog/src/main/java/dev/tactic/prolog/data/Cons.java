package dev.tactic.prolog.data;

/** A list cell, {@code '[|]'(Head, Tail)}, at half the size of a {@link Compound}. */
public final class Cons extends Struct {
  public HeapTerm head;
  public HeapTerm tail;

  public Cons(HeapTerm head, HeapTerm tail) {
    this.head = head;
    this.tail = tail;
  }

  @Override
  public Atom name() {
    return Atom.LIST;
  }

  @Override
  public int arity() {
    return 2;
  }

  @Override
  public HeapTerm arg(int index) {
    return index == 0 ? head : tail;
  }

  @Override
  public void setArg(int index, HeapTerm value) {
    if (index == 0) {
      head = value;
    } else {
      tail = value;
    }
  }
}
