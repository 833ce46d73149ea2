/** Moves and verdicts as JSON, for scripts and for the page. Start with {@link VerdictJson}. */
@NullMarked
package dev.tactic.views.json;

import org.jspecify.annotations.NullMarked;
