/**
 * A program's modules, predicates and clauses, and snapshots of them. Start with {@link Database}.
 */
package dev.tactic.prolog.database;
