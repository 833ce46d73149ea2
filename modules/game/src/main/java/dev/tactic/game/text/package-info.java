/** Numbers in sentences, for every module that speaks of games. It has only {@link Numbers}. */
package dev.tactic.game.text;
