/**
 * Prolog terms as the compiler sees them: parts of them may depend on the position. Start with
 * {@link Shape}.
 */
package dev.tactic.plancompiler.shape;
