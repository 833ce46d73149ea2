/**
 * {@code library(tactic)}, and the other Prolog files that come with Tactic. Start with {@link
 * TacticLibrary}.
 */
package dev.tactic.players.library;
