/** The command that a student runs before handing in. Start with {@link CheckCommand}. */
@NullMarked
package dev.tactic.app.check;

import org.jspecify.annotations.NullMarked;
