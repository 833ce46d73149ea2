package dev.tactic.analysis.proof;

import dev.tactic.players.seats.BareSeat;
import dev.tactic.players.seats.Call;
import dev.tactic.players.seats.Entry;
import dev.tactic.prolog.Caveat;
import dev.tactic.prolog.Host;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * The ways in which a player can begin a game: one for each outcome of the random calls that it
 * makes while loading, and for a program that may be given either piece each of those with either
 * piece.
 */
final class InitialStates {
  /** Compiling is for a long search from few starts. */
  private static final int MOST_COMPILED = 8;

  private record Start(BareSeat seat, SeatState state) {}

  private final List<Start> starts = new ArrayList<>();
  private BareSeat.@Nullable Gap obstacle;
  private int loads;
  private final boolean foldsChance;
  private final Set<Caveat> caveats = new LinkedHashSet<>();

  /**
   * Loads the player in every way, or where those cannot be counted in as many as {@code samples}.
   *
   * @throws dev.tactic.players.MoveFailure if loading reaches a limit or is interrupted
   */
  InitialStates(Function<Host, BareSeat> player, SearchSettings settings, int samples) {
    this(player, settings, samples, false);
  }

  /** As above, for seats that may {@linkplain Host#foldsChance fold their chance}. */
  InitialStates(
      Function<Host, BareSeat> player, SearchSettings settings, int samples, boolean foldsChance) {
    this.foldsChance = foldsChance;
    ScriptedChance chance = new ScriptedChance(settings.monitor()::cancelled, settings.compile());
    chance.folds = foldsChance;
    ScriptedChance.Run run = ScriptedChance.Run.FIRST;
    while (run != null && obstacle == null) {
      load(player, settings, chance, run);
      obstacle = chance.obstacle();
      run = chance.following();
    }
    for (int seed = 1; obstacle != null && seed < samples; seed++) {
      load(player, settings, chance, ScriptedChance.Run.sample(seed));
    }
    for (int index = 0; index < loads; index++) {
      Optional<BareSeat> swapped = starts.get(index).seat().withPiecesSwapped(chance);
      if (swapped.isPresent()) {
        add(swapped.get());
      }
    }
  }

  private void load(
      Function<Host, BareSeat> player,
      SearchSettings settings,
      ScriptedChance chance,
      ScriptedChance.Run run) {
    chance.begin(run, 0);
    BareSeat seat = player.apply(chance);
    Entry entry = seat.entry();
    if (entry != null) {
      entry.loaded().requireWhole();
    }
    caveats.addAll(chance.caveats());
    if (settings.compile()
        && settings.board().cells() > SearchSettings.SMALL_BOARD
        && loads < MOST_COMPILED) {
      seat.compile(settings.allChoices());
    }
    add(seat);
    loads++;
  }

  private void add(BareSeat seat) {
    starts.add(new Start(seat, new SeatState(starts.size(), seat.memory())));
  }

  int size() {
    return starts.size();
  }

  boolean foldsChance() {
    return foldsChance;
  }

  SeatState state(int start) {
    return starts.get(start).state();
  }

  /** A seat of its own for a worker. */
  synchronized BareSeat copy(int start, Host host) {
    return starts.get(start).seat().copy(host);
  }

  /** The seat that all others are like, to describe and not to ask. */
  BareSeat model() {
    return starts.get(0).seat();
  }

  /** The piece that it plays, where that may be either. */
  @Nullable String piece(int start) {
    Entry entry = starts.get(start).seat().entry();
    return entry instanceof Call call ? call.piece() : null;
  }

  /** The differences from SWI-Prolog that loading met. */
  Set<Caveat> caveats() {
    return caveats;
  }

  /** Whether loading can go more ways than one. */
  boolean byChance() {
    return loads > 1 || obstacle != null;
  }

  /** Why not every way of loading is among these. */
  BareSeat.@Nullable Gap obstacle() {
    return obstacle;
  }
}
