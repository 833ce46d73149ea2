/**
 * Chains of threats and cell weights on bit masks, for compiled plans and for {@code
 * library(tactic)} alike. Start with {@link CellPredicate}.
 */
package dev.tactic.plancompiler.chains;
