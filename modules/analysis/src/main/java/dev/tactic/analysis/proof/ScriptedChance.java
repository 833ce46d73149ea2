package dev.tactic.analysis.proof;

import dev.tactic.players.SeededHost;
import dev.tactic.players.seats.BareSeat;
import dev.tactic.prolog.Caveat;
import dev.tactic.prolog.Host;
import dev.tactic.prolog.Limits;
import dev.tactic.prolog.Location;
import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.Set;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/**
 * The host of a seat under examination. It steers one run's draws by a script, and counts through
 * the scripts like an odometer until every outcome has come up. Where that is not possible it says
 * so, and answers from a seed.
 */
final class ScriptedChance implements Host {
  /** The largest product of one run's ranges that is enumerated. */
  static final long MOST_OUTCOMES = 1_000;

  /** Every range is at least 2, so no more draws than this fit under the product. */
  private static final int MOST_DRAWS = 10;

  /**
   * One way for a run to go.
   *
   * @param script its first draws, and 0 for the rest; null where all come from the seed
   */
  @SuppressWarnings("ArrayRecordComponent") // Never changed, and never compared.
  record Run(int @Nullable [] script, long seed) {
    static final Run FIRST = new Run(new int[0], 0);

    static Run sample(long seed) {
      return new Run(null, seed);
    }
  }

  private final BooleanSupplier interrupted;
  private final boolean remembersCalls;
  private final int[] values = new int[MOST_DRAWS];
  private final int[] bounds = new int[MOST_DRAWS];

  /**
   * Whether a draw may stand for all the luck of a call. Such runs can prove, but show no real
   * game.
   */
  boolean folds;

  /** Whether a run is interrupted as soon as its draws have too many outcomes. */
  boolean endsAtTooMany;

  private boolean tooMany;

  private Limits limits = Limits.DEFAULT;
  private Run run = Run.FIRST;
  private long salt;
  private boolean consulted;
  private int draws;
  private long product = 1;
  private @Nullable Location firstCall;
  private BareSeat.@Nullable Gap obstacle;
  private @Nullable Host seeded;
  private final Set<Caveat> caveats = new LinkedHashSet<>();

  ScriptedChance(BooleanSupplier interrupted, boolean remembersCalls) {
    this.remembersCalls = remembersCalls;
    this.interrupted = interrupted;
  }

  /** Starts a run. The salt keeps the seeded draws of different positions apart. */
  @SuppressWarnings("ReferenceEquality") // Nearly every run is the first, and draws nothing.
  void begin(Run run, long salt) {
    this.salt = salt;
    if (!caveats.isEmpty()) {
      caveats.clear();
    }
    if (consulted || this.run != run) {
      this.run = run;
      consulted = false;
      draws = 0;
      product = 1;
      firstCall = null;
      obstacle = null;
      seeded = null;
      tooMany = false;
    }
  }

  /** Whether this run asked for chance or time at all. */
  boolean consulted() {
    return consulted;
  }

  /** Whether this run counts as interrupted, even if it was over before the engine asked. */
  boolean hasEnded() {
    return endsAtTooMany && tooMany;
  }

  BareSeat.@Nullable Gap obstacle() {
    return obstacle;
  }

  @Nullable Location firstCall() {
    return firstCall;
  }

  /** How likely this run's enumerated draws are. */
  double likelihood() {
    return 1.0 / (double) product;
  }

  /** The run to make after this enumerated one, or null if it was the last. */
  @Nullable Run following() {
    for (int last = draws - 1; last >= 0; last--) {
      if (values[last] + 1 < bounds[last]) {
        int[] script = Arrays.copyOf(values, last + 1);
        script[last]++;
        return new Run(script, 0);
      }
    }
    return null;
  }

  @Override
  public long draw(long bound, @Nullable Location at) {
    consult(at);
    int[] script = run.script();
    if (bound == 1) {
      return 0;
    }
    if (script == null || obstacle != null) {
      return seeded().draw(bound, at);
    }
    if (bound < 1 || bound > MOST_OUTCOMES / product) {
      tooMany = true;
      return giveUp(BareSeat.Gap.ofTooManyOutcomes(at)).draw(bound, at);
    }
    // The same draws must lead to the same next range, or the seat has a state that it hides.
    if (draws < script.length && script[draws] >= bound) {
      return giveUp(new BareSeat.Gap("the random calls differ from one run to the next", at))
          .draw(bound, at);
    }
    product *= bound;
    bounds[draws] = (int) bound;
    values[draws] = draws < script.length ? script[draws] : 0;
    return values[draws++];
  }

  @Override
  public double drawFraction(@Nullable Location at) {
    return giveUp(new BareSeat.Gap("a random float has too many outcomes to try", at))
        .drawFraction(at);
  }

  @Override
  public double readClock(@Nullable Location at) {
    return giveUp(new BareSeat.Gap("a reading of the clock could be anything", at)).readClock(at);
  }

  private void consult(@Nullable Location at) {
    if (!consulted) {
      consulted = true;
      firstCall = at;
    }
  }

  /**
   * Notes that this run's outcomes are beyond counting, and returns the host that answers from now
   * on.
   */
  Host giveUp(BareSeat.Gap gap) {
    consult(gap.at());
    obstacle = obstacle == null ? gap : obstacle;
    return seeded();
  }

  private Host seeded() {
    if (seeded == null) {
      seeded = new SeededHost(salt * 0xD6E8FEB86659FD93L + run.seed());
    }
    return seeded;
  }

  @Override
  public void caveat(Caveat caveat) {
    caveats.add(caveat);
  }

  /** The differences from SWI-Prolog that this run met. */
  Set<Caveat> caveats() {
    return caveats;
  }

  /** Lets the program use this share of the memory that it may have alone. */
  void ration(int sharers) {
    limits = new Limits(Limits.DEFAULT.inferences(), Limits.DEFAULT.memoryBytes() / sharers);
  }

  @Override
  public boolean remembersCalls() {
    return remembersCalls;
  }

  @Override
  public boolean foldsChance() {
    return folds;
  }

  @Override
  public Limits limits() {
    return limits;
  }

  @Override
  public boolean interrupted() {
    return hasEnded() || interrupted.getAsBoolean();
  }
}
