package dev.tactic.app.web;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class FirefoxIT {
  private static final String HELPERS =
      """
      async function text(selector, part = "") {
        for (const end = Date.now() + 120000; Date.now() < end; await new Promise((go) => setTimeout(go, 50))) {
          const found = document.querySelector(selector);
          if (found?.checkVisibility() && found.innerText.includes(part)) {
            return found.innerText;
          }
        }
        throw new Error(`${selector} never said ${part}: ${document.body.innerText}`);
      }
      const click = (selector) => text(selector).then(() => document.querySelector(selector).click());
      """;

  @Test
  void aGameAProofAndTheConsoleRun(@TempDir Path profile) throws IOException, InterruptedException {
    Jar.requirePage();
    Process server = Jar.start("web", "--port", "0", "--no-open");
    try (Firefox firefox = new Firefox(profile)) {
      firefox.visit(server.inputReader(UTF_8).readLine());

      assertThat(
              firefox.run(
                  HELPERS
                      + """
                      await text("#status", "Your move");
                      while (await text("#status") === "Your move") {
                        const { cell } = document.querySelector("#board .open").dataset;
                        await click(`#board [data-cell='${cell}']`);
                        await text(`#board [data-cell='${cell}'].o`);
                        await text("[data-phase=person], [data-phase=over]");
                      }
                      await click("#trace button");
                      return `${await text("#status")}: ${await text("#why-reason")}`;
                      """))
          .isEqualTo("X wins: Taking the centre");
      assertThat(
              firefox.run(
                  HELPERS
                      + """
                      await click("nav a[href='#prove']");
                      await click("#showcase [data-player=lecture]");
                      return `${await text(".verdict.x .badge")} ${await text(".verdict.o .badge")}`;
                      """))
          .isEqualTo("proved loses");
      assertThat(
              firefox.run(
                  HELPERS
                      + """
                      await click("nav a[href='#write']");
                      for (const line of ["read(N), X is 2 ** N.", "70."]) {
                        document.querySelector("#query").value = line;
                        await click("#query-run");
                      }
                      return text("#transcript .answer");
                      """))
          .contains("X = 1180591620717411303424");
    } finally {
      server.destroy();
    }
  }
}
