package dev.tactic.players.keyboard.screen;

import dev.tactic.game.Board;
import dev.tactic.game.Cells;
import dev.tactic.prolog.Term;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * How a program draws its board. Text is a board only if every cell holds a known symbol and the
 * frame between the cells is all there.
 */
public final class BoardReader {
  /**
   * What the cells may hold.
   *
   * @param empty for each cell; null where cells are numbered and this one was never seen empty
   */
  public record Symbols(String program, String person, List<@Nullable String> empty) {}

  private record Read(String output, Map<Integer, DrawnBoard> boards) {}

  private static final Term ANY = Term.variable("_");

  private final Splitter splitter;
  private final List<Spot> cells;
  private final Map<Spot, String> frame;
  private final int firstLineFields;
  private final Symbols symbols;
  private final int height;

  /** A turn is looked at several times. */
  private volatile @Nullable Read latest;

  /** Whether the program's move shows only with the person's next one. */
  private boolean late;

  /** Whether case tells nothing, so that a winning line may be drawn in capitals. */
  private final boolean ignoresCase;

  public BoardReader(
      Splitter splitter,
      List<Spot> cells,
      Map<Spot, String> frame,
      int firstLineFields,
      Symbols symbols) {
    this.splitter = splitter;
    this.cells = cells;
    this.frame = frame;
    this.firstLineFields = firstLineFields;
    this.symbols = symbols;
    height = cells.get(cells.size() - 1).line() + 1;
    ignoresCase = !symbols.program().equalsIgnoreCase(symbols.person());
  }

  /** Every board in the output, in order. */
  public List<DrawnBoard> boards(String output) {
    return List.copyOf(byLastLine(output).values());
  }

  /** How much of the output goes up to the end of the last board's last line; 0 without a board. */
  public int endOfLastBoard(String output) {
    int lastLine = lastLine(output);
    int end = -1;
    for (int line = 0; line <= lastLine; line++) {
      int next = output.indexOf('\n', end + 1);
      end = next < 0 ? output.length() : next;
    }
    return Math.max(0, end);
  }

  private Map<Integer, DrawnBoard> byLastLine(String output) {
    Read known = latest;
    if (known == null || !known.output().equals(output)) {
      known = new Read(output, read(output));
      latest = known;
    }
    return known.boards();
  }

  private Map<Integer, DrawnBoard> read(String output) {
    List<List<String>> screen = split(splitter, output);
    Map<Integer, DrawnBoard> boards = new LinkedHashMap<>();
    for (int top = 0; top + height <= screen.size(); top++) {
      DrawnBoard board = at(screen, top, 0);
      if (board == null) {
        board = afterOtherText(screen, top);
      }
      if (board != null) {
        top += height - 1;
        boards.put(top, board);
      }
    }
    return boards;
  }

  /**
   * Whether the last board goes on to the right and below, and so is a corner of a larger one. With
   * gravity its bottom row is known, and going on to the right is enough.
   */
  public boolean isPartOfLarger(String output, Board board) {
    int cols = board.cols();
    List<List<String>> screen = split(splitter, output);
    Spot last = cells.get(cells.size() - 1);
    int across = last.field() - cells.get(cells.size() - 2).field();
    int down = last.line() - cells.get(cells.size() - 1 - cols).line();
    Spot corner = new Spot(lastLine(output), last.field());
    List<@Nullable String> known = new ArrayList<>(symbols.empty());
    known.add(symbols.program());
    List<Spot> outside =
        board.gravity()
            ? IntStream.range(0, board.rows())
                .mapToObj(up -> corner.moved(-up * down, across))
                .toList()
            : List.of(corner.moved(0, across), corner.moved(down, 0), corner.moved(down, across));
    for (Spot beyond : outside) {
      String text = beyond.in(screen);
      if (down == 0 || text == null || !known.contains(text)) {
        return false;
      } else if (board.gravity() && text.isBlank() && beyond.moved(0, 1).in(screen) == null) {
        // That is only the end of the line.
        return false;
      }
    }
    return true;
  }

  /** Whether the whole board stands in one line. */
  public boolean isFlat() {
    return height == 1;
  }

  private int lastLine(String output) {
    int last = -1;
    for (int line : byLastLine(output).keySet()) {
      last = line;
    }
    return last;
  }

  public static List<List<String>> split(Splitter splitter, String output) {
    if (splitter == Splitter.COLOURS) {
      return ScreenText.coloured(output);
    }
    List<List<String>> screen = new ArrayList<>();
    for (String line : ScreenText.lines(output)) {
      screen.add(splitter.fields(line));
    }
    return screen;
  }

