package dev.tactic.players.agents;

import dev.tactic.game.Cells;
import dev.tactic.game.Dice;
import dev.tactic.game.Position;
import dev.tactic.players.Difficulty;
import dev.tactic.prolog.Host;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/**
 * An agent's luck in one turn: whether it is distracted, and how it then sees the cells. Each is
 * drawn at most once, and only when needed, so a change of difficulty does not roll the dice again.
 */
final class Distraction {
  private final Position position;
  private final Host host;
  private long roll = -1;
  private List<Integer> order = List.of();

  Distraction(Position position, Host host) {
    this.position = position;
    this.host = host;
  }

  boolean strikesAt(Difficulty difficulty) {
    if (roll < 0 && difficulty.percent() > 0) {
      roll = host.draw(100, null);
    }
    return roll >= 0 && roll < difficulty.percent();
  }

  /**
   * Every cell, shuffled. It takes one draw from the host, for the free cell that comes first, and
   * the rest follows from that. Seeded games rest on there being just this draw.
   */
  List<Integer> order() {
    if (order.isEmpty()) {
      List<Integer> free = position.legalCells();
      int first = free.get(free.size() == 1 ? 0 : (int) host.draw(free.size(), null));
      Dice dice = new Dice(new Dice(position.free()).nextLong() + 100L * first + roll);
      List<Integer> cells = new ArrayList<>(Cells.list(position.board().all()));
      for (int last = cells.size() - 1; last > 0; last--) {
        Collections.swap(cells, last, dice.below(last + 1));
      }
      Integer firstFree = cells.stream().filter(position::isLegal).findFirst().orElseThrow();
      Collections.swap(cells, cells.indexOf(firstFree), cells.indexOf(first));
      order = List.copyOf(cells);
    }
    return order;
  }
}
