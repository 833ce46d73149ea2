/** What analysis needs from a player beyond the public interface. Start with {@link QuickSeat}. */
package dev.tactic.players.plans;
