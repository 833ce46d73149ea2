package dev.tactic.app.web;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** Connect Four in the page. */
class GravityIT {
  @RegisterExtension final Workbench page = new Workbench();

  @Test
  void aMarkFallsDownTheColumnThatIsPicked() {
    page.newGame(3, "human", "classic");
    page.choose("#size", "gravity");
    page.await("#board .gravity");
    page.settle();
    page.click("#board [data-cell='2']");
    page.await("#board [data-cell='37'].x");
    page.await("#board [data-cell='39'].o");
    page.awaitText("#trace", "Column 4: Taking the most central column");
  }

  @Test
  void aGameIsRecognisedAndItsBugsComeFirst() throws IOException {
    page.write(Files.readString(Path.of("../testdata/cases/connect-four/no-diagonals.pl")));
    page.click("#prove-program");
    page.awaitVerdicts();
    assertThat(page.value("#prove-size")).isEqualTo("gravity");
    assertThat(page.verdict("o")).isEqualTo("loses");
    assertThat(page.text("#bugs")).contains("breaks the rules", "blocks the rising diagonal");
    page.click("#prove-rate");
    page.awaitText(".rating", "depth(8)");
    assertThat(page.all(".rating dd")).hasSize(5);
  }
}
