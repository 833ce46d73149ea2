package dev.tactic.app.web;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;
import org.junit.jupiter.api.extension.AfterEachCallback;
import org.junit.jupiter.api.extension.BeforeEachCallback;
import org.junit.jupiter.api.extension.ExtensionContext;
import org.openqa.selenium.By;
import org.openqa.selenium.Keys;
import org.openqa.selenium.WebDriver;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.WindowType;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.interactions.Actions;
import org.openqa.selenium.logging.LogEntry;
import org.openqa.selenium.logging.LogType;
import org.openqa.selenium.support.ui.Wait;
import org.openqa.selenium.support.ui.WebDriverWait;

/**
 * The page in a browser, as a first-time visitor finds it. One server and one browser serve all the
 * tests. A test also fails if the page logs an error, as it would for a request to another host.
 */
final class Workbench implements BeforeEachCallback, AfterEachCallback {
  private static final Duration PATIENCE = Duration.ofSeconds(Long.getLong("tactic.patience", 120));

  private static final String MATCHES = "[...document.querySelectorAll(arguments[0])]";

  private record Session(ChromeDriver browser, Process server, String address, Path downloads)
      implements AutoCloseable {
    @Override
    public void close() {
      server.destroy();
      browser.quit();
    }
  }

  private Session session;

  @Override
  public void beforeEach(ExtensionContext context) throws IOException {
    ExtensionContext.Store store = context.getRoot().getStore(ExtensionContext.Namespace.GLOBAL);
    session = store.get(Session.class, Session.class);
    if (session == null) {
      Jar.requirePage();
      Path downloads = Files.createTempDirectory(Path.of("target").toAbsolutePath(), "downloads");
      ChromeDriver browser = Chromium.start(downloads);
      browser.manage().timeouts().scriptTimeout(PATIENCE);
      Process server = Jar.start("web", "--port", "0", "--no-open");
      session = new Session(browser, server, server.inputReader(UTF_8).readLine(), downloads);
      store.put(Session.class, session);
    }
    visit(session.address());
  }

  @Override
  public void afterEach(ExtensionContext context) {
    if (session != null) {
      String alert = text("#alert-text");
      // A game that is still running would store itself again.
      script("localStorage.clear(); sessionStorage.clear(); Storage.prototype.setItem = () => {}");
      browser().get("about:blank");
      browser().executeCdpCommand("Emulation.clearDeviceMetricsOverride", Map.of());
      assertThat(takeLog()).isEmpty();
      assertThat(alert).isEmpty();
    }
  }

  ChromeDriver browser() {
    return session.browser();
  }

  Path downloads() {
    return session.downloads();
  }

  /** What the page has logged since this was last asked. */
  List<LogEntry> takeLog() {
    return browser().manage().logs().get(LogType.BROWSER).getAll();
  }

  String address() {
    return session.address();
  }

  /** Does something in a second tab of the same site, which is then closed. */
  void inAnotherTab(Runnable actions) {
    String first = browser().getWindowHandle();
    browser().switchTo().newWindow(WindowType.TAB);
    try {
      visit(address() + "#write");
      actions.run();
    } finally {
      browser().close();
      browser().switchTo().window(first);
    }
  }

  void resize(int width, int height) {
    browser()
        .executeCdpCommand(
            "Emulation.setDeviceMetricsOverride",
            Map.of("width", width, "height", height, "deviceScaleFactor", 1, "mobile", false));
  }

  /** Waits for the banner to say something, and dismisses it. */
  void awaitAlert(String part) {
    awaitText("#alert-text", part);
    click("#alert-close");
    script("document.querySelector('#alert-text').textContent = ''");
  }

  /** Drops files on the page. */
  void drop(Map<String, byte[]> files) {
    List<List<String>> encoded =
        files.entrySet().stream()
            .map(
                file -> List.of(file.getKey(), Base64.getEncoder().encodeToString(file.getValue())))
            .toList();
    script(
        """
        const dataTransfer = new DataTransfer();
        for (const [name, base64] of arguments[0]) {
          dataTransfer.items.add(new File([Uint8Array.from(atob(base64), (c) => c.charCodeAt(0))], name));
        }
        document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
        """,
        encoded);
  }

