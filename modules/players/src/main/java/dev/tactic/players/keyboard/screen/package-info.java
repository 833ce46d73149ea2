/** Reads boards from what a program prints. Start with {@link BoardReader}. */
package dev.tactic.players.keyboard.screen;
