/** What a check found, for a person and for a script. Start with {@link CheckText}. */
@NullMarked
package dev.tactic.views.check;

import org.jspecify.annotations.NullMarked;
