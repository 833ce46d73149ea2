package dev.tactic.web.worker;

import dev.tactic.game.Board;
import dev.tactic.game.Mark;
import dev.tactic.prolog.Source;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSObject;
import org.teavm.jso.JSProperty;
import org.teavm.jso.core.JSArray;

/** The objects that the page passes, as protocol.d.ts has them, and their values in Java. */
public final class PageArguments {
  private PageArguments() {}

  /** A board's shape. */
  public interface JsShape extends JSObject {
    @JSProperty
    int getRows();

    @JSProperty
    int getCols();

    @JSProperty
    int getLine();

    @JSProperty
    boolean isGravity();
  }

  /** One file of a program. */
  public interface JsFile extends JSObject {
    @JSProperty
    String getName();

    @JSProperty
    String getText();

    @JSProperty
    String getRole();
  }

  /** A built-in player's name, or a program's files. */
  public interface JsContender extends JSObject {
    @JSProperty
    String getWho();

    @JSProperty
    JSArray<JsFile> getFiles();
  }

  /** A refutation to replay. */
  public interface JsScript extends JSObject {
    @JSProperty
    String getSeat();

    @JSProperty
    String getGame();

    @JSProperty
    boolean isSwapped();

    @JSProperty
    String getTyped();

    @JSProperty
    boolean isLucky();

    @JSProperty
    boolean isTied();
  }

  static @Nullable Script script(@Nullable JsScript given) {
    return given == null
        ? null
        : new Script(
            named(Mark.values(), given.getSeat()),
            cells(given.getGame()),
            given.isSwapped(),
            given.getTyped(),
            given.isLucky(),
            given.isTied());
  }

  static Board board(JsShape shape) {
    Board plain = Board.of(shape.getRows(), shape.getCols());
    return (shape.isGravity() ? plain.withGravity() : plain).withLine(shape.getLine());
  }

  static ProgramFiles files(JSArray<JsFile> given) {
    List<ProgramFiles.Member> files = new ArrayList<>();
    for (int index = 0; index < given.getLength(); index++) {
      JsFile file = given.get(index);
      files.add(new ProgramFiles.Member(Source.of(file.getName(), file.getText()), file.getRole()));
    }
    return new ProgramFiles(files);
  }

  static List<Integer> cells(String commaSeparated) {
    return split(commaSeparated, ",").stream().map(Integer::valueOf).toList();
  }

  static List<String> split(String joined, String separator) {
    return joined.isEmpty() ? List.of() : List.of(joined.split(separator, -1));
  }

  static <T> T named(T[] constants, String word) {
    for (T constant : constants) {
      if (constant.toString().equals(word)) {
        return constant;
      }
    }
    throw new IllegalArgumentException("Unknown word: " + word);
  }
}
