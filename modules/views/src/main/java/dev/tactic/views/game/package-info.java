/** A game as the page and the window show it. Start with {@link GameTable}. */
@NullMarked
package dev.tactic.views.game;

import org.jspecify.annotations.NullMarked;
