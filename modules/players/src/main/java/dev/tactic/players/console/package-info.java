/** The engine behind {@code repl} and the page's console. Start with {@link ConsoleEngine}. */
package dev.tactic.players.console;
