/**
 * What can be said of a program without playing it: load errors, calls to undefined predicates, and
 * its own unit tests. Start with {@link ProgramCheck}.
 */
package dev.tactic.analysis.check;
