package dev.tactic.analysis.proof;

import dev.tactic.game.Board;
import dev.tactic.game.Cells;
import dev.tactic.game.Mark;
import dev.tactic.game.Position;
import dev.tactic.game.Rules;
import dev.tactic.game.Solver;
import dev.tactic.players.MoveFailure;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One pass through a seat's games, ply by ply and lowest cells first. Workers only ask the seat.
 * Everything else happens here, one entry at a time, so no result depends on their number.
 */
final class BreadthFirstWalk {
  private final SearchSettings settings;
  private final Board board;
  private final Rules rules;
  private final Examiner examiner;
  private final WalkCounters counters;
  private final CompilerAudit audit = new CompilerAudit();
  private final List<Layer> layers = new ArrayList<>();
  private Layer layer;
  private Layer next;
  private int index;

  /** Whether the next layer is still being filled. */
  private boolean growing = true;

  private @Nullable SeatState numbered;
  private int number;
  private @Nullable EarlyStop stop;

  BreadthFirstWalk(SearchSettings settings, Examiner examiner, WalkCounters counters) {
    this.settings = settings;
    this.board = settings.board();
    this.rules = board.rules();
    this.examiner = examiner;
    this.counters = counters;
    layer = newLayer();
    next = layer;
  }

  /** Returns why it ended early, or null if it saw everything. */
  @Nullable EarlyStop run(InitialStates starts, int samples) {
    try {
      WorkerPool pool = new WorkerPool(settings, starts, samples, audit);
      walk(starts, pool);
      pool.retire();
    } catch (Solver.Cancelled cancelled) {
      stop(EarlyStop.INTERRUPTED);
    } catch (BudgetedSolver.OutOfReach unknown) {
      stop(EarlyStop.seatLimit("the value of " + position() + " is beyond the solver's budget"));
    } catch (OutOfMemoryError full) {
      layers.clear();
      layer = newLayer();
      next = layer;
      stop = EarlyStop.outOfMemory(counters.positions);
    }
    return stop;
  }

  private void walk(InitialStates starts, WorkerPool pool) {
    for (int start = 0; start < starts.size(); start++) {
      if (settings.mark() == Mark.X) {
        next.add(0, 0, number(starts.state(start)));
      } else {
        next.addReplies(0, 0, rules.moves(0, 0), number(starts.state(start)));
      }
    }
    while (stop == null && next.size() > 0) {
      layer = next;
      layer.seal();
      layers.add(layer);
      next = newLayer();
      numbered = null;
      counters.open(layer);
      audit.beginLayer();
      index = -1;
      pool.ask(layer, counters::left, this::take);
      if (index + 1 < layer.size()) {
        stop(EarlyStop.INTERRUPTED);
      }
      if (!growing) {
        stop(counters.atMostPositions(examiner.mostPositions(), position().plies() + 1));
      }
    }
  }

  private Layer newLayer() {
    return new Layer(board.cells() > Integer.SIZE);
  }

  private boolean take(AnswerBatch chunk) {
    for (int at = 0; at < chunk.filled && stop == null; at++) {
      index = chunk.from + at;
      layer.visit(next.size());
      if (chunk.work[at] > 0) {
        audit.count(chunk.work[at]);
      }
      Outcomes outcomes = chunk.outcomes[at];
      if (outcomes == null) {
        counters.count(chunk.fired[at], chunk.work[at]);
        expand(examiner.follow(this, chunk.cells[at]), layer.state(index));
      } else {
        chunk.outcomes[at] = null;
        counters.count(outcomes, chunk.work[at]);
        take(outcomes);
      }
      growing &= counters.mayReach(next.size(), examiner.mostPositions());
      if (counters.isSpent()) {
        stop(counters.spent());
      }
    }
    settings.monitor().progress(settings.mark(), position().plies() + 1, counters.asked);
    return stop == null;
  }

  private void take(Outcomes outcomes) {
    if (outcomes.byChance) {
      layer.noteChance(index);
    }
    for (MoveFailure fault : outcomes.faults()) {
      examiner.fails(this, fault);
    }
    MoveFailure limit = outcomes.limit;
    if (limit != null) {
      if (limit.kind() != MoveFailure.Kind.INTERRUPTED) {
        // The replies come a ply after the limit, so what they showed was not yet found.
        int ply = position().plies() + 1;
        examiner.findings.values().removeIf(finding -> finding.ply() > ply);
      }
      List<Turn> turns = turnsTo(0);
      stop(EarlyStop.at(limit, "in position " + position(), turns.get(turns.size() - 1)));
      return;
    }
    SeatState state = layer.state(index);
    long followed = examiner.follow(this, outcomes.cells());
    List<Outcomes.Move> moves = outcomes.moves();
    if (moves.stream().allMatch(move -> move.state().equals(state))) {
      expand(followed, state);
      return;
    }
    examiner.changesState(this);
    for (Outcomes.Move move : moves) {
      expand(followed & Cells.bit(move.cell()), move.state());
    }
  }

  /** Plays each of the cells at the entry, and then every reply. */
  private void expand(long cells, SeatState state) {
    long mine = layer.mine(index);
    long theirs = layer.theirs(index);
    long open = cells & ~rules.winningMoves(mine, theirs);
    counters.games += Long.bitCount(cells & ~open);
    for (long rest = open; rest != 0; rest &= rest - 1) {
      long bit = rest & -rest;
      long replies = rules.moves(mine | bit, theirs);
      long losses = rules.winningMoves(theirs, mine | bit);
      long draw = rules.drawingMove(theirs, mine | bit);
      if (losses != 0) {
        counters.games += Long.bitCount(losses);
        examiner.ends(this, Cells.lowest(bit), Cells.lowest(losses), true);
      } else if (replies == draw) {
        // No reply is left, or only the one that draws.
        counters.games++;
        examiner.ends(this, Cells.lowest(bit), draw == 0 ? 0 : Cells.lowest(draw), false);
      }
      long goOn = replies & ~(losses | draw);
      if (growing && goOn != 0) {
        next.addReplies(mine | bit, theirs, goOn, number(state));
      }
    }
  }

  @SuppressWarnings("ReferenceEquality") // Most programs keep one state; this spares its hashing.
  private int number(SeatState state) {
    if (state != numbered) {
      number = next.number(state);
      numbered = state;
    }
    return number;
  }

  /** The position of the entry that is being visited. */
  Position position() {
    int at = Math.max(0, index);
    return settings.position(layer.mine(at), layer.theirs(at));
  }

  /** Whether this ply may have the same board more than once. */
  boolean boardMayRecur() {
    return layer.hasSeveralStates();
  }

  /** The seat's turns in the first game to reach this entry, where it plays the cell. */
  List<Turn> turnsTo(int lastCell) {
    List<Turn> turns = new ArrayList<>();
    int at = index;
    Turn later = null;
    for (int depth = layers.size() - 1; depth >= 0; depth--) {
      Layer held = layers.get(depth);
      at = later == null ? at : held.parentOf(at);
      long mine = held.mine(at);
      int cell = later == null ? lastCell : Cells.lowest(later.mine() & ~mine);
      SeatState after = later == null ? null : later.state();
      later = new Turn(mine, held.theirs(at), held.state(at), held.byChance(at), cell, after);
      turns.add(later);
    }
    Collections.reverse(turns);
    return turns;
  }

  /** Ends the walk after this entry, unless it has ended already. */
  void stop(EarlyStop reason) {
    if (stop == null) {
      stop = reason;
    }
  }
}
