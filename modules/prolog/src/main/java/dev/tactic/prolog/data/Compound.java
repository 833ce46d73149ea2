package dev.tactic.prolog.data;

/** A compound term that is not a list cell. It may have no arguments, as in {@code foo()}. */
public final class Compound extends Struct {
  public final Atom name;
  public final HeapTerm[] args;

  /** Takes the array over. Where the name could be the list constructor, use {@link Struct#of}. */
  public Compound(Atom name, HeapTerm[] args) {
    this.name = name;
    this.args = args;
  }

  public boolean has(Atom name, int arity) {
    return args.length == arity && this.name.isSame(name);
  }

  @Override
  public Atom name() {
    return name;
  }

  @Override
  public int arity() {
    return args.length;
  }

  @Override
  public HeapTerm arg(int index) {
    return args[index];
  }

  @Override
  public void setArg(int index, HeapTerm value) {
    args[index] = value;
  }
}
