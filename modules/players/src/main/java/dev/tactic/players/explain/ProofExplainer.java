package dev.tactic.players.explain;

import dev.tactic.game.Board;
import dev.tactic.game.Cells;
import dev.tactic.players.Decision;
import dev.tactic.players.Explanation;
import dev.tactic.players.library.BundledFiles;
import dev.tactic.players.model.Quote;
import dev.tactic.players.seats.Beliefs;
import dev.tactic.players.seats.Call;
import dev.tactic.prolog.Engine;
import dev.tactic.prolog.Location;
import dev.tactic.prolog.Proof;
import dev.tactic.prolog.Solution;
import dev.tactic.prolog.Term;
import java.util.ArrayList;
import java.util.List;

/** Makes one proof fit to read: goals as text, the cells of each, and no more than a few pages. */
public final class ProofExplainer {
  private static final int MOST_STEPS = 400;
  private static final int DEEPEST = 40;

  private final CellsRead cellsRead;
  private final Board board;
  private final Call call;

  public ProofExplainer(Engine engine, Call call) {
    this.call = call;
    board = call.board();
    cellsRead = new CellsRead(engine, board, call);
  }

  public Explanation explain(Decision decision, Solution solution) {
    List<Explanation.Step> roots = new ArrayList<>();
    long cells = Cells.bit(decision.cell());
    for (Proof proof : solution.proofs()) {
      Explanation.Step root = step(proof, depthThatFits(proof));
      roots.add(root);
      cells |= Cells.mask(root.cells());
    }
    return new Explanation(decision, Cells.list(cells & board.all()), roots);
  }

  /** Whether a proof was cut off at this many levels, although more of it would be shown. */
  public static boolean hasRoomBelow(Solution solution, int levels) {
    List<Proof> level = solution.proofs();
    int steps = level.size();
    for (int depth = 1; depth < levels; depth++) {
      level = level.stream().flatMap(node -> node.children().stream()).toList();
      steps += level.size();
    }
    return steps <= MOST_STEPS && level.stream().anyMatch(Proof::shortened);
  }

  /** A huge proof loses its deepest levels, so that the whole of its outline stays. */
  private static int depthThatFits(Proof root) {
    List<Proof> level = List.of(root);
    int steps = 1;
    for (int depth = 0; depth < DEEPEST; depth++) {
      List<Proof> below = new ArrayList<>();
      for (Proof node : level) {
        below.addAll(node.children());
      }
      steps += below.size();
      if (steps > MOST_STEPS) {
        return Math.max(1, depth);
      }
      level = below;
    }
    return DEEPEST;
  }

  private Explanation.Step step(Proof proof, int depth) {
    long cells = cellsRead.by(proof);
    List<Explanation.Step> children = new ArrayList<>();
    List<Proof> telling = new ArrayList<>();
    for (Proof child : proof.children()) {
      if (isTrivial(child)) {
        cells |= cellsRead.by(child);
      } else {
        telling.add(child);
      }
    }
    for (Proof child : telling) {
      if (depth > 0 && children.size() < MOST_STEPS) {
        Explanation.Step below = step(child, depth - 1);
        children.add(below);
        cells |= Cells.mask(below.cells());
      }
    }
    boolean shortened = proof.shortened() || children.size() < telling.size();
    Location location = proof.location();
    // What the game provides has no lines that the author could look at.
    boolean provided =
        location != null
            && (location.file().equals(Beliefs.SOURCE_NAME)
                || location.file().equals(BundledFiles.HOMEWORK_KIT));
    if (provided && !call.givesReasons()) {
      children.clear();
      shortened = false;
    }
    return new Explanation.Step(
        proof.kind(),
        Quote.of(proof.goal()),
        provided ? null : location,
        Cells.list(cells),
        List.copyOf(children),
        shortened);
  }

  /** Whether a step says nothing once its values are filled in, as {@code 3=3} and a cut do. */
  private static boolean isTrivial(Proof step) {
    Term goal = step.goal();
    boolean compares = goal.is("=/2") || goal.is("==/2") || goal.is("=:=/2") || goal.is("is/2");
    return step.kind() == Proof.Kind.BUILT_IN
        && (compares
            ? goal.args().get(0).equals(goal.args().get(1))
            : goal.is("true/0") || goal.is("!/0"));
  }
}
