package dev.tactic.players.finding.games;

import dev.tactic.game.Board;
import dev.tactic.game.Cells;
import dev.tactic.players.keyboard.screen.BoardReader;
import dev.tactic.players.keyboard.screen.DrawnBoard;
import dev.tactic.players.keyboard.screen.Splitter;
import dev.tactic.players.keyboard.screen.Spot;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.IntFunction;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Learns a drawing from the screens that answer each possible first move. The person's mark is the
 * symbol that every screen has in a spot of its own, and those spots are the cells. Nothing is
 * assumed of the symbols, the frame, or the order in which the inputs name the cells.
 */
public final class DrawingLearner {
  /** The program's own opening, and two cells that a slip in its table of moves mixes up. */
  private static final int MOST_UNSEEN = 3;

  /** Of a longer screen, only the first or the last lines are compared. */
  private static final int MOST_LINES = 120;

  /** In place of the program's symbol, while none has been seen. No field holds a line end. */
  private static final String NO_SYMBOL = "\n";

  /**
   * A drawing that fits.
   *
   * @param cells the cell that each input names
   * @param shown how many inputs were seen to mark their cell
   * @param replies how many of those were seen to get an answer from the program
   * @param regular whether the inputs count along the rows or the columns
   */
  public record Lesson(
      BoardReader drawing, List<Integer> cells, int shown, int replies, boolean regular) {
    public boolean answered() {
      return replies > 0;
    }

    public boolean isBetterThan(@Nullable Lesson other) {
      return other == null || merit() > other.merit();
    }

    private int merit() {
      return 2 * (shown + replies) + (regular ? 1 : 0);
    }
  }

  /** A spot where only the screen of this input has some symbol. */
  record Sighting(Spot spot, int input) {}

  private final Board board;
  private final List<String> outputs;
  private final Splitter splitter;
  private final List<List<Integer>> regular;
  private final List<List<List<String>>> screens = new ArrayList<>();

  private DrawingLearner(Board board, List<String> outputs, Splitter splitter, boolean fromEnd) {
    this.board = board;
    this.outputs = outputs;
    this.splitter = splitter;
    this.regular =
        board.gravity()
            ? List.of(Cells.list(board.rules().moves(0, 0)))
            : Numberings.regular(board);
    for (String output : outputs) {
      List<List<String>> lines = new ArrayList<>(BoardReader.split(splitter, output));
      int missing = Math.max(0, MOST_LINES - lines.size());
      lines.addAll(fromEnd ? 0 : lines.size(), Collections.nCopies(missing, List.of()));
      int first = fromEnd ? lines.size() - MOST_LINES : 0;
      screens.add(lines.subList(first, first + MOST_LINES));
    }
  }

  /**
   * The drawing that explains most screens.
   *
   * @param outputs what was printed for each of as many different inputs as the board has choices
   */
  public static Optional<Lesson> learn(Board board, List<String> outputs) {
    Lesson best = null;
    for (Splitter splitter : splitters(outputs, board.gravity())) {
      for (boolean fromEnd : List.of(true, false)) {
        for (Lesson lesson : new DrawingLearner(board, outputs, splitter, fromEnd).lessons()) {
          best = lesson.isBetterThan(best) ? lesson : best;
        }
        if (best != null && best.replies() == board.choices()) {
          return Optional.of(best);
        }
      }
    }
    return Optional.ofNullable(best);
  }

  /**
   * The largest board with gravity on which the outputs show inputs falling into columns, whichever
   * board was expected.
   *
   * @param again what is printed when an input is typed a second time
   */
  static Optional<Board> fallingOn(
      Board expected, List<String> outputs, IntFunction<String> again) {
    List<Board> boards = new ArrayList<>();
    for (Splitter splitter : splitters(outputs, true)) {
      for (boolean fromEnd : List.of(true, false)) {
        DrawingLearner learner = new DrawingLearner(expected, outputs, splitter, fromEnd);
        IntFunction<List<List<String>>> second =
            input ->
                new DrawingLearner(expected, List.of(again.apply(input)), splitter, fromEnd)
                    .screens.get(0);
        learner.fallenMarks().stream()
            .filter(grid -> grid.cols() >= FallenMarks.FEWEST_COLUMNS)
            .filter(grid -> grid.stacks(learner.screens::get, second))
            .forEach(grid -> boards.add(grid.board()));
      }
    }
    return boards.stream().max(Comparator.comparingInt(Board::cells));
  }

  private static List<Splitter> splitters(List<String> outputs, boolean gravity) {
    boolean coloured = gravity && outputs.stream().anyMatch(output -> output.contains("\033["));
    return Stream.of(Splitter.values())
        .filter(each -> coloured || each != Splitter.COLOURS)
        .toList();
  }

