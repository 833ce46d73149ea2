package dev.tactic.players.explain;

import dev.tactic.game.Board;
import dev.tactic.game.Cells;
import dev.tactic.game.Mark;
import dev.tactic.game.Position;
import dev.tactic.prolog.Term;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Reads positions out of a program's calls. Its symbols are learnt from a move in a known position,
 * and its facts by showing it one mark at a time.
 */
final class LoggedBoards {
  /** The path of a board that is in the database, a fact for each mark. */
  static final String FACTS = "facts";

  private static final int LONGEST_TUPLE = 5;
  private static final int DEEPEST = 4;
  private static final long INFERENCES_TO_THE_FIRST_CALL = 3_000;

  private final Board board;
  private final Map<Term, Mark> symbols = new HashMap<>();

  /** For each fact about a cell, the position with just that mark. */
  private final Map<Term, Position> facts = new HashMap<>();

  /** Learns from a move in a position that has marks of both sides. */
  LoggedBoards(CallLog log, CallLog.Recording known) {
    board = known.position().board();
    for (CallLog.Invocation call : known.calls()) {
      if (inputs(call).values().stream().anyMatch(part -> learnSymbols(part, known.position()))) {
        return;
      }
    }
    List<Term> always = firstFacts(log, Position.empty(board));
    for (int cell = 1; cell <= board.cells(); cell++) {
      for (Mark side : Mark.values()) {
        Position one = Position.of(board, side, Cells.bit(cell), 0);
        firstFacts(log, one).stream()
            .filter(fact -> !always.contains(fact))
            .forEach(fact -> facts.put(fact, one));
      }
    }
  }

  private static List<Term> firstFacts(CallLog log, Position position) {
    List<CallLog.Invocation> calls = log.record(position, INFERENCES_TO_THE_FIRST_CALL).calls();
    return calls.size() > 1 ? calls.get(1).facts : List.of();
  }

  private boolean learnSymbols(Term term, Position position) {
    List<Term> cells = cells(term);
    if (cells.size() == board.cells()) {
      symbols.put(cells.get(Cells.lowest(position.x()) - 1), Mark.X);
      symbols.put(cells.get(Cells.lowest(position.o()) - 1), Mark.O);
      if (!position.equals(read(term))) {
        symbols.clear();
      }
    }
    return !symbols.isEmpty();
  }

  /** A side, with the program's symbol for it where that is another. */
  String side(Mark mark) {
    for (Map.Entry<Term, Mark> symbol : symbols.entrySet()) {
      if (symbol.getValue() == mark
          && !symbol.getKey().unquoted().equalsIgnoreCase(mark.toString())) {
        return mark + " (its `" + symbol.getKey() + "`)";
      }
    }
    return mark.toString();
  }

  boolean isSymbol(Term term) {
    return symbols.containsKey(term);
  }

  /** The positions in a call, by their paths. */
  Map<String, Position> in(CallLog.Invocation call, Map<String, Term> inputs) {
    Map<String, Position> found = new LinkedHashMap<>();
    inputs.forEach(
        (path, part) -> {
          Position position = symbols.isEmpty() ? null : read(part);
          if (position != null) {
            found.put(path, position);
          }
        });
    long x = 0;
    long o = 0;
    for (Term fact : call.facts) {
      Position one = facts.getOrDefault(fact, Position.empty(board));
      x |= one.x();
      o |= one.o();
    }
    if (!facts.isEmpty() && (x & o) == 0) {
      found.put(FACTS, new Position(board, x, o));
    }
    return found;
  }

  private @Nullable Position read(Term term) {
    List<Term> cells = cells(term);
    if (cells.size() != board.cells()) {
      return null;
    }
    long x = 0;
    long o = 0;
    for (int cell = 1; cell <= cells.size(); cell++) {
      Mark mark = symbols.get(cells.get(cell - 1));
      x |= mark == Mark.X ? Cells.bit(cell) : 0;
      o |= mark == Mark.O ? Cells.bit(cell) : 0;
    }
    return new Position(board, x, o);
  }

  private List<Term> cells(Term term) {
    List<Term> cells = term.parts();
    if (cells.size() == board.rows()
        && cells.stream().allMatch(row -> row.parts().size() == board.cols())) {
      cells = cells.stream().flatMap(row -> row.parts().stream()).toList();
    }
    return cells.stream().allMatch(cell -> cell.parts().isEmpty()) ? cells : List.of();
  }

  /** What a call is given, by path: its arguments, and any fact that holds a whole board. */
  Map<String, Term> inputs(CallLog.Invocation call) {
    Map<String, Term> parts = parts(call.goal);
    for (Term fact : call.facts) {
      if (fact.args().size() == 1 && cells(fact.args().get(0)).size() == board.cells()) {
        parts.putIfAbsent(fact.indicator().name(), fact.args().get(0));
      }
    }
    return parts;
  }

  /**
   * A goal's arguments and what their pairs and tuples hold, each by a path such as {@code
   * .2/6.0/2}.
   */
  Map<String, Term> parts(Term goal) {
    Map<String, Term> parts = new LinkedHashMap<>();
    addParts(goal, "", 1, parts);
    return parts;
  }

  private void addParts(Term whole, String path, int depth, Map<String, Term> parts) {
    List<Term> own = whole.parts();
    for (int index = 0; index < own.size(); index++) {
      Term part = own.get(index);
      String longer = path + "." + index + "/" + own.size();
      parts.put(longer, part);
      if (depth < DEEPEST
          && part.parts().size() <= LONGEST_TUPLE
          && !part.is("-/1", "+/1")
          && cells(part).size() != board.cells()) {
        addParts(part, longer, depth + 1, parts);
      }
    }
  }
}
