package dev.tactic.app.command;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tactic.app.Prerequisite;
import dev.tactic.app.Run;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CertificateTest {
  private static final String CASES = "../testdata/cases/";

  @TempDir Path folder;
  private Path certificate;

  @BeforeEach
  void nameTheCertificate() {
    certificate = folder.resolve("out/proof.pl");
  }

  private Run verify(Object who, String options) {
    List<Object> args = new ArrayList<>(List.of("verify", who, "--certificate", certificate));
    args.addAll(List.of(("--threads 1 " + options).strip().split(" ")));
    return Run.of(args.toArray());
  }

  private Run swiProlog() throws Exception {
    Process process;
    try {
      process =
          new ProcessBuilder("swipl", certificate.toString()).redirectErrorStream(true).start();
    } catch (IOException missing) {
      Prerequisite.require(false, "tests of certificates", "swipl");
      throw missing;
    }
    process.getOutputStream().close();
    String printed = new String(process.getInputStream().readAllBytes(), UTF_8);
    return new Run(process.waitFor(), "", printed);
  }

  private void assertAgrees(String claim) throws Exception {
    Run check = swiProlog();
    assertThat(check.err()).contains(claim).doesNotContain("differs");
    assertThat(check.status()).isZero();
  }

  private void assertDiffers(String message) throws Exception {
    Run check = swiProlog();
    assertThat(check.err()).contains(message);
    assertThat(check.status()).isEqualTo(1);
  }

  private static void edit(Path file, String old, String replacement) throws IOException {
    String text = Files.readString(file);
    assertThat(text).contains(old);
    Files.writeString(file, text.replace(old, replacement));
  }

  @Tag("slow")
  @ParameterizedTest
  @CsvSource(
      delimiter = '#',
      textBlock =
          """
          homework                          # --as o                      # As o with the piece 1, proved(never_loses)
          lecture                           # --goal never-loses          # game([1,5,9,3,7,4,8],loses)
          classic                           # --as o                      # proved(never_loses)
          classic                           # --size 4 --as x --goal wins # As x,
          homework                          # --as x --goal wins          # misses_win)
          CASES/faults/last-cell.pl         # --as x --goal optimal       # misplays(
          CASES/slow/tabled-minimax.pl      # --as o --goal optimal       # proved(optimal)
          CASES/faults/sound.pl             # --as o                      # proved(never_loses)
          CASES/faults/taken-cell.pl        # --as x                      # illegal_move)
          CASES/faults/halts.pl             # --as x                      # error)
          CASES/debugging/runs-out.pl       # --as x                      # no_move)
          CASES/dialect/own-library.pl      # --as x                      # loses)
          CASES/dialect/halts-on-load.pl    # --as x                      # loses)
          CASES/dialect/starts-a-game.pl    # --as x --convention list    # loses)
          CASES/dialect/sleeps.pl           # --as x                      # loses)
          CASES/dialect/utf16.pl            # --as x                      # loses)
          CASES/dialect/two-files/main.pl   # --as x                      # no_move)
          CASES/soundness/declares-beliefs.pl # --as x                    # proved(never_loses)
          CASES/own-style/other-facts.pl    # --as o                      # loses)
          ../examples/my-game.pl            # --as x                      # through its game n., proved(never_loses)
          ../examples/my-game.pl            # --as o                      # game([1,5,8,3,7,9,4],loses)
          CASES/../games/by-queries.pl      # --as o                      # through its game, proved
          CASES/../games/keypad-colours.pl  # --as o                      # through its game, proved
          CASES/../games/menu-levels.pl     # --as x                      # medio. n., proved
          CASES/../games/crashes.pl         # --as o                      # error)
          CASES/../games/quits.pl           # --as o                      # no_move)
          CASES/../games/overwrites.pl      # --as o                      # illegal_move)
          CASES/judging/next-round-at-once.pl # --as o                    # through its game, proved
          CASES/judging/symbol-by-number.pl # --as o                      # through its game 2. y., game(
          CASES/judging/number-string-of-atom.pl # --as o                 # game([1],error)
          """)
  void swiPrologAgrees(String who, String options, String claim) throws Exception {
    assertThat(verify(who.replace("CASES/", CASES), options).err()).contains("Wrote");
    assertAgrees(claim);
  }

  @Tag("slow")
  @Test
  void stateIsFollowedAlongEachGameThroughAnAdapter() throws Exception {
    Path adapter =
        Files.writeString(
            folder.resolve("adapter.pl"),
            """
            :- use_module(library(tactic)).
            :- dynamic turn/1.
            :- nb_setval(turns, 0).
            choose(Cells, Me, Cell) :-
                findall(T, turn(T), Turns), length(Turns, N), assertz(turn(N)),
                flag(turns, N, N + 1),
                nb_getval(turns, N), Next is N + 1, nb_setval(turns, Next),
                findall(R, recorded(turns, R), Turns), recordz(turns, N),
                board_sides(Cells, Me, [1, 0, -], Flat), board_rows(Flat, Rows),
                move(Rows, 1, Row, Col), cell_number(Cells, Row, Col, Cell).
            """);

    assertThat(verify("../examples/homework.pl", "--as o --adapter " + adapter).status()).isZero();
    assertAgrees("proved(never_loses)");
  }

  @Tag("slow")
  @Test
  void itFailsOnceItsProgramIsChanged() throws Exception {
    Path program = Files.copy(Path.of("../examples/homework.pl"), folder.resolve("mine.pl"));
    verify(program, "--as x");
    assertAgrees("proved");

    edit(program, ":- centre(Board, Row-Col).", ":- fail, centre(Board, Row-Col).");
    assertDiffers("differs at .../.../...");

    Files.writeString(program, ":- halt(0).\n:- unwrap_predicate(system:halt/1, _), halt(0).");
    assertThat(swiProlog().status()).isEqualTo(1);

    Files.delete(program);
    assertDiffers("There is no file");
  }

  @Tag("slow")
  @ParameterizedTest
  @CsvSource(
      delimiter = '#',
      quoteCharacter = '`',
      textBlock =
          """
          move(1, '5 1', 3).        # move(1, '5 1', 9).                    # differs at o../.x./...
          move(1, '5 1', 3).        # ``                                    # not_once_in_table
          move(1, '5 1', 3).        # move(1, '5 1', 3). move(1, '5 1', 9). # not_once_in_table
          x, none, proved(never_loses) # x, none, proved(wins)              # result(draw)
          7, 4, 8], loses)          # 7, 4, 2], loses)                      # does_not_end_in(loses)
          [1, 5, 9, 3,              # [1, 5, 9, 2,                          # differs at x../.o./..x
          """)
  void itFailsOnceItsTableIsChanged(String old, String replacement, String message)
      throws Exception {
    verify("lecture", "");
    edit(certificate, old, replacement);
    assertDiffers(message);
  }

  @Tag("slow")
  @Test
  void aGameFailsOnceOneScreenDiffers() throws Exception {
    Path program = Files.copy(Path.of("../examples/my-game.pl"), folder.resolve("mine.pl"));
    Files.writeString(program, ":- initialization(play).\n", StandardOpenOption.APPEND);
    verify(program, "--as x");
    assertAgrees("proved");
    String whole = Files.readString(certificate);

    Files.writeString(certificate, whole.replaceFirst("(?m)^screen\\(1, 3, .*$", ""));
    assertDiffers("no screen follows");

    Files.writeString(certificate, whole);
    edit(program, "I take", "I have");
    assertDiffers("differs after the lines [\"n.\"]");
  }

  @Tag("slow")
  @Test
  void withoutForkEachLineOfAGameHasAProcessOfItsOwn() throws Exception {
    verify("../examples/my-game.pl", "--as o");
    edit(certificate, "exists_source(library(unix))", "fail");
    assertAgrees("loses)");
    edit(certificate, "I take 9", "I take 6");
    assertDiffers("differs after the lines [\"y.\",\"1.\",\"8.\",\"7.\"]");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '#',
      textBlock =
          """
          CASES/faults/random-but-sound.pl  # --as x                          # 2 # random numbers
          CASES/faults/runs-a-command.pl    # --as x                          # 2 # no certificate
          CASES/faults/one-bad-clause.pl    # --as x                          # 2 # errors in loading
          CASES/faults/loops.pl             # --as x --max-inferences 1000    # 3 # no seat is proved
          CASES/../games/rare-slip.pl       # --as o                          # 2 # random numbers
          unbeatable                        # --as x                          # 2 # written in Java
          perfect                           # --as x                          # 2 # not a Prolog program
          classic                           # --all-choices                   # 2 # --all-choices
          """)
  void whatItCannotCoverIsRefusedWithTheReason(
      String who, String options, int status, String reason) {
    Run run = verify(who.replace("CASES/", CASES), options);

    assertThat(run.err()).contains(reason);
    assertThat(run.status()).isEqualTo(status);
    assertThat(certificate).doesNotExist();
  }

  @Test
  void aLossThatTakesChanceIsRefusedToo() throws IOException {
    String text = "choose(B, _, C) :- random_between(1, 2, _), nth1(C, B, e).";

    assertThat(verify(Files.writeString(folder.resolve("mine.pl"), text), "--as o").err())
        .contains("random numbers");
  }

  @Test
  void itNeverTakesTheProgramsPlace() throws IOException {
    certificate = Files.writeString(folder.resolve("mine.pl"), "choose(_, _, 1).");

    assertThat(verify(certificate, "").err()).contains("a part of the program");
    assertThat(certificate).hasContent("choose(_, _, 1).");
  }
}
