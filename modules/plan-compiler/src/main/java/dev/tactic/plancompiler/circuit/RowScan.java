package dev.tactic.plancompiler.circuit;

import dev.tactic.game.Board;
import dev.tactic.plancompiler.formula.CellPattern;
import dev.tactic.plancompiler.formula.Quantity.Combiner;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Visits, in order, the rows whose patterns match, and combines the values of those that pass. */
final class RowScan extends Node {
  /** A case of one item. An item counts once, and its rows are adjacent. */
  static final class Row {
    private final CellPattern pattern;
    private final RangeCheck[] checks;
    private final int item;
    private final @Nullable Node value;
    private final long constant;

    /** The row is worth {@code constant} if it has no {@code value}. */
    Row(GuardedPattern when, int item, @Nullable Node value, long constant) {
      pattern = when.pattern();
      checks = when.checks().toArray(new RangeCheck[0]);
      this.item = item;
      this.value = value;
      this.constant = constant;
    }

    private boolean passes(Evaluation frame) {
      for (RangeCheck check : checks) {
        if (!check.passes(frame)) {
          return false;
        }
      }
      return true;
    }
  }

  private final Combiner combiner;
  private final long start;
  private final Row[] rows;
  private final PatternTable[] tables;

  RowScan(int slot, Board board, Combiner combiner, long start, List<Row> rows) {
    super(slot);
    this.combiner = combiner;
    this.start = start;
    this.rows = rows.toArray(new Row[0]);
    tables = new PatternTable[(rows.size() + Long.SIZE - 1) / Long.SIZE];
    for (int word = 0; word < tables.length; word++) {
      List<CellPattern> patterns = new ArrayList<>();
      for (Row row :
          rows.subList(word * Long.SIZE, Math.min(rows.size(), (word + 1) * Long.SIZE))) {
        patterns.add(row.pattern);
      }
      tables[word] = new PatternTable(board, patterns);
    }
  }

  /** How many longs its tables hold. */
  long size() {
    long size = 0;
    for (PatternTable table : tables) {
      size += table.size();
    }
    return size;
  }

  @Override
  long compute(Evaluation frame) {
    long result = start;
    int counted = -1;
    for (int word = 0; word < tables.length; word++) {
      for (long matches = tables[word].matches(frame); matches != 0; matches &= matches - 1) {
        Row row = rows[word * Long.SIZE + Long.numberOfTrailingZeros(matches)];
        if (row.item == counted || !row.passes(frame)) {
          continue;
        }
        long value = row.value == null ? row.constant : frame.value(row.value);
        if (combiner == Combiner.FIRST) {
          return value;
        }
        counted = row.item;
        result = combine(result, value);
      }
    }
    return result;
  }

  private long combine(long result, long value) {
    if (combiner == Combiner.SUM) {
      return result + value;
    }
    if (combiner == Combiner.UNION) {
      return result | value;
    }
    return combiner == Combiner.LEAST ? Math.min(result, value) : Math.max(result, value);
  }
}
