package dev.tactic.app.desktop;

import dev.tactic.players.Player;
import dev.tactic.players.Players;
import javax.swing.JComboBox;
import javax.swing.JComponent;
import org.jspecify.annotations.Nullable;

/** Who plays one side: a person, a built-in player, or a file that was opened. */
final class SeatChoice extends JComboBox<SeatChoice.Entry> {
  private static final long serialVersionUID = 1L;

  /** A built-in player is made only when it is chosen, and so is null here like a person. */
  record Entry(String name, @Nullable Player loaded) {
    @Override
    public String toString() {
      return name;
    }
  }

  SeatChoice(@Nullable Player first) {
    // A file's name must not be read as HTML.
    ((JComponent) getRenderer()).putClientProperty("html.disable", true);
    setPrototypeDisplayValue(new Entry("unbeatable", null));
    addItem(new Entry("You", null));
    for (Players.BuiltIn builtIn : Players.catalogue()) {
      addItem(new Entry(builtIn.name(), null));
    }
    if (first != null) {
      choose(first);
    }
  }

  /** The chosen player, or null for a person. */
  @Nullable Player player() {
    Entry entry = getItemAt(getSelectedIndex());
    return entry.loaded() != null ? entry.loaded() : Players.builtIn(entry.name()).orElse(null);
  }

  /** Adds a player, in the place of an earlier one of its name, and returns that place. */
  int offer(Player player) {
    int place = 1;
    while (place < getItemCount() && !getItemAt(place).name().equals(player.name())) {
      place++;
    }
    boolean chosen = place == getSelectedIndex();
    insertItemAt(new Entry(player.name(), player), place);
    if (chosen) {
      setSelectedIndex(place);
    }
    if (place + 1 < getItemCount()) {
      removeItemAt(place + 1);
    }
    return place;
  }

  void choosePerson() {
    setSelectedIndex(0);
  }

  void choose(Player player) {
    setSelectedIndex(offer(player));
  }
}
