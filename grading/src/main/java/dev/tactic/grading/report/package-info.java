/**
 * The files that grading writes. Start with {@link GradesCsv}, which has the columns of the
 * spreadsheet.
 */
@NullMarked
package dev.tactic.grading.report;

import org.jspecify.annotations.NullMarked;
