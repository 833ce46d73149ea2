package dev.tactic.analysis.keyboard;

import dev.tactic.analysis.Report;
import dev.tactic.analysis.SeatResult;
import dev.tactic.analysis.Verifier;
import dev.tactic.game.Board;
import dev.tactic.game.Mark;
import dev.tactic.players.Player;
import dev.tactic.players.Program;
import dev.tactic.players.SeededHost;
import dev.tactic.players.finding.ProgramPlayer;
import dev.tactic.players.finding.games.GameProposer;
import dev.tactic.players.finding.proposals.Proposer;
import dev.tactic.players.seats.LoadedProgram;
import dev.tactic.prolog.Engine;
import dev.tactic.prolog.Source;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;

/** The keyboard games that the tests play. */
final class Games {
  static final Board SMALL = Board.square(3);
  static final Path FOLDER = Path.of("../../testdata/games");

  private Games() {}

  static Program file(String name) {
    return program(source(name));
  }

  /** A program that may consult the files of the folder. */
  static Program program(Source source) {
    return Program.of(source).withFinder((name, from) -> Optional.of(source(name + ".pl")));
  }

  static Report verify(Program program) {
    return new Verifier(SMALL).verify(Games.player(program));
  }

  static SeatResult seat(Report report, Mark mark) {
    return report.seats().stream().filter(seat -> seat.seat() == mark).findFirst().orElseThrow();
  }

  static String verdict(Report report, Mark mark) {
    return report.notOffered().contains(mark)
        ? "not-offered"
        : seat(report, mark).verdict().toString();
  }

  /** What a goal prints when a person types these lines, with none of the keyboard's machinery. */
  static String transcript(Program program, String goal, List<String> lines) {
    StringBuilder screen = new StringBuilder();
    Iterator<String> typed = lines.iterator();
    Engine engine =
        Engine.create(
            new SeededHost(0) {
              @Override
              public boolean interactive() {
                return true;
              }

              @Override
              public Optional<String> readLine() {
                if (!typed.hasNext()) {
                  throw new AllTyped();
                }
                return Optional.of(typed.next());
              }

              @Override
              public void print(String text) {
                screen.append(text);
              }

              @Override
              public Optional<Source> find(String name, Source from) {
                return program.finder().find(name, from);
              }
            });
    engine.load(program.source());
    try {
      engine.query(goal).next();
    } catch (AllTyped end) {
      screen.append("[waits]");
    }
    return screen.toString();
  }

  private static final class AllTyped extends RuntimeException {
    private static final long serialVersionUID = 1L;
  }

  private static Source source(String name) {
    Path file = FOLDER.resolve(name);
    try {
      return Source.of(file.getFileName().toString(), Files.readString(file));
    } catch (IOException cause) {
      throw new UncheckedIOException(cause);
    }
  }

  static Player player(Program program) {
    return ProgramPlayer.through(program, proposer(program));
  }

  static Proposer proposer(Program program) {
    return new GameProposer(
        LoadedProgram.of(program, List.of()), (board, seat) -> Optional.empty());
  }
}
