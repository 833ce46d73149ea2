/** Reads boards from what a program prints. Start with {@link BoardDrawing}. */
package dev.tactic.players.keyboard.screen;
