package dev.tactic.web.worker;

import static dev.tactic.web.worker.PageArguments.board;
import static dev.tactic.web.worker.PageArguments.cells;
import static dev.tactic.web.worker.PageArguments.files;
import static dev.tactic.web.worker.PageArguments.named;
import static java.util.Objects.requireNonNull;

import dev.tactic.analysis.Goal;
import dev.tactic.analysis.Repair;
import dev.tactic.analysis.Tournament;
import dev.tactic.game.Mark;
import dev.tactic.game.Position;
import dev.tactic.players.Difficulty;
import dev.tactic.players.Manner;
import dev.tactic.players.Program;
import dev.tactic.players.finding.Adaptation;
import dev.tactic.views.game.Hints;
import dev.tactic.views.json.JsonObject;
import dev.tactic.views.json.RatingJson;
import dev.tactic.web.worker.PageArguments.JsContender;
import dev.tactic.web.worker.PageArguments.JsFile;
import dev.tactic.web.worker.PageArguments.JsScript;
import dev.tactic.web.worker.PageArguments.JsShape;
import java.io.IOException;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSExport;
import org.teavm.jso.core.JSArray;

/**
 * The calls that the page can make, as protocol.d.ts lists them. Each turns its arguments into the
 * project's types, and answers in JSON. The state is static because a worker has one instance of
 * the whole module.
 */
public final class Exports {
  private static final Roster ROSTER = new Roster();
  private static final Checking CHECKING = new Checking();
  private static final Hints HINTS = new Hints(() -> false);
  private static @Nullable GameSession game;
  private static @Nullable ConsoleSession console;

  private Exports() {}

  @JSExport
  public static String catalogue() {
    return ROSTER.catalogue().toString();
  }

  @JSExport
  public static String decode(String name, byte[] bytes) {
    return ProgramFiles.describe(Archives.decode(name, bytes)).toString();
  }

  @JSExport
  public static String unzip(byte[] bytes, String wantedNames, int mostBytes) {
    return Archives.unzip(bytes, wantedNames, mostBytes).toString();
  }

  @JSExport
  public static String zip(JSArray<JsFile> files, String comment) throws IOException {
    return Archives.zip(files(files), comment).toString();
  }

  @JSExport
  public static String enrol(JSArray<JsFile> course) {
    return ROSTER.enrol(files(course)).toString();
  }

  @JSExport
  public static String mark(JSArray<JsFile> files) {
    return ROSTER.mark(files(files)).toString();
  }

  @JSExport
  public static String lint(JSArray<JsFile> files, JsShape shape) {
    return CHECKING.lint(program(files), board(shape)).toString();
  }

  @JSExport
  public static String runTests() {
    return CHECKING.runTests().toString();
  }

  @JSExport
  public static String check(JsContender contender, JsShape shape) {
    return Checking.player(ROSTER, contender(contender), board(shape)).toString();
  }

  @JSExport
  public static String adapt(JSArray<JsFile> files, JsShape shape) {
    Adaptation found = Adaptation.of(program(files), board(shape));
    return new JsonObject().put("adapter", found.adapter()).toString();
  }

  @JSExport
  public static String rules(JsContender contender, JsShape shape) {
    return new JsonObject()
        .put("files", ROSTER.rules(contender(contender), board(shape)))
        .toString();
  }

  @JSExport
  public static String newGame(JsShape shape, String seed, @Nullable JsScript script) {
    game =
        new GameSession(ROSTER, board(shape), Long.parseLong(seed), PageArguments.script(script));
    return game.state().toString();
  }

  @JSExport
  public static String state() {
    return requireNonNull(game).state().toString();
  }

  @JSExport
  public static String seat(String mark, JsContender contender) {
    return requireNonNull(game).seat(named(Mark.values(), mark), contender(contender)).toString();
  }

  @JSExport
  public static String adopt(String difficulty, int thinkMillis, boolean vary) {
    Manner manner = new Manner(named(Difficulty.values(), difficulty), thinkMillis, vary);
    return requireNonNull(game).adopt(manner).toString();
  }

