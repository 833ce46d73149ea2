package dev.tactic.views.text;

import dev.tactic.analysis.Firing;
import dev.tactic.analysis.Report;
import dev.tactic.analysis.SeatResult;
import dev.tactic.game.text.Numbers;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** How often each plan or clause chose the move, with a column for each seat. */
public final class FiringTable {
  private static final int NAME_WIDTH = 48;

  private record Chooser(String name, String place) {
    static Chooser of(Firing firing) {
      return new Chooser(
          firing.name(), firing.source() == null ? "" : firing.source().fileAndLine());
    }

    // Written out, because linking a record's own versions would slow every report.
    @Override
    public boolean equals(@Nullable Object other) {
      return other instanceof Chooser that && name.equals(that.name) && place.equals(that.place);
    }

    @Override
    public int hashCode() {
      return 31 * name.hashCode() + place.hashCode();
    }
  }

  private FiringTable() {}

  public static List<StyledLine> of(Report report) {
    List<SeatResult> seats = report.seats();
    Map<Chooser, long[]> counts = new LinkedHashMap<>();
    int column = 6;
    for (int i = 0; i < seats.size(); i++) {
      for (Firing firing : seats.get(i).firings()) {
        long[] row = counts.computeIfAbsent(Chooser.of(firing), chooser -> new long[seats.size()]);
        row[i] += firing.count();
        column = Math.max(column, Numbers.grouped(row[i]).length() + 2);
      }
    }
    if (counts.values().stream().flatMapToLong(Arrays::stream).sum() == 0) {
      return List.of();
    }
    boolean whole = seats.stream().allMatch(SeatResult::proved);
    List<StyledLine> lines = new ArrayList<>(List.of(new StyledLine()));
    lines.add(
        StyledLine.of(Style.STRONG, "How often each rule fired")
            .add(whole ? ":" : ", as far as the search went:"));
    lines.add(
        StyledLine.of(
            Style.FAINT,
            figures(seats.stream().map(seat -> "as " + seat.seat()).toList(), column)));
    int nameWidth =
        Math.min(
            NAME_WIDTH,
            counts.keySet().stream().mapToInt(chooser -> chooser.name().length()).max().orElse(0));
    for (Map.Entry<Chooser, long[]> row : counts.entrySet()) {
      lines.add(row(row.getKey(), row.getValue(), column, nameWidth));
    }
    return lines;
  }

  private static StyledLine row(Chooser chooser, long[] counts, int column, int nameWidth) {
    String figures = figures(Arrays.stream(counts).mapToObj(Numbers::grouped).toList(), column);
    return StyledLine.of(figures + "  " + Wording.shortened(chooser.name(), NAME_WIDTH))
        .padTo(figures.length() + 2 + nameWidth)
        .add(Style.FAINT, "  " + chooser.place())
        .add(Style.DOUBT, Arrays.stream(counts).sum() == 0 ? "  never fired" : "");
  }

  private static String figures(List<String> texts, int column) {
    StringBuilder line = new StringBuilder();
    texts.forEach(text -> line.append(" ".repeat(column - text.length())).append(text));
    return line.toString();
  }

  /** For each seat, how many plans were compiled, and what kept the others in the engine. */
  public static List<String> compilerNotes(Report report) {
    List<String> notes = new ArrayList<>();
    for (SeatResult seat : report.seats()) {
      List<Firing> held =
          seat.firings().stream().filter(firing -> firing.obstacle() != null).toList();
      int all = seat.firings().size();
      notes.add(
          "As "
              + seat.seat()
              + ": "
              + (all - held.size())
              + " of "
              + Numbers.counted(all, "plan")
              + " compiled.");
      for (Firing firing : held) {
        Chooser plan = Chooser.of(firing);
        notes.add(
            "  " + plan.place() + ": " + plan.name() + " runs in the engine: " + firing.obstacle());
      }
    }
    return notes;
  }
}
