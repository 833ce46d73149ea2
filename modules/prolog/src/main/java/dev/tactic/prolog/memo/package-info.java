/**
 * Remembers the answers of pure calls, so that a search does not compute a position twice. Start
 * with {@link CallMemo}.
 */
package dev.tactic.prolog.memo;
