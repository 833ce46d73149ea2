/**
 * A loaded program in a seat, which is asked for moves and never for reasons. Start at {@link
 * dev.tactic.players.seats.Entry}.
 */
package dev.tactic.players.seats;
