/**
 * Finds the player in a submission, verifies it, and scores it. Start with {@link SubmissionJudge}.
 */
@NullMarked
package dev.tactic.grading.judge;

import org.jspecify.annotations.NullMarked;
