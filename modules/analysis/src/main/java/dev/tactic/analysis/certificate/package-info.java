/**
 * A proof or a refutation as one Prolog file that SWI-Prolog checks by itself. Start with {@link
 * Certificate}; the checker is the resource {@code checker.pl}.
 */
package dev.tactic.analysis.certificate;
