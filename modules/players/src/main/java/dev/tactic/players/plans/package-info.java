/** An agent's exceptions, written as plans by {@link ExceptionRules}. */
package dev.tactic.players.plans;
