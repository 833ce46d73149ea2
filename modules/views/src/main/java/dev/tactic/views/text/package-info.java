/** Boards, moves and verdicts as lines of styled text. Start with {@link VerdictText}. */
@NullMarked
package dev.tactic.views.text;

import org.jspecify.annotations.NullMarked;
