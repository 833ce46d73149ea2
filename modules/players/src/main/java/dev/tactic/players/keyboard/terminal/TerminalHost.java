package dev.tactic.players.keyboard.terminal;

import dev.tactic.players.Program;
import dev.tactic.players.SeededHost;
import dev.tactic.players.seats.Luck;
import dev.tactic.players.seats.ProgramHost;
import dev.tactic.prolog.Caveat;
import dev.tactic.prolog.Debugger;
import dev.tactic.prolog.Limits;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * What the program sees during one response. It keeps the output, and notes or repeats the luck.
 */
final class TerminalHost extends ProgramHost {
  /** After this many polls without output, of some 30,000 inferences each, the typist looks. */
  private static final int SILENT_POLLS = 3;

  final StringBuilder output = new StringBuilder();
  Luck luck = new Luck();

  /** Told of each piece of output, after it was added. */
  Runnable onPrint = () -> {};

  @Nullable Debugger debugger;

  boolean foldsChance;

  /**
   * Whether the program has shown that it cannot do without luck, and whether this response had to.
   */
  boolean needsLuck;

  boolean endedLuck;

  private final Limits limits;
  private Typist typist = Typist.patient(new SeededHost(0));
  private int polls;
  private boolean sawEnough;

  /** Whether this response has asked to end its luck, and whether any has ended it. */
  private boolean wasAsked;

  private boolean searchesByLuck;

  TerminalHost(Program program) {
    super(program, new SeededHost(0));
    limits = program.limits();
  }

  /** Starts a response, with the luck of an earlier one or, for null, the typist's own. */
  void begin(Typist typist, long @Nullable [] past) {
    this.typist = typist;
    luck = past == null ? new Luck() : new Luck(past);
    redirect(typist.host(), luck);
    polls = 0;
    sawEnough = false;
    endedLuck = false;
    wasAsked = false;
    output.setLength(0);
  }

  /** The moment that this response has led to. */
  Moment after(Moment before, String line) {
    return new Moment(before, line, luck.values(), luck.outcomes(), luck.lastCall());
  }

  /** Whether the run was interrupted because the typist had seen enough. */
  boolean sawEnough() {
    return sawEnough;
  }

  @Override
  public void print(String text) {
    output.append(text);
    polls = 0;
    onPrint.run();
  }

  /** The polls are counted in inferences, so a run is cut at the same point on every machine. */
  @Override
  public boolean interrupted() {
    if (++polls == SILENT_POLLS) {
      sawEnough = typist.hasSeenEnough().test(output.toString());
    }
    return sawEnough || super.interrupted();
  }

  @Override
  public Optional<Debugger> debugger() {
    return Optional.ofNullable(debugger);
  }

  @Override
  public Limits limits() {
    return limits.withInferences(Math.min(limits.inferences(), typist.mostInferences()));
  }

  @Override
  public void printError(String text) {}

  @Override
  public void caveat(Caveat caveat) {
    luck.caveats().add(caveat);
  }

  @Override
  public boolean foldsChance() {
    return foldsChance;
  }

  @Override
  public boolean endsLuck() {
    endedLuck = super.endsLuck();
    wasAsked = true;
    searchesByLuck |= endedLuck;
    return endedLuck;
  }

  /** A hundred draws may be a run of bad luck, unless the program has once made a thousand. */
  @Override
  protected boolean mayEndLuck() {
    return !needsLuck && (wasAsked || searchesByLuck);
  }
}
