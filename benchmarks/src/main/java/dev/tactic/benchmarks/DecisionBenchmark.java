package dev.tactic.benchmarks;

import dev.tactic.game.Mark;
import dev.tactic.game.Notation;
import dev.tactic.game.Position;
import dev.tactic.players.Player;
import dev.tactic.players.Players;
import dev.tactic.players.Program;
import dev.tactic.players.SeededHost;
import dev.tactic.players.explain.ExplainedSeat;
import dev.tactic.players.seats.BareSeat;
import dev.tactic.prolog.Source;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/** One decision of a {@code plans} strategy, as the verifier asks for it. Positions take turns. */
@State(Scope.Thread)
public class DecisionBenchmark {
  static final String POSITIONS = "testdata/truth/5x5-line4.tsv";

  private record Turn(BareSeat seat, long mine, long theirs) {}

  @Param("testdata/strategies/any-board.pl")
  public String strategy = "";

  private final List<Turn> turns = new ArrayList<>();
  private int next;

  @Setup
  public void load() throws IOException {
    List<Position> positions =
        Files.readAllLines(Path.of(POSITIONS)).stream()
            .skip(1)
            .map(row -> Notation.position(row.substring(0, row.indexOf('\t'))))
            .toList();
    Player player =
        Players.load(Program.of(Source.of(strategy, Files.readString(Path.of(strategy)))));
    List<BareSeat> seats = new ArrayList<>();
    for (Mark mark : Mark.values()) {
      BareSeat seat = ExplainedSeat.bare(player, positions.get(0).board(), mark, new SeededHost(1));
      seat.compile(false);
      seats.add(seat);
    }
    for (Position position : positions) {
      Mark mark = position.toMove();
      BareSeat seat = seats.get(mark == Mark.X ? 0 : 1);
      turns.add(new Turn(seat, position.marks(mark), position.marks(mark.opponent())));
    }
  }

  @Benchmark
  public long decide() {
    Turn turn = turns.get(next);
    next = (next + 1) % turns.size();
    return turn.seat().choose(turn.mine(), turn.theirs(), false);
  }
}
