/**
 * Formulas in the form that runs: immutable tables of patterns, matched 64 at a time, with further
 * checks only for those that match. It is plain data, the same on the JVM and in a browser. Start
 * with {@link CircuitBuilder}.
 */
package dev.tactic.plancompiler.circuit;
