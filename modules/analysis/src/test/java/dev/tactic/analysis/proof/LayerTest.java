package dev.tactic.analysis.proof;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tactic.game.Cells;
import dev.tactic.game.Dice;
import dev.tactic.prolog.Snapshot;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class LayerTest {
  private record Entry(long mine, long theirs, int start) {}

  private static final Snapshot NOTHING = () -> 0;

  /** Crosses several pages and tables, with marks in the top bit of each half of a mask. */
  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void keepsEachEntryOnceInTheOrderOfArrivalWithItsFirstParent(boolean wide) {
    long cells = wide ? 0xF000_0001_8000_0007L : 0xF800_000FL;
    Dice dice = new Dice(1);
    Layer parents = new Layer(wide);
    Layer layer = new Layer(wide);
    Map<Entry, Integer> expected = new LinkedHashMap<>();
    for (int parent = 0; parent < 12_000; parent++) {
      long mine = dice.nextLong() & cells;
      long theirs = dice.nextLong() & cells;
      long replies = dice.nextLong() & cells & ~theirs;
      int start = parent < 8_000 ? 0 : dice.below(3);
      parents.visit(layer.size());
      layer.addReplies(mine, theirs, replies, layer.number(new SeatState(start, NOTHING)));
      for (int reply : Cells.list(replies)) {
        expected.putIfAbsent(new Entry(mine, theirs | Cells.bit(reply), start), parent);
      }
    }
    List<Map.Entry<Entry, Integer>> found = new ArrayList<>();
    for (int at = 0; at < layer.size(); at++) {
      Entry entry = new Entry(layer.mine(at), layer.theirs(at), layer.state(at).start());
      found.add(Map.entry(entry, parents.parentOf(at)));
    }
    assertThat(found).isEqualTo(new ArrayList<>(expected.entrySet()));
    assertThat(layer.boards())
        .isEqualTo(
            expected.keySet().stream()
                .map(entry -> List.of(entry.mine(), entry.theirs()))
                .distinct()
                .count());
  }
}
