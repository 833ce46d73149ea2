/** An agent's exceptions, written as plans. */
package dev.tactic.players.plans;
