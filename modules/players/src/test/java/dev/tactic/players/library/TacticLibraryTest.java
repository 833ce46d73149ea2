package dev.tactic.players.library;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tactic.game.Board;
import dev.tactic.game.Cells;
import dev.tactic.game.Dice;
import dev.tactic.game.Mark;
import dev.tactic.game.Notation;
import dev.tactic.game.Position;
import dev.tactic.plancompiler.chains.CellPredicate;
import dev.tactic.plancompiler.chains.ChainSearch;
import dev.tactic.plancompiler.chains.LineTable;
import dev.tactic.players.Explanation;
import dev.tactic.players.Players;
import dev.tactic.players.Program;
import dev.tactic.players.SeededHost;
import dev.tactic.prolog.Query;
import dev.tactic.prolog.Source;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TacticLibraryTest {
  private static boolean holds(String goal) {
    try (Query query = Players.console(new SeededHost(0)).query(goal)) {
      return query.next().isPresent();
    }
  }

  private static Explanation explain(String program, String text) {
    Position position = Notation.position(text);
    return Players.load(Program.of(Source.of("test.pl", program)))
        .seat(position.board(), position.toMove(), new SeededHost(0))
        .explain(position);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "board_symbols([x,e,o], [1,2,0], B), B == [1,0,2]",
        "board_symbols([e,x,e], [x,o,_], [A,x,B]), var(A), A \\== B",
        "board_sides([x,e,o], o, [max,min,0], B), B == [min,0,max]",
        "board_numbered([x,e,e], B), B == [x,2,3]",
        "board_rows([a,b,c,d], R), R == [[a,b],[c,d]], board_rows(C, R), C == [a,b,c,d]",
        "board_rows([a,b,c,d,e,f], 3, R), R == [[a,b,c],[d,e,f]]",
        "length(B, 9), cell_number(B, 2, 3, 6), cell_number(B, R, C, 7), R-C == 3-1",
        "board_facts([e,x], x, C, cross(C)), board_facts([x,e,x], x, C, cross(C)),"
            + " findall(C, cross(C), [1,3])",
        "board_facts([e,e], x, C, cross(C)), \\+ cross(_)",
        "board_facts([x,e,o,e], M, R-C, at(R,C,M)), findall(R/C, at(R,C,e), [1/2,2/2])",
        "changed_cell([e,e,x], [e,o,x], C), C == 2",
        "changed_cell([[0,0],[0,0]], [[0,0],[1,0]], C), C == 3",
        "changed_cell(b([],_,_), b([],_,o), C), C == 3",
        "\\+ changed_cell([e,e], [e,e], _), \\+ changed_cell([e,e], [x,o], _)"
      })
  void convertsBoards(String goal) {
    assertThat(holds(goal)).isTrue();
  }

  @Test
  void namesABadArgument() {
    assertThatThrownBy(() -> holds("board_rows([a,b,c], _)")).hasMessageContaining("square board");
    assertThatThrownBy(() -> holds("heaviest_cell(e, _, _)")).hasMessageContaining("x or o");
  }

  @Test
  void aProofShowsTheChain() {
    Explanation explanation =
        explain(
            ":- use_module(library(tactic)).\n"
                + "plan('Threats':Chain, R, C) :- me(Me), winning_chain(Me, R, C, Chain).",
            "x../..o/...");
    assertThat(explanation.decision().why()).isEqualTo("Threats: 3, 5");
    assertThat(explanation.proof().get(0).children())
        .extracting(step -> step.goal().replace(" ", ""))
        .containsExactly("me(x)", "winning_chain(x,1,3,[3,5])");
  }

  @Test
  void weighsOpenLines() {
    // For o at cell 2: the top row has one x (4), and the middle column is empty (2 + 1).
    String program = "plan(W, 1, 2) :- cell_weight(o, 1, 2, W).";
    assertThat(explain(program, "x../.../...").decision().why()).isEqualTo("7");
  }

  @ParameterizedTest
  @ValueSource(strings = {"4x4", "5x5", "5x6"})
  void chainsAgreeWithPlayingTheThreatsOut(String size) {
    Board board = Notation.size(size);
    Dice dice = new Dice(3);
    int longest = 0;
    for (int game = 0; game < 40; game++) {
      for (Position at = Position.empty(board);
          !at.isOver();
          at = at.play(dice.pick(at.freeCells()))) {
        Mark mark = at.toMove();
        long own = at.marks(mark);
        long other = at.marks(mark.opponent());
        List<Integer> chain =
            new ChainSearch(new LineTable(board), work -> {}).shortestChain(own, other);
        assertThat(chain.isEmpty()).as("%s", at).isEqualTo(!winsByThreats(at, 64));
        if (chain.size() > 1) {
          assertThat(winsByThreats(at, chain.size())).isTrue();
          assertThat(winsByThreats(at, chain.size() - 1)).isFalse();
        }
        long safe = CellPredicate.SAFE_CELL.on(board).applyAsLong(own, other);
        int cell = dice.pick(at.freeCells());
        if (!at.play(cell).isOver()) {
          assertThat((safe & Cells.bit(cell)) == 0).isEqualTo(winsByThreats(at.play(cell), 64));
        }
        longest = Math.max(longest, chain.size());
      }
    }
    assertThat(longest).isGreaterThan(1);
  }

  /** The definition, on whole positions. */
  private static boolean winsByThreats(Position position, int threats) {
    Mark mark = position.toMove();
    if (wins(position, mark) != 0) {
      return true;
    }
    for (int cell : threats == 0 ? List.<Integer>of() : position.freeCells()) {
      Position after = position.play(cell);
      long answers = wins(after, mark);
      if (answers != 0
          && wins(after, mark.opponent()) == 0
          && winsByThreats(after.play(Cells.lowest(answers)), threats - 1)) {
        return true;
      }
    }
    return false;
  }

  private static long wins(Position position, Mark mark) {
    return position.board().rules().completions(position.marks(mark)) & position.free();
  }
}
