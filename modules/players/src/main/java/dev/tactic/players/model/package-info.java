/**
 * What can be read from a program without running it: calls, input and output, state and types.
 * Start at {@link dev.tactic.players.model.ProgramModel}.
 */
package dev.tactic.players.model;
