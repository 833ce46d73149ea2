package dev.tactic.prolog.memo;

import dev.tactic.prolog.errors.CallSite;
import dev.tactic.prolog.machine.ChoicePoint;
import dev.tactic.prolog.machine.Frame;
import dev.tactic.prolog.machine.Hook;
import dev.tactic.prolog.machine.Machine;
import dev.tactic.prolog.unification.Bindings;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Watches a call that is really computed, and remembers each outcome whose search was pure.
 *
 * <p>The call returns through this hook. One choice point lies under the call's own, to see it
 * fail; another is put on top of them at each answer, to see the search go on. Once an outcome
 * cannot be remembered, no later one is.
 *
 * <p>A checkpoint need not save the fields: it is taken at a read, which is an effect, so whatever
 * search was under way then is never remembered, and {@link Resumption} sets them all anew.
 */
final class Recording extends Hook {
  private static final int MOST_OUTCOMES = 64;
  private static final int MANY_CHOICES = 48;

  private final MemoCall call;
  private final Machine machine;
  private final Bindings bindings;
  private final @Nullable CallKey key;
  private final ChoicePoint bottom;

  /** The answers that were given from memory and must be passed over, the next one last. */
  private @Nullable List<Replay> toSkip;

  private long serialAfterSkipping;
  private @Nullable CallSite siteAfterSkipping;
  private @Nullable Outcome previous;
  private int count;
  private boolean abandoned;

  // The state in which the search for the present outcome began.
  private long work;
  private long serial;
  private long effects;
  private long readClock;
  private long writes;
  private long openRetracts;
  private DynamicStates.State @Nullable [] states;
  private @Nullable CallSite outerSite;
  private @Nullable CallSite site;

  private Recording(MemoCall call, @Nullable CallKey key) {
    this.call = call;
    this.key = key;
    machine = call.machine;
    bindings = machine.bindings;
    bottom =
        new ChoicePoint.Custom(machine, Frame.NO_SLOTS, null) {
          @Override
          public @Nullable Frame retry() {
            finish(false);
            return null;
          }
        };
    machine.push(bottom);
  }

  /** Starts a call that is not in the table. */
  static Frame start(MemoCall call, CallKey key) {
    Recording recording = new Recording(call, key);
    recording.begin(null, 0, call.states);
    return recording.compute();
  }

  /**
   * Starts a call whose first answers were given from memory, and runs it past them unseen: their
   * cost is taken back first, and meanwhile the dynamic predicates are as they were at the call.
   */
  static Frame catchUp(MemoCall call, Replay last) {
    Recording recording = new Recording(call, null);
    Bindings bindings = recording.bindings;
    List<Replay> given = new ArrayList<>();
    long work = 0;
    for (Replay replay = last; replay != null; replay = replay.earlier) {
      given.add(replay);
      work += replay.given.work;
    }
    bindings.skip(-work);
    call.payoff.catchesUp(call.level, work / Bindings.VISITS_PER_INFERENCE);
    call.payoff.moveTo(call.level + 1);
    recording.toSkip = given;
    recording.count = given.size();
    recording.serialAfterSkipping = bindings.nextSerial;
    recording.siteAfterSkipping = call.machine.site;
    bindings.nextSerial = given.get(given.size() - 1).firstSerial;
    call.memo.pretend(call);
    return recording.compute();
  }

  private Frame compute() {
    return new Frame(call.payoff.computing, call.args, before(call.continuation, bottom), bottom);
  }

  /**
   * Starts the search for an outcome, which is remembered only if the states are as the one before
   * left them.
   */
  private void begin(
      @Nullable Outcome after, int earlierOutcomes, DynamicStates.State @Nullable [] left) {
    previous = after;
    count = earlierOutcomes;
    work = bindings.work();
    serial = bindings.nextSerial;
    effects = bindings.effects;
    readClock = ++machine.database.readClock;
    // An equal site that no goal has, so that any visit shows.
    outerSite = machine.site;
    site = outerSite == null ? null : new CallSite(outerSite.location(), outerSite.predicate());
    machine.site = site;
    call.payoff.moveTo(call.level + 1);
    abandoned |= after != null && (left == null || !call.seesSameProgram(left));
    states = after == null || abandoned ? left : call.table.states.of(call.reads);
    writes = machine.database.writes;
    openRetracts = machine.database.openRetracts;
  }

