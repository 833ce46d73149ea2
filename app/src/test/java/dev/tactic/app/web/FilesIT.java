package dev.tactic.app.web;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import java.util.zip.ZipInputStream;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.openqa.selenium.Keys;

/** Programs of several files, and the ways in which they come and go. */
class FilesIT {
  private static final Path TWO_FILES = Path.of("../testdata/cases/dialect/two-files");

  @RegisterExtension final Workbench page = new Workbench();

  @Test
  void workStoredByTheFirstReleaseOpensWhole() {
    page.script(
        "localStorage.setItem('tactic.program.v1', arguments[0])",
        "{\"name\":\"mine.pl\",\"text\":\"% café\\nmove(5).\\n\",\"own\":true}");
    page.reload();
    page.open("write");

    assertThat(page.text("#file-name")).isEqualTo("mine.pl");
    assertThat(page.program()).isEqualTo("% café\nmove(5).\n");
    page.click("#examples");
    page.click("[data-file='lecture.pl']");
    page.click("#replace [value=keep]");
  }

  @Test
  void aZipIsOpenedPlayedAndDownloadedWhole() throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (ZipOutputStream zip = new ZipOutputStream(bytes)) {
      for (String name : List.of("search.pl", "main.pl")) {
        zip.putNextEntry(new ZipEntry("hw/" + name));
        zip.write(Files.readAllBytes(TWO_FILES.resolve(name)));
      }
      zip.putNextEntry(new ZipEntry("__MACOSX/hw/._main.pl"));
      zip.putNextEntry(new ZipEntry("hw/report.pdf"));
    }
    page.drop(Map.of("hw.zip", bytes.toByteArray()));
    page.awaitText("#problems", "No problems");
    assertThat(page.text("#tabs button")).isEqualTo("main.pl main\nsearch.pl");

    page.click("#download");
    Path saved = page.downloads().resolve("main.zip");
    page.until("the download", () -> saved.toFile().length() > 0);
    try (ZipFile zip = new ZipFile(saved.toFile())) {
      assertThat(zip.size()).isEqualTo(2);
      assertThat(zip.getInputStream(zip.getEntry("search.pl")))
          .hasBinaryContent(Files.readAllBytes(TWO_FILES.resolve("search.pl")));
    }
    page.click("#play-program");
    page.await("#board [data-cell='8'].x");

