package dev.tactic.prolog.machine;

import dev.tactic.prolog.Location;
import dev.tactic.prolog.Proof;
import dev.tactic.prolog.data.Atom;
import dev.tactic.prolog.data.HeapTerm;
import dev.tactic.prolog.data.Struct;
import dev.tactic.prolog.database.Clause;
import dev.tactic.prolog.database.ClauseEntry;
import dev.tactic.prolog.database.Predicate;
import dev.tactic.prolog.unification.TrailedReference;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Records proofs, by steps that the compiler adds only while it is on. The tree so far is
 * immutable, so backtracking just returns to an earlier one.
 */
public final class ProofRecorder {
  private static final int DEEPEST = 60;

  private static final Atom NOTHING = Atom.of("nothing");
  private static final Atom UNMUTE = Atom.of("unmute");
  private static final Atom ADOPT = Atom.of("adopt");

  private static final int LARGEST_SUBTREE = 1500;

  /**
   * A goal, proved or still open.
   *
   * @param link for an open goal its parent; for a proved one the sibling before it
   */
  public record Node(
      Proof.Kind kind,
      HeapTerm goal,
      @Nullable Location location,
      @Nullable Node link,
      @Nullable Node lastChild,
      int depth,
      int size,
      boolean shortened) {
    public List<Node> children() {
      List<Node> children = new ArrayList<>();
      for (Node child = lastChild; child != null; child = child.link) {
        children.add(child);
      }
      Collections.reverse(children);
      return children;
    }

    private Node relinked(@Nullable Node newLink, @Nullable Node newLastChild) {
      return new Node(kind, goal, location, newLink, newLastChild, depth, size, shortened);
    }

    private Node shorten() {
      return new Node(kind, goal, location, link, lastChild, depth, size, true);
    }

    private Node adopt(Node child) {
      boolean fits = size + child.size <= LARGEST_SUBTREE || depth == 0;
      boolean dropped = !fits && size > 2 * LARGEST_SUBTREE;
      // The top of a proof says the most, so a child that is too large keeps its own children bare.
      Node kept = fits ? child : child.withBareChildren();
      Node proved =
          new Node(
              kept.kind,
              kept.goal,
              kept.location,
              lastChild,
              kept.lastChild,
              kept.depth,
              kept.size,
              kept.shortened);
      return dropped
          ? shorten()
          : new Node(kind, goal, location, link, proved, depth, size + kept.size, shortened);
    }

    private Node withBareChildren() {
      Node last = null;
      int count = 1;
      for (Node child : children()) {
        boolean cut = child.shortened || child.lastChild != null;
        last = new Node(child.kind, child.goal, child.location, last, null, child.depth, 1, cut);
        count++;
      }
      return new Node(kind, goal, location, link, last, depth, count, shortened);
    }
  }

  private static final Node ROOT =
      new Node(Proof.Kind.RULE, Atom.TRUE, null, null, null, 0, 0, false);

  private final TrailedReference<Node> open = new TrailedReference<>();
  private final TrailedReference<Clause> watched = new TrailedReference<>();

  /** Set below the deepest level, and in a {@code findall/3}, whose proofs are never seen. */
  private final TrailedReference<Boolean> muted = new TrailedReference<>();

  private boolean on;
  private int deepest = DEEPEST;

  public boolean isOn() {
    return on;
  }

  /** Whether the goals that run now leave no trace in a proof. */
  public boolean isIdle() {
    return !on || muted.get() != null;
  }

  /** Stops recording for the outermost {@code findall/3}. True if this is that one. */
  boolean mute(Machine machine) {
    if (isIdle()) {
      return false;
    }
    muted.set(true, machine.bindings);
    return true;
  }

  void unmute(Machine machine) {
    muted.set(null, machine.bindings);
  }

  /** Records only this many levels, or as many as ever if that is fewer. */
  public void limitDepth(int levels) {
    deepest = Math.min(levels, DEEPEST);
  }

  /** Records this many levels below the goal that is open, however deep that is. */
  public void limitDepthFromHere(int levels) {
    deepest = current().depth + levels;
  }

  void turn(boolean on) {
    this.on = on;
  }

  /** The proofs of the query's goals, in the current solution. */
  public List<Node> proofs() {
    return current().children();
  }

  /** The proofs as they stand, in which the last child of an open goal is the next open one. */
  public List<Node> proofsSoFar() {
    Node node = current();
    for (Node parent = node.link; parent != null; parent = parent.link) {
      Node child = node.relinked(parent.lastChild, node.lastChild);
      node = parent.relinked(parent.link, child);
    }
    return node.children();
  }

  public @Nullable Clause watchedClause() {
    return watched.get();
  }

  private Node current() {
    Node node = open.get();
    return node == null ? ROOT : node;
  }

  /** Returns what closing the goal has to do, for the clause to keep in a slot. */
  private Atom open(Proof.Kind kind, HeapTerm goal, @Nullable Location location, Machine machine) {
    if (isIdle()) {
      return NOTHING;
    }
    Node parent = current();
    if (parent.depth >= deepest) {
      open.set(parent.shorten(), machine.bindings);
      muted.set(true, machine.bindings);
      return UNMUTE;
    }
    open.set(
        new Node(kind, goal, location, parent, null, parent.depth + 1, 1, false), machine.bindings);
    return ADOPT;
  }

  public InlineStep openingClause(ClauseEntry entry, int slot) {
    Predicate predicate = entry.predicate;
    Proof.Kind kind = entry.clause.isFact() ? Proof.Kind.FACT : Proof.Kind.RULE;
    return new InlineStep() {
      @Override
      public List<TermPattern> patterns() {
        List<TermPattern> used = new ArrayList<>(List.of(new TermPattern.First(slot)));
        for (int i = 0; i < predicate.arity; i++) {
          used.add(new TermPattern.Seen(i));
        }
        return used;
      }

      @Override
      public boolean run(HeapTerm[] slots, Machine machine) {
        HeapTerm head =
            predicate.arity == 0
                ? predicate.name
                : Struct.of(predicate.name, Arrays.copyOf(slots, predicate.arity));
        slots[slot] = open(kind, head, entry.clause.location(), machine);
        return true;
      }
    };
  }

  public InlineStep openingGoal(
      Proof.Kind kind, TermPattern goal, @Nullable Location location, int slot) {
    return new InlineStep() {
      @Override
      public List<TermPattern> patterns() {
        return List.of(goal, new TermPattern.First(slot));
      }

      @Override
      public boolean run(HeapTerm[] slots, Machine machine) {
        slots[slot] = open(kind, goal.build(slots, machine.bindings), location, machine);
        return true;
      }
    };
  }

  /** The slot is that of the step which opened the goal. */
  public InlineStep closing(int slot) {
    return new InlineStep() {
      @Override
      public List<TermPattern> patterns() {
        return List.of(new TermPattern.Seen(slot));
      }

      @Override
      public boolean run(HeapTerm[] slots, Machine machine) {
        if (UNMUTE.equals(slots[slot])) {
          unmute(machine);
        } else if (ADOPT.equals(slots[slot])) {
          Node node = current();
          open.set(Objects.requireNonNull(node.link).adopt(node), machine.bindings);
        }
        return true;
      }
    };
  }

  public InlineStep watching(Clause clause) {
    return new InlineStep() {
      @Override
      public boolean run(HeapTerm[] slots, Machine machine) {
        if (watched.get() == null) {
          machine.bindings.effects++;
          watched.set(clause, machine.bindings);
        }
        return true;
      }
    };
  }
}
