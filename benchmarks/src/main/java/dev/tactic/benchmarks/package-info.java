/**
 * Measures Tactic beside SWI-Prolog. Everything here runs from the root of the repository. Start
 * with {@link Speed}.
 */
@NullMarked
package dev.tactic.benchmarks;

import org.jspecify.annotations.NullMarked;
