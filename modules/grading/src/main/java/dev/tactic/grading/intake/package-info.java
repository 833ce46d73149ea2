/**
 * Turns a download, as it really arrives, into one submission for each student. Start with {@link
 * Download}.
 */
@NullMarked
package dev.tactic.grading.intake;

import org.jspecify.annotations.NullMarked;