  /** Enters a query in the console, or a line for a program that reads. */
  void ask(String line) {
    await("#query").sendKeys(line, Keys.ENTER);
  }

  void press(CharSequence... keys) {
    new Actions(browser()).sendKeys(keys).perform();
  }

  String value(String selector) {
    return await(selector).getDomProperty("value");
  }

  void visit(String address) {
    browser().get(address);
    await("nav a[aria-current]");
  }

  void reload() {
    browser().navigate().refresh();
    await("nav a[aria-current]");
  }

  void open(String view) {
    click("nav a[href='#" + view + "']");
    await("#" + view + "-view");
  }

  /** The first match that can be seen, once there is one. */
  WebElement await(String selector) {
    String visible = "return " + MATCHES + ".find(found => found.checkVisibility())";
    return (WebElement) patiently(selector).until(driver -> script(visible, selector));
  }

  void awaitText(String selector, String part) {
    until(selector + " to say " + part, () -> text(selector).contains(part));
  }

  void until(String what, BooleanSupplier condition) {
    patiently(what).until(driver -> condition.getAsBoolean());
  }

  private Wait<WebDriver> patiently(String what) {
    return new WebDriverWait(browser(), PATIENCE, Duration.ofMillis(50))
        .withMessage(() -> what + ", in a page that says:\n" + text("body"));
  }

  List<WebElement> all(String selector) {
    return browser().findElements(By.cssSelector(selector));
  }

  /** An expression's value for each match, in one round trip. */
  private Stream<String> read(String selector, String expression) {
    Object values = script("return " + MATCHES + ".map(found => " + expression + ")", selector);
    return ((List<?>) values).stream().map(Object::toString);
  }

  /** The text of the matches as it is shown, without blank lines. */
  String text(String selector) {
    return String.join("\n", read(selector, "found.innerText").toList()).replaceAll("\n+", "\n");
  }

  /** The numbers of the board's cells that match. */
  List<Integer> cells(String selector) {
    return read(selector, "found.dataset.cell").map(Integer::valueOf).toList();
  }

  void click(String selector) {
    await(selector).click();
  }

  void choose(String selector, Object value) {
    await(selector);
    all(selector + " option[value='" + value + "']").get(0).click();
  }

  Object script(String source, Object... arguments) {
    return browser().executeScript(source, arguments);
  }

  String program() {
    return (String) script("return ace.edit('editor').getValue()");
  }

  /** Replaces the editor's text, as pasting over it does. */
  void write(String program) {
    open("write");
    script("const e = ace.edit('editor'); e.selectAll(); e.onPaste(arguments[0])", program);
  }

  /** Starts a game without pauses. */
  void newGame(int size, String x, String o) {
    open("play");
    await("#think").sendKeys(Keys.HOME);
    choose("#size", size);
    choose("#player-x", x);
    choose("#player-o", o);
    click("#new-game");
    settle();
  }

  /** Makes a move, and waits for the answer. */
  void play(int cell) {
    click("#board [data-cell='" + cell + "']");
    await("#board [data-cell='" + cell + "']:is(.x, .o)");
    settle();
  }

  void settle() {
    await("#play-view:is([data-phase=person], [data-phase=over], [data-phase=fault])");
  }

  /** The game so far, read off the trace. */
  List<Integer> moves() {
    return read("#trace li:has(.glyph)", "found.textContent")
        .map(line -> line.replaceAll("(?s)Cell (\\d+).*", "$1"))
        .map(Integer::valueOf)
        .toList();
  }

  void awaitVerdicts() {
    await(".verdict.o");
    await("#prove-view:has(#progress[hidden])");
  }

  String verdict(String seat) {
    return await(".verdict." + seat).getDomAttribute("data-verdict");
  }

  /** Whether the top of the first match is within the window. */
  boolean isOnScreen(String selector) {
    return (Boolean)
        script(
            "const top = arguments[0].getBoundingClientRect().top; return top >= 0 && top < innerHeight - 40",
            await(selector));
  }
}
