/**
 * The {@code grade} command: it takes a download in, judges it, and writes the reports. Start with
 * {@link GradeCommand}.
 */
@NullMarked
package dev.tactic.app.grade;

import org.jspecify.annotations.NullMarked;
