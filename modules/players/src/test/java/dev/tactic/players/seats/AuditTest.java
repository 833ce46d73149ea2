package dev.tactic.players.seats;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tactic.game.Board;
import dev.tactic.game.Cells;
import dev.tactic.game.Mark;
import dev.tactic.players.MoveFailure;
import dev.tactic.players.Players;
import dev.tactic.players.Program;
import dev.tactic.players.SeededHost;
import dev.tactic.players.explain.ExplainedSeat;
import dev.tactic.prolog.Indicator;
import dev.tactic.prolog.Source;
import dev.tactic.prolog.Term;
import java.util.List;
import org.junit.jupiter.api.Test;

class AuditTest {
  @Test
  void theEngineCatchesCompiledPlansThatAreWrong() {
    String text = "wanted(1). plan(why, 1, C) :- wanted(C).";
    PlanSeat seat =
        (PlanSeat)
            ExplainedSeat.bare(
                Players.load(Program.of(Source.of("p.pl", text))),
                Board.square(4),
                Mark.X,
                new SeededHost(0));
    Indicator wanted = new Indicator("wanted", 1);
    seat.engine.supply(wanted, List.of(Term.of("wanted", Term.integer(1))));
    seat.compile(false);
    assertThat(seat.chooseAndAudit(0, 0, false)).isEqualTo(Cells.bit(1));

    // No snapshot holds supplied facts, so the compiled plans cannot tell that they are out of
    // date.
    seat.engine.supply(wanted, List.of(Term.of("wanted", Term.integer(2))));
    assertThatThrownBy(() -> seat.chooseAndAudit(0, 0, false))
        .isInstanceOfSatisfying(
            MoveFailure.class,
            failure -> assertThat(failure.kind()).isEqualTo(MoveFailure.Kind.INTERNAL))
        .hasMessageContaining("a fault in Tactic");
  }
}
