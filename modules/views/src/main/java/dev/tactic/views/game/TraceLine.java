package dev.tactic.views.game;

import dev.tactic.game.Mark;
import dev.tactic.players.Match;
import dev.tactic.players.Player;
import org.jspecify.annotations.Nullable;

/**
 * One line of the trace.
 *
 * @param serial tells it from every other line of its game, even those taken back
 * @param move null for a line that a player printed
 * @param player who sat in the seat at the time; null for a person
 */
public record TraceLine(
    int serial, Mark mark, String text, Match.@Nullable Moved move, @Nullable Player player) {}
