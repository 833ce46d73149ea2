package dev.tactic.players.keyboard.learning;

import dev.tactic.game.Mark;
import dev.tactic.players.MoveFailure;
import dev.tactic.players.keyboard.play.Route;
import dev.tactic.players.keyboard.terminal.StartGoal;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What a search found on one board. A seat with neither a route nor a doubt is not offered.
 *
 * @param routes the best of each seat
 * @param doubts why a seat cannot be judged, whether or not it has a route
 * @param others the routes that were passed over
 * @param likeliest the first goal that was tried
 * @param forTwo whether there is no route, and a game for two people is why
 */
public record Findings(
    Map<Mark, Route> routes,
    Map<Mark, MoveFailure> doubts,
    List<Route> others,
    @Nullable StartGoal likeliest,
    boolean forTwo) {}