  @JSExport
  public static String step(boolean wholeMove) {
    return requireNonNull(game).step(wholeMove).toString();
  }

  @JSExport
  public static String play(int cell) {
    return requireNonNull(game).play(cell).toString();
  }

  @JSExport
  public static String undo() {
    return requireNonNull(game).undo().toString();
  }

  @JSExport
  public static String explain(int serial) {
    return String.valueOf(
        requireNonNull(game).pastMove(serial).map(PastMove::explain).orElse(null));
  }

  @JSExport
  public static String whyNot(int serial, int cell) {
    return String.valueOf(
        requireNonNull(game).pastMove(serial).map(move -> move.whyNot(cell)).orElse(null));
  }

  @JSExport
  public static String filesToMove() {
    return requireNonNull(game).filesToMove().toString();
  }

  @JSExport
  public static String debugMove(int serial, String steps) {
    Stepper stepper = new Stepper(steps);
    return halt(requireNonNull(game).debug(serial, stepper), stepper);
  }

  @JSExport
  public static String hints(JsShape shape, String moves) {
    JsonObject values = new JsonObject();
    HINTS
        .values(Position.after(board(shape), cells(moves)))
        .forEach((cell, value) -> values.put(cell.toString(), value));
    return values.toString();
  }

  @JSExport
  public static String prove(
      JsContender contender, JsShape shape, String goal, boolean allChoices) {
    return new Proving(board(shape), named(Goal.values(), goal), allChoices, Exports::tell)
        .prove(ROSTER.player(contender(contender)))
        .toString();
  }

  @JSExport
  public static String rate(JsContender contender, JsShape shape) {
    Tournament tournament =
        new Tournament(board(shape))
            .watch(status -> tell(new JsonObject().put("status", status).toString()), () -> false);
    return RatingJson.of(tournament.rate(List.of(ROSTER.player(contender(contender)))).get(0))
        .toString();
  }

  @JSExport
  public static String repair(
      JSArray<JsFile> files, JsShape shape, String goal, boolean allChoices) {
    Repair repair =
        new Repair(board(shape)).goal(named(Goal.values(), goal)).allChoices(allChoices);
    return Repairing.of(repair, program(files)).toString();
  }

  @JSExport
  public static String consult(JSArray<JsFile> files, JsShape shape, String marks) {
    console = new ConsoleSession(program(files), board(shape), marks, Exports::tell);
    return console.loading().toString();
  }

  @JSExport
  public static String split(String entered) {
    return ConsoleSession.split(entered).toString();
  }

  @JSExport
  public static String ask(String query) {
    return requireNonNull(console).ask(query).toString();
  }

  @JSExport
  public static String askAgain() {
    return requireNonNull(console).next().toString();
  }

  @JSExport
  public static String typeLine(String line) {
    return requireNonNull(console).type(line).toString();
  }

  /** Each of the lines that were typed is followed by a line end. */
  @JSExport
  public static String debugQuery(String query, String steps, String typed) {
    Stepper stepper = new Stepper(steps);
    List<String> lines = PageArguments.split(typed, "\n");
    lines = lines.subList(0, Math.max(0, lines.size() - 1));
    return halt(requireNonNull(console).debug(query, stepper, lines), stepper);
  }

  private static String halt(JsonObject ending, Stepper stepper) {
    return new JsonObject()
        .put("port", stepper.halt())
        .put("position", console == null ? null : console.describePosition())
        .put("reply", stepper.halt() == null ? ending : null)
        .toString();
  }

  private static Program program(JSArray<JsFile> files) {
    return ROSTER.program(files(files));
  }

  private static Roster.Contender contender(JsContender given) {
    return new Roster.Contender(given.getWho(), files(given.getFiles()));
  }

  private static void tell(String news) {
    postMessage(news);
  }

  @JSBody(params = "news", script = "postMessage(news);")
  private static native void postMessage(String news);
}
