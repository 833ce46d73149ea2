/**
 * A seat's moves in a match, which can be varied, taken back and looked into later. Start with
 * {@link MoveMaker}.
 */
package dev.tactic.players.moves;
