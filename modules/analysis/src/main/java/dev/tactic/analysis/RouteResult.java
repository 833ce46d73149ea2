package dev.tactic.analysis;

import dev.tactic.game.Mark;
import java.util.List;

/**
 * The verdict on one way through a game's menus.
 *
 * @param start the goal that begins the game
 * @param answers the lines that answer its questions
 */
public record RouteResult(Mark seat, String start, List<String> answers, Verdict verdict) {}