  /** A board whose first line begins with a message. One that starts on its own line goes first. */
  private @Nullable DrawnBoard afterOtherText(List<List<String>> screen, int top) {
    int fields = screen.get(top).size();
    if (height == 1) {
      for (int shift = -cells.get(0).field(); shift < fields; shift++) {
        DrawnBoard board = at(screen, top, shift);
        if (board != null) {
          return board;
        }
      }
      return null;
    }
    DrawnBoard board = at(screen, top, fields - firstLineFields);
    for (int below = 1; board != null && below < height; below++) {
      board = at(screen, top + below, 0) == null ? board : null;
    }
    return board;
  }

  private @Nullable DrawnBoard at(List<List<String>> screen, int top, int shift) {
    long program = 0;
    long person = 0;
    for (int index = 0; index < cells.size(); index++) {
      String text = field(screen, cells.get(index), top, shift);
      String empty = symbols.empty().get(index);
      if (text == null) {
        return null;
      } else if (text.equals(empty)) {
        continue;
      }
      if (is(text, symbols.program())) {
        program |= Cells.bit(index + 1);
      } else if (is(text, symbols.person())) {
        person |= Cells.bit(index + 1);
      } else if (empty != null) {
        return null;
      }
    }
    for (Map.Entry<Spot, String> part : frame.entrySet()) {
      if (!part.getValue().equals(field(screen, part.getKey(), top, shift))) {
        return null;
      }
    }
    return new DrawnBoard(program, person);
  }

  private static @Nullable String field(List<List<String>> screen, Spot spot, int top, int shift) {
    return spot.moved(top, spot.line() == 0 ? shift : 0).in(screen);
  }

  private boolean is(String text, String symbol) {
    return ignoresCase ? text.equalsIgnoreCase(symbol) : text.equals(symbol);
  }

  /**
   * The drawing as a picture: a list of lines, each a list of fields. A field is the frame's text,
   * {@code _} for any text, or {@code cell(Empty)}.
   */
  public Term picture() {
    List<List<Term>> lines = new ArrayList<>();
    for (int line = 0; line < height; line++) {
      lines.add(new ArrayList<>(Collections.nCopies(line == 0 ? firstLineFields : 0, ANY)));
    }
    Map<Spot, Term> fields = new HashMap<>();
    frame.forEach((spot, text) -> fields.put(spot, Term.atom(text)));
    for (int index = 0; index < cells.size(); index++) {
      String empty = symbols.empty().get(index);
      fields.put(cells.get(index), Term.of("cell", empty == null ? ANY : Term.atom(empty)));
    }
    fields.forEach(
        (spot, field) -> {
          List<Term> line = lines.get(spot.line());
          line.addAll(Collections.nCopies(Math.max(0, spot.field() + 1 - line.size()), ANY));
          line.set(spot.field(), field);
        });
    return Term.list(lines.stream().map(Term::list).toList());
  }

  /** The reader of a {@link #picture}, if that has this many cells. */
  public static Optional<BoardReader> of(
      Splitter splitter, String program, String person, Term picture, int count) {
    List<Spot> cells = new ArrayList<>();
    List<@Nullable String> empty = new ArrayList<>();
    Map<Spot, String> frame = new LinkedHashMap<>();
    List<Term> lines = picture.parts();
    for (int line = 0; line < lines.size(); line++) {
      List<Term> fields = lines.get(line).parts();
      for (int at = 0; at < fields.size(); at++) {
        Term field = fields.get(at);
        if (field.is("cell/1")) {
          cells.add(new Spot(line, at));
          empty.add(field.args().get(0).isConstant() ? field.args().get(0).unquoted() : null);
        } else if (field.isConstant()) {
          frame.put(new Spot(line, at), field.unquoted());
        }
      }
    }
    return cells.size() != count
        ? Optional.empty()
        : Optional.of(
            new BoardReader(
                splitter,
                cells,
                frame,
                lines.get(0).parts().size(),
                new Symbols(program, person, empty)));
  }

  public Splitter splitter() {
    return splitter;
  }

  public Symbols symbols() {
    return symbols;
  }

  /** The same drawing, for a game that draws only after the person's moves. */
  public BoardReader late() {
    BoardReader copy = new BoardReader(splitter, cells, frame, firstLineFields, symbols);
    copy.late = true;
    return copy;
  }

  public boolean isLate() {
    return late;
  }

  /** The lines of the output that are no part of a board. */
  public List<String> otherLines(String output) {
    List<String> lines = new ArrayList<>(ScreenText.lines(output));
    for (int last : height == 1 ? Set.<Integer>of() : byLastLine(output).keySet()) {
      Collections.fill(lines.subList(last + 1 - height, last + 1), "");
    }
    lines.removeIf(line -> line.isBlank() || !boards(line).isEmpty());
    return lines;
  }
}
