package dev.tactic.players.conventions;

import static dev.tactic.agent.Logic.number;
import static dev.tactic.agent.Logic.term;

import dev.tactic.game.Board;
import dev.tactic.game.Refusal;
import dev.tactic.players.NoPlayer;
import dev.tactic.prolog.Engine;
import dev.tactic.prolog.Indicator;
import dev.tactic.prolog.Rule;
import dev.tactic.prolog.Term;
import java.util.List;
import java.util.Optional;

/**
 * The fact {@code generated_for(board(Rows, Cols, Length))}, by which an agent's listing names its
 * board. The lines of that board are written into its rules, so on another it would play blind.
 */
public final class GeneratedFor {
  private static final Indicator FACT = new Indicator("generated_for", 1);

  private GeneratedFor() {}

  /** The board that a loaded program names, if it names one. */
  public static Optional<Board> board(Engine loaded) {
    for (Rule rule : loaded.definition(FACT).rules()) {
      Term named = ClauseTerms.arguments(rule.head()).get(0);
      List<Term> sizes = ClauseTerms.arguments(named);
      if (ClauseTerms.predicate(named).equals("board/3")
          && sizes.get(0) instanceof Term.Int rows
          && sizes.get(1) instanceof Term.Int cols
          && sizes.get(2) instanceof Term.Int line) {
        try {
          return Optional.of(Board.of((int) rows.value(), (int) cols.value(), (int) line.value()));
        } catch (Refusal noBoard) {
          return Optional.empty();
        }
      }
    }
    return Optional.empty();
  }

  /**
   * Refuses a board that the program was not made for.
   *
   * @throws NoPlayer if it names another
   */
  public static void check(Engine loaded, Board board, String name) {
    Optional<Board> own = board(loaded);
    if (own.isPresent() && !own.get().equals(board)) {
      throw new NoPlayer(
          (name + " was generated for " + own.get() + ", and cannot play on " + board + ".")
              + " Choose that board, or generate it for this one with tactic rules",
          List.of());
    }
  }

  public static Rule fact(Board board) {
    Term sizes = term("board", number(board.rows()), number(board.cols()), number(board.line()));
    return Rule.fact(term(FACT.name(), sizes));
  }
}
