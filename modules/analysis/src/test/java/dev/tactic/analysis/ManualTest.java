package dev.tactic.analysis;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tactic.game.Board;
import dev.tactic.players.Players;
import dev.tactic.players.Program;
import dev.tactic.prolog.Source;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Runs the very programs that the manual and the examples show. */
class ManualTest {
  private static final Verifier VERIFIER = new Verifier(Board.square(3));

  /** The fenced blocks of one language in a page of the manual. */
  private static List<String> blocks(String page, String language) throws IOException {
    String text = Files.readString(Path.of("../../docs", page)).replace("\r\n", "\n");
    return Pattern.compile("(?s)```" + language + "\n(.*?)```")
        .matcher(text)
        .results()
        .map(match -> match.group(1))
        .toList();
  }

  private static String example(String name) throws IOException {
    return Files.readString(Path.of("../../examples", name));
  }

  private static Report verify(String text) {
    return verify(Program.of(Source.of("player.pl", text)));
  }

  private static Report verify(Program program) {
    Report report = VERIFIER.verify(Players.load(program));
    assertThat(report.diagnostics()).isEmpty();
    return report;
  }

  @Test
  void theJavaAgentCompilesAndPrintsWhatIsShown(@TempDir Path folder) throws Exception {
    Path file =
        Files.writeString(folder.resolve("Careful.java"), blocks("agents.md", "java").get(0));
    String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
    Process process =
        new ProcessBuilder(java, "-cp", System.getProperty("java.class.path"), file.toString())
            .redirectError(ProcessBuilder.Redirect.to(folder.resolve("errors").toFile()))
            .start();
    String output = new String(process.getInputStream().readAllBytes(), UTF_8);
    assertThat(process.waitFor()).as(Files.readString(folder.resolve("errors"))).isZero();
    assertThat(output.lines())
        .containsExactlyElementsOf(blocks("agents.md", "console").get(0).lines().skip(1).toList());
  }

  @ParameterizedTest
  @ValueSource(strings = {"starter-list.pl", "starter-plans.pl"})
  void aStarterPlaysLegallyAndCanBeBeaten(String name) throws IOException {
    assertThat(verify(example(name)).seats())
        .extracting(SeatResult::verdict)
        .contains(Verdict.LOSES)
        .isSubsetOf(Verdict.LOSES, Verdict.PROVED);
  }

  /** Each is the sound program of the examples behind the interface that the manual describes. */
  static Stream<Arguments> foreignPrograms() {
    return Stream.of(
        Arguments.of(
            "returns-a-board.pl",
            """
            best_board(Board, Me, Next) :-
                memberchk(Me-Them, [x-o, o-x]),
                sound(Board, [Me, Them, b], Cell),
                nth1(Cell, Board, b, Rest), nth1(Cell, Next, Me, Rest).
            """),
        Arguments.of(
            "counts-from-zero.pl",
            "computer_move(Board, Index) :- sound(Board, [2, 1, 0], Cell), Index is Cell - 1.\n"),
        Arguments.of(
            "keeps-a-database.pl",
            """
            :- dynamic mark/3.
            respond(Me, Row, Col) :-
                memberchk(Me-Them, [x-o, o-x]),
                findall(M, ( between(1, 3, R), between(1, 3, C),
                             ( mark(R, C, M) -> true ; M = none ) ), Board),
                sound(Board, [Me, Them, none], Cell),
                Row is (Cell + 2) // 3, Col is (Cell - 1) mod 3 + 1.
            """));
  }

  @ParameterizedTest
  @MethodSource("foreignPrograms")
  void anAdapterFitsItsKindOfProgram(String name, String entry) throws IOException {
    String sound =
        """
        sound(Board, [Mine, Theirs, Empty], Cell) :-
            findall(P, ( member(S, Board), memberchk(S-P, [Mine-1, Theirs-0, Empty-(-)]) ),
                    [A,B,C,D,E,F,G,H,I]),
            once(move([[A,B,C],[D,E,F],[G,H,I]], 1, Row, Col)),
            Cell is 3 * Row + Col - 3.
        """;
    String adapter =
        blocks("conventions.md", "prolog").stream()
            .filter(block -> block.startsWith("% " + name))
            .findFirst()
            .orElseThrow();
    Program program =
        Program.of(Source.of("foreign.pl", entry + sound))
            .withStarters(List.of(Source.of("homework.pl", example("homework.pl"))))
            .withAdapters(List.of(Source.of(name, adapter)));
    assertThat(verify(program).seats()).hasSize(2).allMatch(SeatResult::proved);
  }
}
