package dev.tactic.app.web;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;

class HostingIT {
  @RegisterExtension final Workbench page = new Workbench();

  @Test
  void anExportRunsUnderASubPathAndAsksForNothingElse(@TempDir Path site) throws IOException {
    Jar.output("web", "--export", site.resolve("course/tactic").toString());
    try (PageServer host = new PageServer(PageFiles.under(site), 0)) {
      String folder = host.address() + "course/tactic/";
      page.visit(folder + "index.html");
      page.awaitText("#status", "Your move");

      assertThat(
              (List<?>)
                  page.script("return performance.getEntriesByType('resource').map(e => e.name)"))
          .isNotEmpty()
          .allMatch(address -> address.toString().startsWith(folder));
    }
  }

  @Test
  void aCoursesPageGivesTheMarkThatCheckGives(@TempDir Path site) throws IOException {
    String assignment = "../examples/assignment/hw9.pl";
    String starter = "../examples/assignment/starter.pl";
    Jar.output("web", "--export", site.toString(), "--assignment", assignment);
    String mine = "../examples/starter-rows.pl";
    JsonNode expected =
        new ObjectMapper()
            .readTree(Jar.output("check", mine, "--assignment", assignment, "--json"));
    assertThat(expected.get("score").asInt()).isStrictlyBetween(0, 100);
    try (PageServer host = new PageServer(PageFiles.under(site), 0)) {
      page.visit(host.address().toString());
      page.awaitText("#mark-title", "Homework 9");
      assertThat(page.program()).isEqualTo(Files.readString(Path.of(starter)));

      page.write(Files.readString(Path.of(mine)));
      page.click("#check-program");
      page.awaitText("#mark-score", ": " + expected.get("score") + " of 100 points");
      assertThat(page.all("#mark-checks > :is(.passed, .failed)"))
          .hasSize(expected.get("checks").size());
      assertThat(page.cells("#mark-checks .diagram .better")).isNotEmpty();
      assertThat(page.cells("#mark-checks .refutation .mistake")).isNotEmpty();
      assertThat(Accessibility.violations(page)).isEmpty();

      page.write("move(_, _, 1, 1).");
      assertThat(page.text("#mark")).contains("has changed").doesNotContain("points");

      assertThat(page.all("option[value=homework]")).isEmpty();
      page.newGame(3, "unbeatable", "human");
      page.awaitText("#trace", "not shown on a course's page");
      page.click("#rules summary");
      page.awaitText("#rules-source", "no rules to show");
    }
  }

  @Test
  void aBrowserWithoutTheNeededWebAssemblyIsToldWhichWouldDo() {
    Map<String, Object> old =
        page.browser()
            .executeCdpCommand(
                "Page.addScriptToEvaluateOnNewDocument",
                Map.of("source", "WebAssembly.validate = () => false"));
    try {
      page.browser().navigate().refresh();
      page.awaitAlert("Chrome 137, Firefox 131, Safari 18.4");
    } finally {
      page.browser().executeCdpCommand("Page.removeScriptToEvaluateOnNewDocument", old);
    }
  }

  @Test
  void aCoursesExportHoldsNoSolutionEvenOverAPlainOne(@TempDir Path site) throws IOException {
    List<String> rules =
        Files.readAllLines(Path.of("../examples/homework.pl")).stream()
            .filter(line -> line.startsWith("move(") && line.contains(":-") && line.length() > 50)
            .toList();
    assertThat(rules).isNotEmpty();
    Jar.output("web", "--export", site.toString());
    assertThat(site.resolve("engine/classes.wasm")).content(ISO_8859_1).contains(rules);

    Jar.output("web", "--export", site.toString(), "--assignment", "../examples/assignment/hw9.pl");

    try (Stream<Path> files = Files.walk(site)) {
      for (Path file : files.filter(Files::isRegularFile).toList()) {
        assertThat(rules)
            .as(file.toString())
            .noneMatch(Files.readString(file, ISO_8859_1)::contains);
      }
    }
    assertThat(site.resolve("examples")).isEmptyDirectory();
  }
}
