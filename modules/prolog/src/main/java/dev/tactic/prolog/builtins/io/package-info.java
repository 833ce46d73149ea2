/** The built-ins for streams, reading, writing, time and chance. Start with {@link Streams}. */
package dev.tactic.prolog.builtins.io;
