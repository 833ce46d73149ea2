/**
 * Unifies, copies, compares and stores terms. Start with {@link Bindings}, which keeps the trail.
 */
package dev.tactic.prolog.unification;
