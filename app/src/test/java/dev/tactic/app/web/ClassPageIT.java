package dev.tactic.app.web;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tactic.app.Run;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.By;
import org.openqa.selenium.chrome.ChromeDriver;

/** The page that {@code grade} writes for the teacher, in a real browser. */
class ClassPageIT {
  private static final String NOTES_FIT =
      """
   return [...document.querySelectorAll("td.of-link, td.of-note")].every((cell) => {
     const { left, right } = cell.getBoundingClientRect();
     return left >= 0 && right <= document.documentElement.clientWidth;
   });
   """;

  @TempDir Path folder;
  private ChromeDriver browser;

  @BeforeEach
  void openTheSampleClass() {
    browser = Chromium.start(folder);
    Run.of(
        "grade",
        "../examples/assignment/submissions",
        "--assignment",
        "../examples/assignment/hw9.pl",
        "--out",
        folder);
    browser.get(folder.resolve("index.html").toUri().toString());
  }

  @AfterEach
  void close() {
    if (browser != null) {
      browser.quit();
    }
  }

  private void resize(int width) {
    browser.executeCdpCommand(
        "Emulation.setDeviceMetricsOverride",
        Map.of("width", width, "height", 800, "deviceScaleFactor", 1, "mobile", false));
  }

  @Test
  void notesStayInSightAndTheFilterHoldsAfterBack() {
    resize(360);
    assertThat(browser.executeScript(NOTES_FIT)).as("on a phone").isEqualTo(true);
    resize(718);
    browser.executeCdpCommand("Emulation.setEmulatedMedia", Map.of("media", "print"));
    assertThat(browser.executeScript(NOTES_FIT)).as("on A4").isEqualTo(true);
    browser.executeCdpCommand("Emulation.setEmulatedMedia", Map.of("media", ""));
    assertThat(browser.findElement(By.tagName("tbody")).getText())
        .contains("before other;")
        .doesNotContain("`");

    browser.findElement(By.cssSelector("option[value=review]")).click();
    browser.findElement(By.cssSelector("tr:not([hidden]) td.of-link a")).click();
    browser.navigate().back();

    browser.executeAsyncScript("setTimeout(arguments[0], 100)");
    assertThat(browser.findElement(By.id("show")).getDomProperty("value")).isEqualTo("review");
    assertThat(browser.findElements(By.cssSelector("tbody tr:not([hidden])"))).hasSize(2);
  }
}
