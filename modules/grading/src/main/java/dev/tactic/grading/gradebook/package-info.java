/**
 * A class's results as they last from run to run, and the teacher's own marks. Start with {@link
 * StoredClass}.
 */
@NullMarked
package dev.tactic.grading.gradebook;

import org.jspecify.annotations.NullMarked;
