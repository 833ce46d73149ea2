/** Players from Java source files, which run with no sandbox. Start with {@link JavaPlayers}. */
@NullMarked
package dev.tactic.app.compile;

import org.jspecify.annotations.NullMarked;
