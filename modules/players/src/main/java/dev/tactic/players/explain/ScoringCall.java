package dev.tactic.players.explain;

import dev.tactic.game.Cells;
import dev.tactic.game.Position;
import dev.tactic.prolog.Term;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * How one predicate takes a board and gives a score, as its recorded calls show. Each part is a
 * path of {@link LoggedBoards}.
 *
 * @param move an argument that names a cell still to be played on that board; empty if none does
 * @param base the number of the first cell
 * @param bounds the arguments that are alpha and beta
 */
record ScoringCall(String board, String move, int base, String score, List<String> bounds) {
  /** One call, taken apart. */
  record Sample(
      CallLog.Recording recording,
      Map<String, Term> in,
      Map<String, Term> out,
      Map<String, Position> boards) {}

  private static final int FEWEST_CALLS = 4;

  static @Nullable ScoringCall of(List<Sample> calls, LoggedBoards reader) {
    List<Sample> answered = calls.stream().filter(call -> !call.out().isEmpty()).toList();
    if (answered.size() < FEWEST_CALLS) {
      return null;
    }
    Sample first = answered.get(0);
    String board =
        first.boards().keySet().stream()
            .filter(path -> calls.stream().allMatch(call -> call.boards().containsKey(path)))
            .findFirst()
            .orElse(null);
    if (board == null) {
      return null;
    }
    Set<String> outputs = new LinkedHashSet<>();
    answered.forEach(call -> outputs.addAll(call.out().keySet()));
    String score = null;
    for (String path : outputs) {
      long numbers =
          answered.stream()
              .filter(call -> isNumber(call.out().get(path)) && !isNumber(call.in().get(path)))
              .count();
      List<Sample> open =
          answered.stream().filter(call -> !position(call, board).isOver()).toList();
      boolean isMove = !open.isEmpty() && base(open, board, call -> call.out().get(path)) >= 0;
      score = 10 * numbers >= 9L * answered.size() && !isMove ? path : score;
    }
    if (score == null) {
      return null;
    }
    List<String> numbers =
        first.in().keySet().stream()
            .filter(path -> calls.stream().allMatch(call -> isNumber(call.in().get(path))))
            .toList();
    for (String path : numbers) {
      int base = base(calls, board, call -> call.in().get(path));
      if (base >= 0) {
        return new ScoringCall(board, path, base, score, bounds(calls, board, numbers, reader));
      }
    }
    return new ScoringCall(board, "", 0, score, bounds(calls, board, numbers, reader));
  }

  private static Position position(Sample call, String board) {
    return Objects.requireNonNull(call.boards().get(board));
  }

  /** 0 or 1 where a part of every call is a free cell, counted from there; and else -1. */
  private static int base(List<Sample> calls, String board, Function<Sample, @Nullable Term> part) {
    for (int base : List.of(1, 0)) {
      if (calls.stream()
          .allMatch(
              call ->
                  part.apply(call) instanceof Term.Int cell
                      && position(call, board).isFree((int) cell.value() + 1 - base))) {
        return base;
      }
    }
    return -1;
  }

  /** The numbers that are no depth, side or cell, provided that one of them varies within a ply. */
  private static List<String> bounds(
      List<Sample> calls, String board, List<String> numbers, LoggedBoards reader) {
    List<String> bounds = new ArrayList<>();
    boolean anyVaries = false;
    for (String path : numbers) {
      Set<Double> values = new HashSet<>();
      calls.forEach(call -> values.add(number(call.in().get(path))));
      boolean varies =
          !isConstantBy(
              calls, call -> position(call, board).plies(), call -> number(call.in().get(path)));
      boolean counts =
          List.of(1, -1).stream()
              .anyMatch(
                  step ->
                      isConstantBy(
                          calls,
                          call -> 0,
                          call ->
                              number(call.in().get(path)) + step * position(call, board).plies()));
      boolean isSide =
          !varies
              && values.size() == 2
              && calls.stream()
                  .allMatch(call -> reader.isSymbol(call.in().getOrDefault(path, Term.NIL)));
      int cells = position(calls.get(0), board).board().cells();
      boolean isCell =
          values.size() > FEWEST_CALLS
              && values.stream().allMatch(value -> value >= 0 && value <= cells);
      if (!counts && !isSide && !isCell) {
        bounds.add(path);
        anyVaries |= varies;
      }
    }
    // Alpha is written first, unless no call has it so.
    if (bounds.size() == 2
        && calls.stream()
            .noneMatch(
                call ->
                    number(call.in().get(bounds.get(0))) < number(call.in().get(bounds.get(1))))) {
      Collections.reverse(bounds);
    }
    return anyVaries ? bounds : List.of();
  }

  /** Whether the calls of one move that share a key also share a value. */
  private static boolean isConstantBy(
      List<Sample> calls, Function<Sample, Integer> key, Function<Sample, Double> value) {
    Map<List<Object>, Double> seen = new HashMap<>();
    return calls.stream()
        .allMatch(
            call ->
                seen.computeIfAbsent(
                        List.of(call.recording().position(), key.apply(call)),
                        absent -> value.apply(call))
                    .equals(value.apply(call)));
  }

  /** The position that a call is about. */
  Position position(Sample call) {
    Position shown = position(call, board);
    if (move.isEmpty()) {
      return shown;
    }
    long cell = Cells.bit((int) number(call.in().get(move)) + 1 - base);
    return Position.of(shown.board(), shown.toMove(), shown.mine() | cell, shown.theirs());
  }

  static boolean isNumber(@Nullable Term term) {
    return !Double.isNaN(number(term));
  }

  /** The value of a number, of {@code inf}, or of such a term after a sign; else NaN. */
  static double number(@Nullable Term term) {
    if (term instanceof Term.Int whole) {
      return (double) whole.value();
    } else if (term instanceof Term.Real real) {
      return real.value();
    } else if (term != null && term.is("-/1")) {
      return 0 - number(term.args().get(0));
    } else if (term != null && term.is("+/1")) {
      return number(term.args().get(0));
    }
    return term != null && term.is("inf/0", "infinite/0") ? Double.POSITIVE_INFINITY : Double.NaN;
  }
}
