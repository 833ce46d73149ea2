package dev.tactic.players.explain;

import dev.tactic.game.Cells;
import dev.tactic.game.Position;
import dev.tactic.prolog.Indicator;
import dev.tactic.prolog.Term;
import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A board in a program's search, with the outermost call that scored it. A root is the move itself.
 */
final class SearchNode {
  final CallLog.Recording recording;
  final CallLog.Invocation call;
  final Position position;
  final List<SearchNode> children = new ArrayList<>();

  /** The other calls that it made, as far down as those of its children. */
  final List<CallLog.Invocation> helpers = new ArrayList<>();

  /** Boards beneath it on which the side that had just moved has moved again. */
  final List<SearchNode> sameSide = new ArrayList<>();

  /** Null where the call gave none. */
  @Nullable Term score;

  /** Its window. A score that is not inside it is only a bound. */
  double alpha = Double.NEGATIVE_INFINITY;

  double beta = Double.POSITIVE_INFINITY;

  /** Whether it went on to further boards, although the game was over. */
  boolean playsOn;

  private SearchNode(CallLog.Recording recording, CallLog.Invocation call, Position position) {
    this.recording = recording;
    this.call = call;
    this.position = position;
  }

  /** The tree of one move, in which these predicates give the scores. */
  static SearchNode root(
      CallLog.Recording recording,
      Map<Indicator, ScoringCall> scoring,
      Map<CallLog.Invocation, ScoringCall.Sample> samples) {
    SearchNode root = new SearchNode(recording, recording.calls().get(0), recording.position());
    IdentityHashMap<CallLog.Invocation, SearchNode> owners = new IdentityHashMap<>();
    owners.put(root.call, root);
    for (CallLog.Invocation call : recording.calls()) {
      SearchNode owner = owners.get(call.caller);
      ScoringCall form = scoring.get(call.goal.indicator());
      ScoringCall.Sample sample = samples.get(call);
      if (owner == null) {
        continue;
      }
      if (form == null || sample == null || form.position(sample).equals(owner.position)) {
        owner.helpers.add(call);
        owners.put(call, owner);
      } else {
        SearchNode node = new SearchNode(recording, call, form.position(sample));
        node.readScore(form, sample);
        if (owner.adopt(node)) {
          owners.put(call, node);
        }
      }
    }
    return root;
  }

  private void readScore(ScoringCall form, ScoringCall.Sample sample) {
    score =
        ScoringCall.isNumber(sample.out().get(form.score()))
            ? sample.out().get(form.score())
            : null;
    List<Double> window =
        form.bounds().stream().map(path -> ScoringCall.number(sample.in().get(path))).toList();
    if (!window.isEmpty()) {
      alpha = window.size() == 2 ? window.get(0) : Collections.min(window);
      beta = window.size() == 2 ? window.get(1) : Collections.max(window);
    }
  }

  /** Takes a board as a child if one move leads to it. */
  private boolean adopt(SearchNode node) {
    Position next = node.position;
    if (next.plies() != position.plies() + 1
        || (position.x() & ~next.x()) != 0
        || (position.o() & ~next.o()) != 0) {
      return false;
    }
    if (position.isOver()) {
      playsOn = true;
      return false;
    }
    boolean inTurn = next.marks(position.toMove()) != position.mine();
    (inTurn ? children : sameSide).add(node);
    return inTurn;
  }

  /** This node and all beneath it. */
  List<SearchNode> all() {
    List<SearchNode> all = new ArrayList<>(List.of(this));
    for (int index = 0; index < all.size(); index++) {
      all.addAll(all.get(index).children);
    }
    return all;
  }

  /** Whether its search was cut off, so that the true score may lie beyond this one. */
  boolean isBound() {
    return !children.isEmpty() && (value() <= alpha || value() >= beta);
  }

  boolean isRoot() {
    return call.caller == null;
  }

  /** Whether it had ended when the recording did. */
  boolean isFinished() {
    return call.answer != null || recording.trial().finished();
  }

  int depth() {
    return position.plies() - recording.position().plies();
  }

  double value() {
    return ScoringCall.number(score);
  }

  /** The cell that leads to a child. */
  int cell(SearchNode child) {
    return Cells.lowest(position.free() & ~child.position.free());
  }
}
