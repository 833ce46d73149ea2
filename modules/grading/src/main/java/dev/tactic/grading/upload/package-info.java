/**
 * The way back to Moodle or Canvas: the teacher's roster, filled in, and the feedback as that
 * platform's importer wants it. Start with {@link Upload}.
 */
@NullMarked
package dev.tactic.grading.upload;

import org.jspecify.annotations.NullMarked;
