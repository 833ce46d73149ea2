package dev.tactic.prolog;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The limits that a program sets itself. The expected results are SWI-Prolog 9.0.4's. */
class OwnLimitsTest {
  private static final String PROGRAM =
      "p(0). p(N) :- N > 0, M is N - 1, p(M). q(1). q(2). loop :- loop.";

  @ParameterizedTest
  @CsvSource(
      delimiter = '#',
      textBlock =
          """
   call_with_inference_limit(true, 10000, R)    # [!]                        # false
   call_with_inference_limit(q(_), 10000, R)    # [true,!]                   # false
   call_with_inference_limit(fail, 10000, R)    # []                         # false
   call_with_inference_limit(p(300), 100, R)    # [inference_limit_exceeded] # true
   call_with_inference_limit(loop, 100000, R)   # [inference_limit_exceeded] # true
   call_with_inference_limit(q(1), 9999, _), once(p(50000)), R = on # [on]   # false
   call_with_depth_limit(true, 100, R)          # [1]                        # false
   call_with_depth_limit(p(3), 100, R)          # [4]                        # false
   call_with_depth_limit(q(_), 100, R)          # [1,1]                      # false
   call_with_depth_limit(fail, 100, R)          # []                         # false
   call_with_depth_limit(p(3), 4, R)            # [4,depth_limit_exceeded]   # true
   call_with_depth_limit(loop, 100, R)          # [depth_limit_exceeded]     # true
   call_with_depth_limit(q(1), 9, _), once(p(50)), R = on # [on]             # false
   """)
  void aGoalNearItsLimitRulesOutAVerdict(String goal, String results, boolean doubted) {
    List<Caveat> caveats = new ArrayList<>();
    Engine engine =
        Engine.create(
            new FixedHost() {
              @Override
              public void caveat(Caveat caveat) {
                caveats.add(caveat);
              }
            });
    engine.load(Source.of("p.pl", PROGRAM));
    assertThat(engine.query("findall(R, (" + goal + "), Rs)").next().orElseThrow().get("Rs"))
        .hasToString(results);
    assertThat(caveats.stream().anyMatch(caveat -> !caveat.harmless())).isEqualTo(doubted);
  }
}
