package dev.tactic.players.keyboard.terminal;

import dev.tactic.prolog.Host;
import java.util.function.Predicate;

/**
 * Who types a line.
 *
 * @param host gives the program its luck, and may interrupt it
 * @param mostInferences a limit below the program's own
 * @param hasSeenEnough whether, with this output, a program that runs on may be ended
 */
public record Typist(Host host, long mostInferences, Predicate<String> hasSeenEnough) {
  /** One who waits for as long as the program's limits allow. */
  public static Typist patient(Host host) {
    return new Typist(host, Long.MAX_VALUE, output -> false);
  }

  /** A host with luck of its own, which the one outside can only interrupt. */
  public static Host apart(long seed, Host outside) {
    return new ScoutHost(seed, outside::interrupted);
  }
}
