/**
 * Proves or refutes a player, and repairs one. Start with {@link Verifier}, whose {@link Report}
 * has a {@link SeatResult} for each seat. {@link Repair} mends a strategy that fails.
 */
package dev.tactic.analysis;
