/**
 * A submission's mark by an assignment, for a person and a script. Start with {@link
 * MarkSheetText}.
 */
@NullMarked
package dev.tactic.views.assignment;

import org.jspecify.annotations.NullMarked;
