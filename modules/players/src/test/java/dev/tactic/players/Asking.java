package dev.tactic.players;

import dev.tactic.game.Notation;
import dev.tactic.game.Position;
import dev.tactic.prolog.Source;

/** Short ways to put a question to a program. */
final class Asking {
  private Asking() {}

  static Program program(String text) {
    return Program.of(Source.of("p.pl", text));
  }

  static Player load(String text) {
    return Players.load(program(text));
  }

  static Player builtIn(String name) {
    return Players.builtIn(name).orElseThrow();
  }

  static Decision decide(Player player, String position) {
    return seat(player, position).decide(Notation.position(position));
  }

  static Explanation explain(Player player, String position) {
    return seat(player, position).explain(Notation.position(position));
  }

  static WhyNot whyNot(Player player, String position, int cell) {
    return seat(player, position).whyNot(Notation.position(position), cell);
  }

  private static Seat seat(Player player, String text) {
    Position position = Notation.position(text);
    return player.seat(position.board(), position.toMove(), new SeededHost(1));
  }
}
