/** Finds the changes that make a strategy sound. Start with {@link RepairRun}. */
package dev.tactic.analysis.repair;
