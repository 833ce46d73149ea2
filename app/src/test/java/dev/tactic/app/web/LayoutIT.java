package dev.tactic.app.web;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.openqa.selenium.Keys;

/**
 * Tours every view and panel at each kind of screen. With {@code -Dtactic.screenshots=DIR} it saves
 * a picture of each stop.
 */
class LayoutIT {
  private static final String OVERFLOWING =
      """
      const clipped = [...document.querySelectorAll(".card, .seat, dialog[open], .menu")]
        .filter((box) => box.checkVisibility() && box.scrollWidth > box.clientWidth + 1);
      const root = document.documentElement;
      return [...clipped, ...(root.scrollWidth > root.clientWidth ? [root] : [])]
        .map((box) => `${box.tagName}#${box.id}.${box.className}`);
      """;

  private static final String SMALL_TARGETS =
      """
      const targets = "button, select, summary, nav a, input:not([type=checkbox]), label:has([type=checkbox]), .node";
      return [...document.querySelectorAll(targets)]
        .filter((target) => target.checkVisibility())
        .filter((target) => Math.min(target.offsetWidth, target.offsetHeight) < 44)
        .map((target) => `${target.tagName}#${target.id} ${target.textContent}`);
      """;

  @RegisterExtension final Workbench page = new Workbench();
  private final List<String> faults = new ArrayList<>();

  @Test
  void everyViewIsAccessibleAndFitsEveryScreen() throws IOException {
    page.settle();
    inspect("first-visit");
    page.newGame(3, "classic", "human");
    page.play(2);
    page.play(9);
    page.click("#mind summary");
    page.click("#trace [data-ply='5']");
    page.choose("#why-not", 6);
    page.await("#why-not-answer li");
    inspect("why");

    page.open("write");
    page.await("#position");
    page.ask("plan(Why, R, C).");
    page.await("#query-more");
    inspect("write");
    page.click("#more");
    inspect("menu");
    page.click("#new-file");
    inspect("dialog");
    page.await("#new-name").sendKeys("helpers", Keys.ENTER);
    page.awaitText("#file-name", "helpers.pl");
    page.write("helper.");
    page.awaitText("#problems", "No problems");
    inspect("tabs");

    page.click("#query-debug");
    page.click("#debug-in");
    page.click("#debug-in");
    page.await("#debug-bindings li");
    inspect("debug");

    page.open("write");
    page.click("#prove-program");
    page.awaitVerdicts();
    page.click(".verdict.o .mend");
    page.await("#repair .diff");
    inspect("prove");
    page.click("#theme");
    inspect("prove-dark");
    page.click("#theme");
    page.open("write");
    page.click("#tabs button");
    page.write(Files.readString(Path.of("../testdata/cases/judging/hard-level-loses.pl")));
    page.click("#prove-program");
    page.await(".conduct");
    inspect("conduct");
    page.write(Files.readString(Path.of("../testdata/cases/bugs/minimax-sign.pl")));
    page.click("#prove-program");
    page.click(".verdict.o .mend");
    page.await("#repair .diff");
    inspect("search");

    assertThat(faults).isEmpty();
  }

  @Test
  void axeDoesFindFaults() {
    page.script("document.querySelector('#undo').textContent = ''");

    assertThat(Accessibility.violations(page).toString()).contains("button-name: #undo");
  }

  @Test
  void anExplanationOpensInViewAndAtItsTopOnAPhone() {
    page.resize(360, 640);
    page.newGame(4, "classic", "classic");
    page.click("#trace [data-ply='5']");
    page.await("#proof li");
    page.script("document.querySelector('#proof').scrollTop = 500");
    page.click("#trace [data-ply='3']");
    page.awaitText("#why-title", "played " + page.moves().get(2));

    assertThat(page.script("return document.querySelector('#proof').scrollTop")).isEqualTo(0L);
    assertThat(edge("#why", "top")).isNotNegative();
    assertThat(edge("#why-reason", "bottom")).isLessThan(640);
  }

  @Test
  void aCitedLineIsBroughtOntoTheScreen() {
    page.resize(360, 640);
    page.newGame(3, "classic", "human");
    page.click("#trace button");
    page.choose("#why-not", 1);
    page.click("#why-not-answer .place");
    assertThat(page.isOnScreen("#rules-source .lit-clause")).isTrue();
  }

  @ParameterizedTest
  @CsvSource({"360, 740", "1280, 860"})
  void marksLeaveTheNumbersOfALargeBoardFree(int width, int height) throws IOException {
    page.resize(width, height);
    page.newGame(8, "human", "human");
    List.of(28, 38, 64, 10).forEach(page::play);
    photograph("large-board-" + width);
    String cell = "#board [data-cell='28'] ";
    assertThat(edge(cell + "path", "top")).isGreaterThan(edge(cell + ".number", "bottom"));
  }

  @ParameterizedTest
  @CsvSource({"740, 360", "915, 412"})
  void theBoardFitsAPhoneOnItsSide(int width, int height) throws IOException {
    page.resize(width, height);
    page.settle();
    photograph("landscape-" + width);

    assertThat(edge("#board", "bottom")).isLessThanOrEqualTo(height);
    assertThat(edge("#status", "bottom")).isLessThanOrEqualTo(height);
  }

  private double edge(String selector, String side) {
    String read =
        "return document.querySelector(arguments[0]).getBoundingClientRect()[arguments[1]]";
    return ((Number) page.script(read, selector, side)).doubleValue();
  }

  private void inspect(String stop) throws IOException {
    page.resize(360, 740);
    note(stop + " on a phone overflows", page.script(OVERFLOWING));
    note(stop + " has a small target", page.script(SMALL_TARGETS));
    photograph(stop + "-phone");
    page.script("document.documentElement.style.fontSize = '200%'");
    note(stop + " in large text overflows", page.script(OVERFLOWING));
    photograph(stop + "-large");
    page.script("document.documentElement.style.fontSize = ''");
    page.resize(1280, 860);
    note(stop + " overflows", page.script(OVERFLOWING));
    note(stop, Accessibility.violations(page));
    photograph(stop + "-desktop");
  }

  private void note(String what, Object found) {
    ((List<?>) found).forEach(item -> faults.add(what + ": " + item + "\n"));
  }

  private void photograph(String name) throws IOException {
    String folder = System.getProperty("tactic.screenshots");
    if (folder != null) {
      Object size =
          page.script(
              "return { x: 0, y: 0, scale: 1, width: innerWidth, height: document.documentElement.scrollHeight }");
      Object png =
          page.browser()
              .executeCdpCommand(
                  "Page.captureScreenshot", Map.of("clip", size, "captureBeyondViewport", true))
              .get("data");
      Files.write(Path.of(folder, name + ".png"), Base64.getDecoder().decode((String) png));
    }
  }
}
