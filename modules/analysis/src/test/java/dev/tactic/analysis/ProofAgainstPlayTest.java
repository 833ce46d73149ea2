package dev.tactic.analysis;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tactic.game.Board;
import dev.tactic.game.Dice;
import dev.tactic.game.Mark;
import dev.tactic.game.Position;
import dev.tactic.players.Manner;
import dev.tactic.players.Match;
import dev.tactic.players.Player;
import dev.tactic.players.Players;
import dev.tactic.players.Program;
import dev.tactic.prolog.Limits;
import dev.tactic.prolog.Source;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import net.jqwik.api.EdgeCasesMode;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.statistics.Statistics;
import net.jqwik.api.statistics.StatisticsReport;

/**
 * What is proved is what plays. Random plans with state, tables, limits and clashing names get the
 * same result compiled and not, and that result holds in real matches.
 */
class ProofAgainstPlayTest {
  private static final Board BOARD = Board.of(3, 4, 3);
  private static final Limits LIMITS = Limits.DEFAULT.withInferences(60_000);

  private static final String HELPERS =
      """
      :- dynamic seen/1, side/1.
      :- table cached/1, finish/2.
      cached(N) :- flag(calls, N, N + 1).
      finish(R, C) :- side(M), once(two(M, R, C)).
      as(M) :- retractall(side(_)), assertz(side(M)).
      two(M, R, C) :- aligned(L), select(cell(R, C, e), L, [cell(_, _, M), cell(_, _, M)]).
      count(0) :- !.
      count(N) :- M is N - 1, count(M).
      """;

  private static final List<String> CLASHES =
      List.of(
          "",
          "size([], 0). size([_|T], N) :- size(T, M), N is M + 1.",
          "line_length(K) :- K is 2 + 2.",
          "size(9, 9). me(o).",
          ":- dynamic aligned/1, line/1, me/1. :- discontiguous opponent/1.",
          "member(X, [_|T]) :- member(X, T). member(X, [X|_]).");

  private static final List<String> GUARDS =
      List.of(
          "me(M), two(M, R, C)",
          "opponent(M), two(M, R, C)",
          "me(M), winning_chain(M, R, C, _)",
          "me(M), heaviest_safe_cell(M, R, C)",
          "member(R-C, [2-2, 2-3, 1-1]), cell(R, C, e)",
          "cell(1, 1, x), count(12000), fail",
          "cell(3, 4, o), count(20000), fail",
          "cell(1, 2, o), \\+ seen(once), assertz(seen(once)), fail",
          "seen(once), cell(R, C, e), C > 2",
          "flag(calls, _, 0), cached(_), fail",
          "cached(N), flag(calls, _, 0), N > 0, cell(R, C, e), R > 1",
          "opponent(M), as(M), finish(R, C)",
          "me(M), as(M), finish(R, C)",
          "cell(2, 1, x), !, cell(R, C, e)");

  @Property(tries = 25, seed = "13", edgeCases = EdgeCasesMode.NONE)
  @StatisticsReport(onFailureOnly = true)
  void aResultHoldsCompiledInterpretedAndPlayed(@ForAll long seed) {
    Dice dice = new Dice(seed);
    StringBuilder text = new StringBuilder(HELPERS + dice.pick(CLASHES) + "\n");
    List<String> guards = new ArrayList<>(dice.below(2) == 0 ? GUARDS.subList(0, 4) : List.of());
    for (int more = 1 + dice.below(4); more > 0; more--) {
      guards.add(dice.below(guards.size() + 1), dice.pick(GUARDS));
    }
    guards.add("cell(R, C, e)");
    guards.forEach(guard -> text.append("plan(why, R, C) :- ").append(guard).append(".\n"));
    Player player = Players.load(Program.of(Source.of("p.pl", text.toString())).withLimits(LIMITS));

    SeatResult result = Programs.verify(new Verifier(BOARD), Mark.X, player);
    SeatResult interpreted = Programs.verify(new Verifier(BOARD).compile(false), Mark.X, player);
    assertThat(result)
        .as("%s", text)
        .usingRecursiveComparison()
        .ignoringFields("firings.obstacle")
        .isEqualTo(interpreted);
    Statistics.collect(result.verdict());
    Statistics.coverage(
        coverage -> {
          coverage.check(Verdict.PROVED).count(count -> count >= 3);
          coverage.check(Verdict.LOSES).count(count -> count >= 3);
        });

    if (result.verdict() == Verdict.LOSES) {
      List<Integer> game = result.refutation().game();
      Match match = play(player, position -> game.get(position.plies()));
      assertThat(match.moves()).as("%s", text).isEqualTo(game);
    }
    for (int game = 0; result.proved() && game < 10; game++) {
      Position end = play(player, position -> dice.pick(position.freeCells())).position();
      assertThat(end.isOver()).as("%s", text).isTrue();
      assertThat(end.winner()).as("%s", text).isNotEqualTo(Optional.of(Mark.O));
    }
  }

  private static Match play(Player player, Function<Position, Integer> person) {
    Match match = new Match(BOARD, Manner.PROMPT, 0, event -> {}).seat(Mark.X, player);
    while (match.run() instanceof Match.AwaitsPerson) {
      match.play(person.apply(match.position()));
    }
    return match;
  }
}
