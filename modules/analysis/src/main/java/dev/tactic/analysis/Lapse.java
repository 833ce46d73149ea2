package dev.tactic.analysis;

import dev.tactic.prolog.Location;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A move that misses a win in one, or a block that would have saved the game for now.
 *
 * @param message a sentence without the place
 * @param game the cells that are played, up to that move
 * @param start where the program was played through its own game, the goal that begins it
 * @param typed likewise, the lines that reproduce this game
 * @param source the plan or clause that chose the move
 * @param luck what the program's random calls had to do; null if it makes none
 */
public record Lapse(
    Idea idea,
    String message,
    List<Integer> game,
    @Nullable String start,
    @Nullable List<String> typed,
    @Nullable Location source,
    @Nullable String luck) {}
