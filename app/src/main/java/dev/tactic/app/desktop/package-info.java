/** The game in a Swing window. Start with {@link GameWindow}. */
@NullMarked
package dev.tactic.app.desktop;

import org.jspecify.annotations.NullMarked;
