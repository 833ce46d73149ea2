package dev.tactic.app.desktop;

import dev.tactic.game.Position;
import dev.tactic.players.MindState;
import dev.tactic.views.game.Caption;
import dev.tactic.views.game.TraceLine;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A game at one moment, as the game's thread hands it to Swing's.
 *
 * @param notices how each file is played, and the caveats that it has met
 * @param mindToMove the mind of the side that is to move, where that is an agent
 */
record Scene(
    Position position,
    Caption caption,
    boolean canUndo,
    List<TraceLine> trace,
    List<String> notices,
    @Nullable MindState mindToMove) {}
