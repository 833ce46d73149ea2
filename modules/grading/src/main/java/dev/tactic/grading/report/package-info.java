/**
 * The files and lines that grading writes. Start with {@link ReportColumn}, which has every column
 * of the spreadsheet, the class page and the JSON.
 */
@NullMarked
package dev.tactic.grading.report;

import org.jspecify.annotations.NullMarked;
