package dev.tactic.players.finding.predicates;

/**
 * Something to try.
 *
 * @param cost 0 for the likeliest. The costs of a call's parts add up, and cheap calls go first
 */
record Guess<T>(T value, int cost) {}
