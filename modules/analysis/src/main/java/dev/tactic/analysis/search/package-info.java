/**
 * The search behind a verdict. Start with {@link SeatSearch}. Only {@link VerdictBuilder} can say
 * {@code proved}.
 */
package dev.tactic.analysis.search;