  private List<FallenMarks> fallenMarks() {
    List<FallenMarks> grids = new ArrayList<>();
    sightings().forEach((symbol, seen) -> grids.addAll(FallenMarks.among(screens, symbol, seen)));
    return grids;
  }

  private List<Lesson> lessons() {
    List<Lesson> lessons = new ArrayList<>();
    if (board.gravity()) {
      for (FallenMarks grid : fallenMarks()) {
        if (grid.rows() == board.rows() && grid.cols() == board.cols()) {
          lessons.addAll(lessons(grid.person(), grid.spots(), screens, regular.get(0)));
        }
      }
      return lessons;
    }
    for (Map.Entry<String, List<Sighting>> symbol : sightings().entrySet()) {
      List<Sighting> seen = symbol.getValue();
      for (int end = seen.size(); end >= board.cells() - MOST_UNSEEN; end--) {
        Set<List<Integer>> numberings = new LinkedHashSet<>(regular);
        numberings.addAll(
            Numberings.inOrderOf(
                seen.subList(0, end).stream().map(Sighting::input).toList(), board));
        for (List<Integer> cells : numberings) {
          lessons.addAll(lessons(symbol.getKey(), seen.subList(0, end), cells));
        }
      }
    }
    return lessons;
  }

  /** For each symbol, in reading order, the spots where exactly one screen has it. */
  private Map<String, List<Sighting>> sightings() {
    Map<String, List<Sighting>> sightings = new TreeMap<>();
    for (int line = 0; line < MOST_LINES; line++) {
      Map<String, Integer> inputs = new HashMap<>();
      for (int field = 0; field == 0 || !inputs.isEmpty(); field++) {
        Spot spot = new Spot(line, field);
        inputs.clear();
        for (int input = 0; input < screens.size(); input++) {
          String text = spot.in(screens.get(input));
          if (text != null) {
            inputs.put(text, inputs.containsKey(text) ? -1 : input);
          }
        }
        inputs.forEach(
            (text, input) -> {
              if (input >= 0 && !text.isBlank()) {
                sightings.putIfAbsent(text, new ArrayList<>());
                sightings.get(text).add(new Sighting(spot, input));
              }
            });
      }
    }
    return sightings;
  }

  /** The drawings in which the last sightings are the cells of one board. */
  private List<Lesson> lessons(String person, List<Sighting> seen, List<Integer> cells) {
    @Nullable Spot[] known = new Spot[board.cells()];
    List<List<List<String>>> samples = new ArrayList<>();
    int later = board.cells() + 1;
    for (int at = seen.size() - 1; at >= 0 && cells.get(seen.get(at).input()) < later; at--) {
      later = cells.get(seen.get(at).input());
      known[later - 1] = seen.get(at).spot();
      samples.add(screens.get(seen.get(at).input()));
    }
    boolean enough = samples.size() >= board.cells() - MOST_UNSEEN;
    List<Spot> spots = enough ? new CellSpots(board, known).completed() : null;
    if (spots == null) {
      return List.of();
    }
    // In one line, only the sightings tell a board from a row of something wider.
    boolean flat = spots.get(0).line() == spots.get(spots.size() - 1).line();
    return flat && samples.size() < board.cells() - 1
        ? List.of()
        : lessons(person, spots, samples, cells);
  }

  /** The drawings in which these spots of the samples are the cells. */
  private List<Lesson> lessons(
      String person, List<Spot> spots, List<List<List<String>>> samples, List<Integer> cells) {
    int top = spots.get(0).line();
    List<Spot> inDrawing = spots.stream().map(spot -> spot.moved(-top, 0)).toList();
    Map<Spot, String> frame = frame(spots, samples);
    int firstLineFields = samples.get(0).get(top).size();
    List<Lesson> lessons = new ArrayList<>();
    for (String program : programSymbols(person, spots, samples)) {
      List<@Nullable String> empty = emptySymbols(Set.of(person, program), spots, samples);
      if (empty != null) {
        BoardReader.Symbols symbols = new BoardReader.Symbols(program, person, empty);
        tried(new BoardReader(splitter, inDrawing, frame, firstLineFields, symbols), cells)
            .ifPresent(lessons::add);
      }
    }
    return lessons;
  }

