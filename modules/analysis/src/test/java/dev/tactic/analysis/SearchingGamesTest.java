package dev.tactic.analysis;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tactic.game.Board;
import dev.tactic.game.Mark;
import dev.tactic.players.PlayerEntry;
import dev.tactic.players.Players;
import dev.tactic.players.Program;
import dev.tactic.prolog.Source;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Games whose search draws or changes the database, found and judged as they are written. */
@Tag("slow")
class SearchingGamesTest {
  @ParameterizedTest
  @CsvSource({
    "chance-in-minimax.pl, PROVED",
    "slow-replies.pl, PROVED",
    "draws-until-free.pl, LOSES"
  })
  void isDecided(String name, Verdict verdict) throws IOException {
    Source source = Source.of(name, Files.readString(Path.of("../../testdata/cases/slow", name)));
    Report report =
        new Verifier(Board.square(3)).seats(Mark.O).verify(Players.load(Program.of(source)));
    assertThat(report.entry().kind()).isEqualTo(PlayerEntry.Kind.GAME);
    assertThat(report.seats().get(0).verdict()).isEqualTo(verdict);
  }
}
