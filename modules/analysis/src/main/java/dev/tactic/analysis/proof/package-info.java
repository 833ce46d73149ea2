/**
 * The walk, chance and state: all that may say {@code proved}. Start at {@link
 * dev.tactic.analysis.proof.SeatSearch}.
 */
package dev.tactic.analysis.proof;
