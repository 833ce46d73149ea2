package dev.tactic.prolog.database;

/**
 * Something that runs: a compiled piece of a clause, or a built-in. The database keeps it beside
 * the clause or predicate, and drops it when it is stale, but never looks inside.
 */
public interface Code {}
