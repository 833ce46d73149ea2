package dev.tactic.players.finding.games;

import dev.tactic.game.Mark;
import dev.tactic.players.finding.exam.GameExam;
import dev.tactic.players.keyboard.play.Route;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * The routes found so far. One is put to a {@link GameExam} only when something depends on that.
 */
final class Candidates {

  private final List<Route> routes = new ArrayList<>();
  private final Map<Route, Double> weaknesses = new HashMap<>();

  void add(Route route) {
    routes.add(route);
  }

  List<Route> all() {
    return routes;
  }

  double weakness(Route route) {
    return weaknesses.computeIfAbsent(route, GameExam::weakness);
  }

  boolean isBeaten(Route route) {
    return GameExam.isBeaten(weakness(route));
  }

  boolean isBetter(Route route, List<Route> others) {
    return others.stream()
            .filter(other -> other.seat() == route.seat())
            .mapToDouble(this::weakness)
            .min()
            .orElse(0)
        > weakness(route);
  }

  /** Whether one of these routes plays the seat so well that no other could be better. */
  boolean isSettled(Mark seat, Predicate<Route> among) {
    return forSeat(seat).stream().filter(among).anyMatch(route -> weakness(route) == 0);
  }

  /** Whether that holds of both seats. */
  boolean isSettled(Predicate<Route> among) {
    return List.of(Mark.values()).stream().allMatch(seat -> forSeat(seat).stream().anyMatch(among))
        && isSettled(Mark.O, among)
        && isSettled(Mark.X, among);
  }

  /**
   * The route by which a seat is judged. A person may pick either symbol, which is no level, so the
   * best level must hold with each.
   */
  @Nullable Route judged(Mark seat) {
    Route best = best(forSeat(seat));
    if (best == null || isBeaten(best) || Route.symbolPicked(best.menu()).isEmpty()) {
      return best;
    }
    String symbol = Route.symbolPicked(best.menu()).equals("x") ? "o" : "x";
    Route other =
        best(
            forSeat(seat).stream()
                .filter(route -> route.start().equals(best.start()))
                .filter(route -> Route.symbolPicked(route.menu()).equals(symbol))
                .toList());
    return other != null && isBeaten(other) ? other : best;
  }

  /**
   * The route that plays best; of equals, one whose goal has most routes, and then the shortest.
   */
  private @Nullable Route best(List<Route> routes) {
    Comparator<Route> order =
        Comparator.comparingDouble(this::weakness)
            .thenComparingLong(route -> -seatsOf(route))
            .thenComparingInt(route -> route.menu().size());
    Route best = null;
    for (Route route : routes) {
      best = best == null || order.compare(route, best) < 0 ? route : best;
    }
    return best;
  }

  private long seatsOf(Route route) {
    return routes.stream()
        .filter(other -> other.start().equals(route.start()))
        .map(Route::seat)
        .distinct()
        .count();
  }

  /**
   * A route of another game in the same file that can be beaten where this one cannot. Goals that
   * ask for moves at the same place are levels of one game.
   */
  @Nullable Route rival(Route best) {
    for (Route other : forSeat(best.seat())) {
      boolean anotherGame =
          !other.start().equals(best.start())
              && !Objects.equals(other.prompt().location(), best.prompt().location());
      if (anotherGame
          && !isBeaten(best)
          && forSeat(best.seat()).stream()
              .filter(route -> route.start().equals(other.start()))
              .allMatch(this::isBeaten)) {
        return other;
      }
    }
    return null;
  }

  private List<Route> forSeat(Mark seat) {
    return routes.stream().filter(route -> route.seat() == seat).toList();
  }
}
