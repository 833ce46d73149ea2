package dev.tactic.app.web;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** What the page says of a program's own game, beside its seats. */
class ConductIT {
  @RegisterExtension final Workbench page = new Workbench();

  private void prove(String name) throws IOException {
    page.write(Files.readString(Path.of("../testdata/cases/judging", name)));
    page.click("#prove-program");
    page.await(".conduct");
  }

  @Test
  void routesFaultsAndEndingsAreShown() throws IOException {
    prove("hard-level-loses.pl");
    assertThat(page.text(".verdict.o .routes li"))
        .isEqualTo("proved play. 1. y.\nloses play. 2. y.");
    assertThat(page.text(".conduct")).contains("worth a look", "Line 8", "the taken cell 5");
    assertThat(page.text(".endings")).contains("When it loses\nYou win");
  }

  @Test
  void aGameForTwoHasNoSeatsAndItsFaultRunsInTheConsole() throws IOException {
    prove("two-people-no-diagonal.pl");
    assertThat(page.all(".verdict")).isEmpty();
    assertThat(page.text("#prove-subject")).contains("A game for two people");
    assertThat(page.text(".conduct .badge")).isEqualTo("breaks the rules");
    assertThat(page.cells("[data-kind=plays-on] .cell.x")).containsExactly(3, 5, 7);
    page.click("[data-kind=plays-on] .run");
    page.awaitText("#transcript", "x 0 0\no? ");
    page.awaitText("#problems", "A game for two people");
    page.click("#console-clear");
    page.click("#play-program");
    page.awaitText("#transcript", "x? ");
    assertThat(page.all("#transcript kbd")).isEmpty();
  }
}
