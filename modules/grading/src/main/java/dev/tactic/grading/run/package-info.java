/**
 * Grading from end to end: a class into its folder, or one submission for Gradescope. Start with
 * {@link ClassRun}.
 */
@NullMarked
package dev.tactic.grading.run;

import org.jspecify.annotations.NullMarked;
