package dev.tactic.app.desktop;

import dev.tactic.game.Position;
import dev.tactic.views.game.Caption;
import dev.tactic.views.game.TraceLine;
import java.util.List;

/** A game at one moment, as the game's thread hands it to Swing's. */
record Scene(Position position, Caption caption, boolean canUndo, List<TraceLine> trace) {}
