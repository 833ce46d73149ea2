package dev.tactic.plancompiler;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tactic.game.Board;
import dev.tactic.game.Cells;
import dev.tactic.game.Mark;
import dev.tactic.plancompiler.circuit.Evaluation;
import dev.tactic.prolog.Engine;
import dev.tactic.prolog.Host;
import dev.tactic.prolog.Location;
import dev.tactic.prolog.Source;
import java.util.List;
import org.junit.jupiter.api.Test;

class CompiledPlansTest {
  private static CompiledPlans compile(String plans) {
    Engine engine =
        Engine.create(
            new Host() {
              @Override
              public long draw(long bound, Location at) {
                return 0;
              }

              @Override
              public double drawFraction(Location at) {
                return 0.5;
              }

              @Override
              public double readClock(Location at) {
                return 0;
              }
            });
    engine.load(Source.of("p.pl", ":- dynamic cell/3.\n" + plans));
    return CompiledPlans.compile(engine, Board.square(4), Mark.X, false, 1_000_000);
  }

  private static List<Integer> planAndCell(CompiledPlans plans, long mine, long theirs) {
    Evaluation frame = plans.newFrame();
    frame.show(mine, theirs);
    int step = plans.step(frame);
    return List.of(CompiledPlans.plan(step), CompiledPlans.cell(step));
  }

  @Test
  void theFirstPlanThatAppliesPlaysItsFirstCell() {
    CompiledPlans plans =
        compile(
            "plan(below, 2, C) :- cell(1, C, o), cell(2, C, e). plan(any, R, C) :- cell(R, C, e).");
    assertThat(planAndCell(plans, Cells.bit(1), Cells.bit(3))).containsExactly(0, 7);
    assertThat(planAndCell(plans, Cells.bit(1), Cells.bit(16))).containsExactly(1, 2);
  }

  @Test
  void aPlanThatDrawsIsLeftToTheEngine() {
    CompiledPlans plans = compile("plan(luck, 1, C) :- random_between(1, 4, C), cell(1, C, e).");
    assertThat(plans.obstacle(0)).isPresent();
    assertThat(planAndCell(plans, 0, 0)).containsExactly(0, CompiledPlans.ASK_ENGINE);
  }
}
