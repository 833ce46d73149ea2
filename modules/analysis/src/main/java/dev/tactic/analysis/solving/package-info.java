/** What analysis asks of the solver, within a budget. It has only {@link BudgetedSolver}. */
package dev.tactic.analysis.solving;
