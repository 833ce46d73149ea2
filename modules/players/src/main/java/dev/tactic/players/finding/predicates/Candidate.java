package dev.tactic.players.finding.predicates;

import dev.tactic.game.Mark;
import dev.tactic.players.model.Quote;
import dev.tactic.players.spelling.BoardLayout;
import dev.tactic.players.spelling.Symbols;
import dev.tactic.prolog.Indicator;
import dev.tactic.prolog.Term;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;

/**
 * A predicate that gives legal moves.
 *
 * @param seats its wiring and its exam, for each seat in which one was found
 */
record Candidate(Indicator predicate, Map<Mark, WiringSearch.Result> seats, Kind kind) {
  /** What its answers show. */
  enum Kind {
    /** It takes its wins, or it blocks. */
    STRATEGY,
    /** It does neither: a weak player, or a better one that was misread. */
    BLIND,
    /** It offers every free cell, in the order of the board. */
    GENERATOR
  }

  private static final int A_WHOLE_EXAM = 100;

  /** One of its wirings, for what the seats have in common. */
  Wiring wiring() {
    return seats.values().iterator().next().wiring();
  }

  boolean hasOneSpelling() {
    return seats.values().stream().allMatch(seat -> seat.wiring().isSpeltLike(wiring()));
  }

  boolean isFlawless() {
    return faults() == 0;
  }

  /** Its faults in the exams. A seat that it cannot take counts as worse than any exam. */
  int faults() {
    int missing = Mark.values().length - seats.size();
    return missing * A_WHOLE_EXAM
        + seats.values().stream().mapToInt(WiringSearch.Result::faults).sum();
  }

  boolean playsLike(Candidate other) {
    return moves().equals(other.moves());
  }

  private List<List<Integer>> moves() {
    return seats.values().stream().map(WiringSearch.Result::moves).toList();
  }

  /** How it is called and read, to follow its name in a sentence. */
  String describe() {
    CallForm form = wiring().form();
    Symbols symbols = form.symbols();
    StringBuilder text = new StringBuilder("the board is " + form.layout().describe());
    if (!form.shape().cells().isEmpty()) {
      text.append(form.layout().isGrid() ? " of " : " with ")
          .append(Quote.argument(symbols.mine()))
          .append(symbols.empty().equals(Symbols.LEFT_OUT) ? " and " : ", ")
          .append(Quote.argument(symbols.theirs()))
          .append(describeEmpty(symbols));
    }
    if (form.holder() != null) {
      text.append(", kept in ").append(form.holder());
    }
    if (playsOneMark()) {
      text.append("; it plays ").append(ownMark(form)).append(" in either seat");
    }
    if (!form.guessed().isEmpty()) {
      text.append("; it is given ").append(String.join(", ", form.guessed()));
    }
    return text.append("; a move is ").append(wiring().reading().description()).toString();
  }

  private static String describeEmpty(Symbols symbols) {
    if (symbols.empty().equals(Symbols.LEFT_OUT)) {
      return "";
    } else if (symbols.empty().equals(Symbols.UNBOUND)) {
      return " and unbound cells";
    }
    return symbols.isNumbered() ? " and the free cells' numbers" : " and " + symbols.emptyText();
  }

  private boolean playsOneMark() {
    return seats.size() == 2
        && !(wiring().form().layout() instanceof BoardLayout.CellLists)
        && seats.values().stream().map(seat -> ownMark(seat.wiring().form())).distinct().count()
            == 1;
  }

  private static String ownMark(CallForm form) {
    String mark = Quote.argument(form.symbols().mine());
    if (form.layout() instanceof BoardLayout.Facts facts) {
      for (BoardLayout.FactKind kind : facts.kinds()) {
        if (kind.mark().equals(CallForm.MINE) || kind.mark().equals(form.symbols().mine())) {
          return kind.fact();
        }
      }
    }
    return mark;
  }

  /** The same, with this number in place of the one that was made up. */
  Candidate given(Term number) {
    Map<Mark, WiringSearch.Result> changed = new EnumMap<>(Mark.class);
    seats.forEach(
        (seat, result) ->
            changed.put(
                seat,
                new WiringSearch.Result(
                    new Wiring(result.wiring().form().given(number), result.wiring().reading()),
                    result.moves(),
                    result.faults())));
    return new Candidate(predicate, changed, kind);
  }
}