  @Override
  public @Nullable Frame run(Frame continuation) {
    if (toSkip != null) {
      skip(toSkip);
      return null;
    }
    Outcome outcome = finish(true);
    if (machine.choice == bottom) {
      machine.push(bottom.previous);
    } else if (outcome != null && previous == null && isWorthCollapsing()) {
      machine.push(bottom.previous);
      bindings.tidySince(bottom.trailTop, bottom.boundary);
      machine.push(Replay.inPlaceOf(bottom, call, outcome, serial));
    } else if (outcome != null) {
      machine.push(new Resumption(outcome, count + 1, call.table.states.of(call.reads)));
    }
    return continuation;
  }

  /**
   * A search without cuts leaves a choice point for each node, which every checkpoint of a game
   * would have to save. One {@link Replay} can stand for them all.
   */
  private boolean isWorthCollapsing() {
    int wanted = call.memo.isEager() ? 1 : MANY_CHOICES;
    int left = 0;
    for (ChoicePoint choice = machine.choice; choice != bottom && left < wanted; left++) {
      choice = choice.previous;
    }
    return left == wanted && call.payoff.mayCollapse();
  }

  private void skip(List<Replay> given) {
    Replay passed = given.remove(given.size() - 1);
    if (!given.isEmpty()) {
      bindings.nextSerial = given.get(given.size() - 1).firstSerial;
      return;
    }
    toSkip = null;
    DynamicStates.State[] left = call.table.states.of(call.reads);
    call.memo.stopPretending();
    bindings.nextSerial = serialAfterSkipping;
    machine.site = siteAfterSkipping;
    begin(passed.given, count, left);
  }

  /** Ends the search for one outcome, and returns it if it was remembered. */
  @SuppressWarnings("ReferenceEquality") // See begin.
  private @Nullable Outcome finish(boolean succeeded) {
    call.payoff.moveTo(call.level);
    CallSite visited = machine.site == site ? null : machine.site;
    machine.site = visited == null ? outerSite : visited;
    long spent = bindings.work() - work;
    abandoned |= effects != bindings.effects || call.mode != call.memo.mode();
    boolean leavesChoices = succeeded && machine.choice != bottom;
    // Catching up on such a retract would leave it holding clauses that only seemed to be there.
    abandoned =
        abandoned
            || count == MOST_OUTCOMES
            || readsMore()
            || (leavesChoices && openRetracts != machine.database.openRetracts);
    if (abandoned) {
      return null;
    }
    call.payoff.computed(call.level, spent / Bindings.VISITS_PER_INFERENCE);
    if (previous != null && previous.next != null) {
      return previous.next;
    }
    abandoned = previous == null && !call.table.isWorthKeeping(spent);
    Answer answer = succeeded && !abandoned ? Answer.of(call.variables, serial) : null;
    abandoned |= succeeded && answer == null;
    DynamicStates.State[] left = abandoned ? null : call.table.states.of(call.reads);
    if (left == null || states == null) {
      abandoned = true;
      return null;
    }
    Outcome outcome =
        new Outcome(answer, spent, bindings.nextSerial - serial, visited, leavesChoices);
    outcome.changes = writes == machine.database.writes ? null : NetChange.between(states, left);
    outcome.readInOrder = call.reads.orderedSince(readClock);
    if (previous != null) {
      call.table.append(previous, outcome);
    } else if (key != null) {
      call.table.put(key, outcome);
    }
    return outcome;
  }

  /** Whether the search called a dynamic predicate that the key does not name. Later keys will. */
  private boolean readsMore() {
    if (call.reads.cover(machine.database, readClock)) {
      return false;
    }
    call.payoff.reads = call.payoff.reads.with(machine.database, readClock);
    return true;
  }

  /** Sees backtracking go into the call again. */
  private final class Resumption extends ChoicePoint.Custom {
    private final Outcome after;
    private final int earlierOutcomes;
    private final DynamicStates.State @Nullable [] left;

    Resumption(Outcome after, int earlierOutcomes, DynamicStates.State @Nullable [] left) {
      super(machine, Frame.NO_SLOTS, null);
      this.after = after;
      this.earlierOutcomes = earlierOutcomes;
      this.left = left;
    }

    @Override
    public @Nullable Frame retry() {
      begin(after, earlierOutcomes, left);
      return null;
    }
  }
}
