package dev.tactic.plancompiler.shape;

import dev.tactic.plancompiler.formula.Obstacle;
import dev.tactic.prolog.Term;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A compound term or list cell. It is small enough to walk by recursion. */
public final class CompoundShape implements Shape {
  public static final String CONS = "[|]";
  public static final Shape NIL = new Literal(Term.NIL);

  private static final int DEEPEST = 400;
  private static final int LARGEST = 20_000;

  private final String name;
  private final Shape[] args;
  private final boolean open;
  private final boolean symbolic;
  private final int hash;
  private final int depth;
  private final int size;

  /** Keeps the array. */
  public CompoundShape(String name, Shape... args) {
    this.name = name;
    this.args = args;
    boolean anyOpen = false;
    boolean anySymbolic = false;
    int mixed = name.hashCode();
    int deepest = 0;
    int total = 1;
    for (Shape arg : args) {
      anyOpen |= arg.open();
      anySymbolic |= arg.symbolic();
      mixed = Integer.rotateLeft((mixed + arg.hashCode()) * 0x9E3779B9, 13);
      deepest = Math.max(deepest, arg instanceof CompoundShape inner ? inner.depth : 0);
      total += arg instanceof CompoundShape inner ? inner.size : 1;
    }
    if (deepest >= DEEPEST || total > LARGEST) {
      throw tooLarge();
    }
    open = anyOpen;
    symbolic = anySymbolic;
    hash = mixed;
    depth = deepest + 1;
    size = total;
  }

  /** Some shapes as one, so that they can be compared and substituted together. */
  public static CompoundShape tuple(List<? extends Shape> shapes) {
    return new CompoundShape("", shapes.toArray(new Shape[0]));
  }

  public static Shape list(List<Shape> items, Shape tail) {
    Shape list = tail;
    for (int index = items.size() - 1; index >= 0; index--) {
      list = new CompoundShape(CONS, items.get(index), list);
    }
    return list;
  }

  static void requireShallow(int depth) {
    if (depth >= DEEPEST) {
      throw tooLarge();
    }
  }

  private static Obstacle tooLarge() {
    return new Obstacle("builds a cyclic or very large term");
  }

  public String name() {
    return name;
  }

  public int arity() {
    return args.length;
  }

  /** Counts from 0. */
  public Shape arg(int index) {
    return args[index];
  }

  public List<Shape> args() {
    return List.of(args);
  }

  public boolean is(String functor, int arity) {
    return args.length == arity && name.equals(functor);
  }

  public boolean sharesFunctorWith(List<Shape> others) {
    return others.stream()
        .allMatch(each -> each instanceof CompoundShape that && that.is(name, arity()));
  }

  /** One argument of each of these compounds. */
  public static List<Shape> column(List<Shape> compounds, int index) {
    return compounds.stream().map(each -> ((CompoundShape) each).arg(index)).toList();
  }

  /** How many terms it holds, itself included. */
  public int size() {
    return size;
  }

  @Override
  public boolean open() {
    return open;
  }

  @Override
  public boolean symbolic() {
    return symbolic;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return this == other
        || (other instanceof CompoundShape that
            && hash == that.hash
            && name.equals(that.name)
            && Arrays.equals(args, that.args));
  }

  @Override
  public int hashCode() {
    return hash;
  }
}