  /** The fields between the first cell and the last, in all directions, that all samples share. */
  private Map<Spot, String> frame(List<Spot> spots, List<List<List<String>>> samples) {
    List<Spot> between = new ArrayList<>();
    for (int index = 1; index < spots.size(); index++) {
      Spot start = spots.get(index - 1);
      Spot end = spots.get(index);
      for (int field = start.field() + 1;
          start.line() == end.line() && field < end.field();
          field++) {
        between.add(new Spot(end.line(), field));
      }
      for (int line = start.line() + 1; line < end.line(); line++) {
        for (int field = end.field(); field <= spots.get(spots.size() - 1).field(); field++) {
          between.add(new Spot(line, field));
        }
      }
    }
    Map<Spot, String> frame = new LinkedHashMap<>();
    for (Spot spot : between) {
      Set<@Nullable String> texts = textsAt(spot, samples);
      String text = texts.iterator().next();
      if (texts.size() == 1 && text != null) {
        frame.put(spot.moved(-spots.get(0).line(), 0), text);
      }
    }
    return frame;
  }

  /**
   * What the program's mark may be: a rare symbol that is seen in more than one cell. The samples
   * may be of the board before its move, and then it is any other field of theirs.
   */
  private Set<String> programSymbols(
      String person, List<Spot> spots, List<List<List<String>>> samples) {
    Map<String, Integer> cellsWithIt = new TreeMap<>();
    for (Spot spot : spots) {
      for (String text : textsAt(spot, samples)) {
        if (text != null && !text.equals(person)) {
          cellsWithIt.merge(text, 1, Integer::sum);
        }
      }
    }
    Set<String> symbols = new LinkedHashSet<>();
    cellsWithIt.forEach((text, count) -> symbols.add(count > 1 ? text : NO_SYMBOL));
    for (List<String> line : samples.get(0)) {
      symbols.addAll(line.size() >= board.cols() && symbols.size() < 60 ? line : List.of());
    }
    symbols.removeIf(text -> text.equals(person) || text.isBlank() || Splitter.isDelimiter(text));
    symbols.add(NO_SYMBOL);
    return symbols;
  }

  /** What each cell holds without a mark: all the same, or each its own. Null if it is neither. */
  private static @Nullable List<@Nullable String> emptySymbols(
      Set<String> marks, List<Spot> spots, List<List<List<String>>> samples) {
    List<@Nullable String> empty = new ArrayList<>();
    Set<String> all = new LinkedHashSet<>();
    for (Spot spot : spots) {
      Set<@Nullable String> texts = textsAt(spot, samples);
      texts.removeIf(text -> text != null && marks.contains(text));
      if (texts.size() > 1 || texts.contains(null)) {
        return null;
      }
      String text = texts.isEmpty() ? null : texts.iterator().next();
      empty.add(text);
      if (text != null) {
        all.add(text);
      }
    }
    if (all.size() == 1) {
      Collections.fill(empty, all.iterator().next());
    }
    boolean numbered = all.size() == empty.stream().filter(text -> text != null).count();
    return all.size() == 1 || (numbered && !all.isEmpty()) ? empty : null;
  }

  private static Set<@Nullable String> textsAt(Spot spot, List<List<List<String>>> samples) {
    Set<@Nullable String> texts = new LinkedHashSet<>();
    for (List<List<String>> sample : samples) {
      texts.add(spot.in(sample));
    }
    return texts;
  }

  /** Reads every screen with the drawing, as a game would. */
  private Optional<Lesson> tried(BoardReader drawing, List<Integer> cells) {
    int shown = 0;
    int answered = 0;
    long replies = 0;
    for (int input = 0; input < outputs.size(); input++) {
      // The board with the typed move alone, or with an answer; and any answer that a later board
      // has.
      long marks = 0;
      boolean marked = false;
      for (DrawnBoard drawn : drawing.boards(outputs.get(input))) {
        boolean shows =
            Long.bitCount(drawn.person()) == 1
                && board.choice(Cells.lowest(drawn.person())) == board.choice(cells.get(input))
                && Long.bitCount(drawn.program()) <= 3;
        marks = shows || (marked && marks == 0 && drawn.person() != 0) ? drawn.program() : marks;
        marked |= shows;
      }
      shown += marked ? 1 : 0;
      answered += marks == 0 ? 0 : 1;
      replies |= marks;
    }
    // Where the cells are numbered, a symbol that is always in the same cell is that cell's number.
    boolean numbered = new HashSet<>(drawing.symbols().empty()).size() > 1;
    boolean moves =
        2 * answered > shown
            && (Long.bitCount(replies) > 1 || (!numbered && regular.contains(cells)));
    return shown < (board.gravity() ? board.cols() : board.cells() - MOST_UNSEEN)
        ? Optional.empty()
        : Optional.of(
            new Lesson(drawing, cells, shown, moves ? answered : 0, regular.contains(cells)));
  }
}
