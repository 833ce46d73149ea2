package dev.tactic.views.text;

import dev.tactic.players.Program;
import dev.tactic.players.SeededHost;
import dev.tactic.prolog.Engine;
import dev.tactic.prolog.Location;
import dev.tactic.prolog.Source;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The sources that a program was loaded from, kept to quote the clause at fault. */
public final class Listings {
  /** One line of a source. */
  public record Quoted(int number, String text) {}

  private static final int MOST_LINES = 12;
  private static final int MOST_COLUMNS = 160;

  private final Map<String, Source> byPath = new HashMap<>();

  public synchronized void add(Source source) {
    byPath.putIfAbsent(source.path(), source);
  }

  public void addAll(List<Source> sources) {
    for (Source source : sources) {
      add(source);
    }
  }

  public synchronized List<String> paths() {
    return List.copyOf(byPath.keySet());
  }

  /** A finder that also keeps what it finds. */
  public Program.Finder watching(Program.Finder finder) {
    return finder.map(
        source -> {
          add(source);
          return source;
        });
  }

  /** The lines from a place to the end of its clause; none if two sources share its file's name. */
  public synchronized List<Quoted> clauseAt(@Nullable Location place) {
    if (place == null) {
      return List.of();
    }
    Location written = place.origin() == null ? place : place.origin();
    List<Source> named =
        byPath.values().stream().filter(source -> source.name().equals(written.file())).toList();
    if (named.size() != 1 || written.line() < 1) {
      return List.of();
    }
    List<String> lines =
        named.get(0).text().lines().skip(written.line() - 1).limit(MOST_LINES).toList();
    String text = String.join("\n", lines) + "\n";
    // A generated clause was written as a Java statement.
    int end =
        place.origin() == null
            ? Engine.create(new SeededHost(0)).endOfClause(text)
            : text.indexOf(";\n");
    long count = end < 0 ? lines.size() : text.substring(0, end).lines().count();
    List<Quoted> quoted = new ArrayList<>();
    for (int i = 0; i < count; i++) {
      quoted.add(
          new Quoted(
              written.line() + i,
              Wording.shortened(lines.get(i).replace("\t", "    "), MOST_COLUMNS)));
    }
    return quoted;
  }

  /** The clause at a place, with its lines' numbers, for the terminal. */
  public List<StyledLine> quoted(@Nullable Location place) {
    List<StyledLine> lines = new ArrayList<>();
    for (Quoted quoted : clauseAt(place)) {
      String number = Integer.toString(quoted.number());
      lines.add(
          new StyledLine()
              .padTo(7 - number.length())
              .add(Style.FAINT, number + " | ")
              .add(quoted.text()));
    }
    return lines;
  }
}
