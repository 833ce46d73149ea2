/** What analysis needs from a player beyond the public interface. Start with {@link BareSeat}. */
package dev.tactic.players.plans;
