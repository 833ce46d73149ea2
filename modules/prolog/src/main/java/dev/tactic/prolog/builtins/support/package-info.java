/**
 * What the built-ins share: checking arguments, and reading lists and texts. Start with {@link
 * Arguments}.
 */
package dev.tactic.prolog.builtins.support;
