/**
 * Conditions and integers that depend on the position alone. They are simplified as they are built,
 * and equal ones are one object, so that common sub-goals are evaluated once. Start with {@link
 * Condition}.
 */
package dev.tactic.plancompiler.formula;
