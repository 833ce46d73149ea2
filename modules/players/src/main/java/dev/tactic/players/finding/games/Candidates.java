package dev.tactic.players.finding.games;

import dev.tactic.game.Cells;
import dev.tactic.game.Mark;
import dev.tactic.players.finding.exam.GameExam;
import dev.tactic.players.keyboard.play.Breach;
import dev.tactic.players.keyboard.play.GameState;
import dev.tactic.players.keyboard.play.Referee;
import dev.tactic.players.keyboard.play.Route;
import dev.tactic.players.keyboard.screen.BoardReader;
import dev.tactic.players.keyboard.terminal.ScoutHost;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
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
    List<Route> all = forSeat(seat);
    Map<String, Route> worst = new LinkedHashMap<>();
    all.forEach(
        route ->
            worst.merge(
                level(route, all),
                route,
                (one, other) -> weakness(other) > weakness(one) ? other : one));
    return best(List.copyOf(worst.values()));
  }

  /** A route's goal and its answers, less those that only change the symbols. */
  static String level(Route route, List<Route> sameSeat) {
    List<String> answers = new ArrayList<>(route.menu());
    for (int index = 0; index < answers.size(); index++) {
      int question = index;
      List<String> before = route.menu().subList(0, question);
      // A question picks the symbols if its answers lead to routes that have no symbol in common.
      Map<String, Set<String>> symbols = new HashMap<>();
      sameSeat.stream()
          .filter(
              other ->
                  other.start().equals(route.start())
                      && other.menu().size() > question
                      && other.menu().subList(0, question).equals(before))
          .forEach(
              other ->
                  symbols
                      .computeIfAbsent(other.menu().get(question), absent -> new HashSet<>())
                      .add(symbol(other)));
      if (new HashSet<>(symbols.values()).size() > 1
          && symbols.values().stream().allMatch(drawn -> drawn.size() == 1)) {
        answers.set(index, "");
      }
    }
    return route.start().goal() + answers;
  }

  /** What the game draws for the person's first move. */
  private static String symbol(Route route) {
    return route
        .program()
        .learnt(
            List.of(route),
            String.class,
            () -> {
              Referee referee = new Referee(route, route.program().terminal(route.start()));
              BoardReader.Symbols symbols = route.drawing().symbols();
              try {
                GameState opened = referee.open(new ScoutHost(0)).after();
                int cell =
                    Cells.lowest(
                        route
                            .board()
                            .rules()
                            .moves(opened.board().person(), opened.board().program()));
                return referee.reply(opened, cell, new ScoutHost(0)).after().swapped()
                    ? symbols.program()
                    : symbols.person();
              } catch (Breach breach) {
                return symbols.person();
              }
            });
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
