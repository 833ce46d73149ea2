package dev.tactic.app.web;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** The page says as much about a bug in a search, a helper or a game as the terminal does. */
class CluesIT {
  @RegisterExtension final Workbench page = new Workbench();

  private static String bug(String name) throws IOException {
    return Files.readString(Path.of("../testdata/cases/bugs", name));
  }

  private void prove(String program) {
    page.write(program);
    page.click("#prove-program");
    page.await(".conduct");
  }

  @Test
  void aSearchsWrongBoardIsDrawnAndOneEditRepairsIt() throws IOException {
    String program = bug("minimax-sign.pl");
    prove(program);

    assertThat(page.text(".verdict.o .clues li:has(.diagram)"))
        .contains("Line 43", "in which x has won", "1) :- three(G, x), !.");
    assertThat(page.cells(".verdict.o .diagram .cell.x")).containsExactly(1, 2, 5, 6, 8);

    page.click(".verdict.o .mend");
    page.await("#repair .diff");
    assertThat(page.text("#repair")).contains("One small edit is enough");
    assertThat(page.text("#repair .added")).contains("-1) :- three(G, x)").hasLineCount(1);

    page.click("#repair .apply");
    page.await(".verdict.o[data-verdict=proved]");
    assertThat(page.program())
        .isEqualTo(program.replace("1) :- three(G, x)", "-1) :- three(G, x)"));
  }

  @Test
  void aWrongHelperIsTheCauseOfAFaultOfConductAndTheEditorSaysSo() throws IOException {
    String test = "won(P) :- trio(A,B,C),";
    prove(bug("own-game-no-clues.pl").replace(test, test + " A \\== 3,"));

    assertThat(page.text("[data-kind=plays-on]")).contains("The cause", "won/1 misses the ");
    assertThat(page.text("[data-kind=plays-on] .clause")).contains(".pl:5");
    page.open("write");
    page.awaitText("#problems", "won/1 misses the ");
  }
}