    page.drop(Map.of("broken.zip", "no zip".getBytes(UTF_8)));
    page.awaitAlert("broken.zip");
  }

  @Test
  void aFolderCanBeDropped() throws IOException {
    Map<String, Object> data =
        Map.of(
            "items", List.of(),
            "files", List.of(TWO_FILES.toRealPath().toString()),
            "dragOperationsMask", 1);
    for (String type : List.of("dragEnter", "dragOver", "drop")) {
      page.browser()
          .executeCdpCommand(
              "Input.dispatchDragEvent", Map.of("type", type, "x", 300, "y", 300, "data", data));
    }

    page.awaitText("#tabs", "search.pl");
    page.awaitText("#problems", "No problems");
  }

  @Test
  void aDownloadedZipOpensAsItWasSaved() throws IOException {
    page.write("pick(1).");
    page.choose("#write-size", 4);
    addFile("größe", "starter", "% Longer than the main file.\nsize(3).");
    addFile("glue", "adapter", "choose(_, _, Cell) :- pick(Cell).");
    String tabs = page.text("#tabs");
    page.click("#download");
    Path saved = page.downloads().resolve("starter-plans.zip");
    page.until("the download", () -> saved.toFile().length() > 0);
    // A reader falls back on another charset for names that lack the UTF-8 flag.
    try (ZipFile zip = new ZipFile(saved.toFile(), ISO_8859_1);
        ZipInputStream stream = new ZipInputStream(Files.newInputStream(saved), ISO_8859_1)) {
      assertThat(zip.getEntry("größe.pl")).isNotNull();
      stream.getNextEntry();
      assertThat(stream.getNextEntry().getName()).isEqualTo("größe.pl");
    }
    page.script("localStorage.clear()");
    page.reload();
    page.drop(Map.of("saved.zip", Files.readAllBytes(saved)));
    page.await("#tabs");
    assertThat(page.text("#tabs")).isEqualTo(tabs);
    assertThat(page.value("#write-size")).isEqualTo("4");
  }

  @Test
  void aDroppedFileCanReplaceJustItsNamesake() {
    page.write("mine.");
    addFile("kit", "starter", "old.");
    page.drop(Map.of("kit.pl", "new.".getBytes(UTF_8)));
    page.awaitText("#replace [value=add]", "Replace only kit.pl");
    page.click("#replace [value=add]");
    page.until("the new text", () -> page.program().equals("new."));
    assertThat(page.text("#tabs button")).isEqualTo("starter-plans.pl main\nkit.pl starter");
  }

  @Test
  void anAdapterAndStarterCodeAreAddedRenamedAndKept() {
    page.write("pick(Cells, Cell) :- first_free(Cells, Cell).");
    addFile("kit", "starter", "first_free(Cells, Cell) :- nth1(Cell, Cells, e).");
    addFile("glue", "adapter", "choose(Cells, _, Cell) :- pick(Cells, Cell), oops.");
    page.awaitText("#problems", "glue.pl:1");
    page.write("choose(Cells, _, Cell) :- pick(Cells, Cell).");
    page.click("#more");
    page.click("#rename");
    page.await("#new-name").clear();
    page.await("#new-name").sendKeys("adapter.pl", Keys.ENTER);
    page.awaitText("#file-name", "adapter.pl");
    page.reload();

    assertThat(page.text("#tabs")).contains("kit.pl starter", "adapter.pl adapter");
    page.click("#play-program");
    page.await("#board [data-cell='1'].x");
  }

  @Test
  void aNewAdapterHoldsWhatWasFound() throws IOException {
    page.write(Files.readString(Path.of("../testdata/cases/own-style/no-loop.pl")));
    page.click("#more");
    page.click("#new-file");
    page.choose("#new-role", "adapter");
    page.await("#new-name").sendKeys("adapter", Keys.ENTER);
    page.until("a clause of choose/3", () -> page.program().contains("\nchoose("));

    page.click("#play-program");
    page.await("#board .x");
  }

  @Test
  void aLinkCarriesTheProgramAndPositionAndAsksBeforeReplacingWork() {
    String program = "plan(first, R, C) :- cell(R, C, e). % café";
    page.write(program);
    page.click("#console-board [data-cell='1']");
    page.click("#more");
    page.click("#copy-link");
    String link = page.value("#link");
    page.press(Keys.ESCAPE);
    page.click("#position-clear");
    page.write("mine.");

    page.browser().get(link);
    page.click("#replace [value=keep]");
    assertThat(page.program()).isEqualTo("mine.");
    page.browser().get(link);
    page.click("#replace [value=replace]");
    page.await("#console-board [data-cell='1'].x");
    assertThat(page.program()).isEqualTo(program);

    page.browser().get(link.substring(0, link.length() - 20));
    page.awaitAlert("This link is damaged");
    assertThat(page.program()).isEqualTo(program);
  }

  @Test
  void aLinkToAGameOpensThatGame() {
    page.write("plan(first, R, C) :- cell(R, C, e).");
    page.newGame(4, "editor", "human");
    page.play(9);
    page.click("#game-link");
    String link = page.value("#link");

    page.inAnotherTab(
        () -> {
          page.browser().get(link);
          page.awaitText("#status", "Your move");
          assertThat(page.moves()).containsExactly(1, 9, 2);
          assertThat(page.all("#board .cell")).hasSize(16);
        });
  }

  private void addFile(String name, String role, String text) {
    page.click("#more");
    page.click("#new-file");
    page.choose("#new-role", role);
    page.await("#new-name").sendKeys(name, Keys.ENTER);
    page.awaitText("#file-name", name + ".pl");
    page.write(text);
  }
}
