package dev.tactic.analysis.search;

import dev.tactic.players.Player;
import dev.tactic.players.Seat;
import dev.tactic.players.plans.QuickSeat;
import dev.tactic.prolog.Caveat;
import dev.tactic.prolog.Host;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The ways in which a player can begin a game: one for each outcome of the random calls that it
 * makes while loading, and for a {@code rows} program each of those with either piece.
 */
final class InitialStates {
  /** Compiling is for a long search from few starts. */
  private static final int MOST_COMPILED = 8;

  private record Start(QuickSeat seat, SeatState state, boolean swapped) {}

  private final List<Start> starts = new ArrayList<>();
  private ScriptedChance.@Nullable Obstacle obstacle;
  private int loads;
  private final Set<Caveat> caveats = new LinkedHashSet<>();

  /**
   * Loads the player in every way, or where those cannot be counted in as many as {@code samples}.
   *
   * @throws dev.tactic.players.MoveFailure if loading reaches a limit or is interrupted
   */
  InitialStates(Player player, SearchSettings settings, int samples) {
    ScriptedChance chance = new ScriptedChance(settings.monitor()::cancelled, settings.compile());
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
      Optional<QuickSeat> swapped = starts.get(index).seat().withPiecesSwapped(chance);
      if (swapped.isPresent()) {
        add(swapped.get(), true);
      }
    }
  }

  private void load(
      Player player, SearchSettings settings, ScriptedChance chance, ScriptedChance.Run run) {
    chance.begin(run, 0);
    Seat seat = player.seat(settings.board(), settings.mark(), chance);
    QuickSeat quick = seat instanceof QuickSeat own ? own : new PlainSeat(seat, settings);
    if (quick.limitWhileLoading().isPresent()) {
      throw quick.limitWhileLoading().get();
    }
    caveats.addAll(chance.caveats());
    if (settings.compile()
        && settings.board().cells() > SearchSettings.SMALL_BOARD
        && loads < MOST_COMPILED) {
      quick.compile(settings.allChoices());
    }
    add(quick, false);
    loads++;
  }

  private void add(QuickSeat seat, boolean swapped) {
    starts.add(new Start(seat, new SeatState(starts.size(), seat.memory()), swapped));
  }

  int size() {
    return starts.size();
  }

  SeatState state(int start) {
    return starts.get(start).state();
  }

  /** A seat of its own for a worker. */
  synchronized QuickSeat copy(int start, Host host) {
    return starts.get(start).seat().copy(host);
  }

  /** The seat that all others are like, to describe and not to ask. */
  QuickSeat model() {
    return starts.get(0).seat();
  }

  /** The lines that a person types for this game, where the program has a game of its own. */
  @Nullable List<String> typed(int start, List<Integer> game) {
    return starts.get(start).seat().typed(game).orElse(null);
  }

  @Nullable String piece(int start) {
    return starts.get(start).seat().piece().orElse(null);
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
  ScriptedChance.@Nullable Obstacle obstacle() {
    return obstacle;
  }
}
