package dev.tactic.analysis.check;

import dev.tactic.agent.Logic;
import dev.tactic.game.Board;
import dev.tactic.game.Cells;
import dev.tactic.game.Line;
import dev.tactic.game.Mark;
import dev.tactic.game.Position;
import dev.tactic.players.Clue;
import dev.tactic.players.Conduct;
import dev.tactic.players.finding.predicates.HelperCalls;
import dev.tactic.players.model.ProgramModel;
import dev.tactic.players.model.Words;
import dev.tactic.players.seats.LoadedProgram;
import dev.tactic.players.spelling.Symbols;
import dev.tactic.prolog.Indicator;
import dev.tactic.prolog.Term;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Recognises, by what they answer, the predicates that test for a line, test for a full board and
 * list the moves, and tries each on every 3x3 board. A predicate that is far from any of these is
 * taken to have another purpose, and nothing is said of it.
 */
public final class HelperTests {
  /** How a helper is wrong. */
  public enum Kind {
    MISSES_LINE,
    FALSE_LINE,
    MISSES_FULL,
    FALSE_FULL,
    MISSES_MOVE,
    FALSE_MOVE
  }

  /**
   * A helper that is wrong on some board.
   *
   * @param cells the line that it misses or makes up; else 0
   */
  public record Fault(Kind kind, Indicator predicate, long cells, Clue clue) {
    /** Whether this would make a game go wrong in that way, after these moves. */
    public boolean explains(Conduct.Kind conduct, List<Integer> game) {
      long[] sides = new long[2];
      for (int ply = 0; ply < game.size(); ply++) {
        sides[ply % 2] |= BOARD.contains(game.get(ply)) ? Cells.bit(game.get(ply)) : 0;
      }
      boolean held = (cells & ~sides[0]) == 0 || (cells & ~sides[1]) == 0;
      boolean unnoticed =
          conduct == Conduct.Kind.PLAYS_ON
              || conduct == Conduct.Kind.ENDS_IN_ERROR
              || conduct == Conduct.Kind.SAME_ENDING;
      return switch (kind) {
        case MISSES_LINE -> unnoticed && held;
        case MISSES_FULL -> unnoticed && (sides[0] | sides[1]) == BOARD.all();
        case FALSE_LINE, FALSE_FULL, MISSES_MOVE -> conduct == Conduct.Kind.ENDS_EARLY && held;
        case FALSE_MOVE -> conduct == Conduct.Kind.TAKES_BAD_MOVE;
      };
    }
  }

  private static final Board BOARD = Board.square(3);

  /** A quick run takes one board in so many. */
  private static final int STRIDE = 30;

  private static final int MOST_SPELLINGS = 8;
  private static final long INFERENCES_FOR_THE_SPELLING = 1_000_000;

  private final ProgramModel model;
  private final HelperCalls calls;
  private final List<Position> boards;
  private final List<Position> few;

  private HelperTests(LoadedProgram loaded, boolean everyBoard) {
    model = loaded.model();
    calls = new HelperCalls(loaded, BOARD);
    Set<Position> seen = new HashSet<>();
    List<Position> all = new ArrayList<>(List.of(Position.empty(BOARD)));
    for (int index = 0; index < all.size(); index++) {
      Position position = all.get(index);
      position.legalCells().stream().map(position::play).filter(seen::add).forEach(all::add);
    }
    boards = everyBoard ? all : every(STRIDE, all);
    few = every(STRIDE * STRIDE / 2, all);
  }

  /**
   * A part of the boards, with the empty one, a draw and the first with each line; in a larger part
   * also one with each cell left over.
   */
  private static List<Position> every(int stride, List<Position> all) {
    List<Position> part = new ArrayList<>();
    Set<Object> kinds = new HashSet<>();
    for (int index = 0; index < all.size(); index++) {
      Position position = all.get(index);
      boolean lastMove =
          position.legalCells().size() == 1
              && position.winningMoves(Mark.X) != 0
              && stride == STRIDE;
      boolean isNew =
          (position.isOver() || lastMove)
              && kinds.add(List.of(position.winner(), position.winningLine(), position.moves()));
      if (index % stride == 0 || isNew) {
        part.add(position);
      }
    }
    return part;
  }

  /**
   * The faults of a program's helpers; none on another board than 3x3.
   *
   * @param everyBoard false to try some hundreds, in a tenth of the time
   */
  public static List<Fault> faults(LoadedProgram loaded, Board board, boolean everyBoard) {
    if (!board.equals(BOARD)) {
      return List.of();
    }
    HelperTests tests = new HelperTests(loaded, everyBoard);
    List<Fault> faults = null;
    // Where it is not sure what an empty cell holds, a fault must show in each spelling.
    for (HelperCalls.Spelling spelling : tests.spellings()) {
      if (faults == null) {
        faults = tests.faults(spelling);
      } else if (!faults.isEmpty()) {
        faults.retainAll(tests.faults(spelling));
      }
    }
    return faults == null ? List.of() : faults;
  }

  /** Those in which a test for a line was recognised. Without one, no spelling is trusted. */
  private List<HelperCalls.Spelling> spellings() {
    Map<Indicator, List<HelperCalls.Spelling>> guesses = new LinkedHashMap<>();
    calls.helpers().stream()
        .filter(helper -> helper.arity() <= 3)
        .sorted(Comparator.comparingInt(Indicator::arity))
        .forEach(helper -> guesses.put(helper, spellingsAround(helper)));
    for (int rank = 0; rank < MOST_SPELLINGS; rank++) {
      for (Map.Entry<Indicator, List<HelperCalls.Spelling>> helper : guesses.entrySet()) {
        HelperCalls.Spelling guess =
            rank < helper.getValue().size() ? helper.getValue().get(rank) : null;
        if (guess != null
            && calls.spent() < INFERENCES_FOR_THE_SPELLING
            && isLineTest(helper.getKey(), guess)) {
          Symbols marks = guess.symbols();
          Optional<Term> empty = calls.writtenEmpty().filter(written -> guess.layout().isGrid());
          return empty.isPresent()
              ? List.of(
                  new HelperCalls.Spelling(
                      guess.layout(), new Symbols(marks.mine(), marks.theirs(), empty.get())))
              : helper.getValue().stream()
                  .filter(
                      other ->
                          other.layout().equals(guess.layout())
                              && other.symbols().has(marks.mine())
                              && other.symbols().has(marks.theirs())
                              && isLineTest(helper.getKey(), other))
                  .toList();
        }
      }
    }
    return List.of();
  }

  /** A test for a line need not know what an empty cell holds, but its callers may. */
  private List<HelperCalls.Spelling> spellingsAround(Indicator helper) {
    Set<HelperCalls.Spelling> spellings = new LinkedHashSet<>(calls.spellings(helper));
    model.graph().callers(helper).stream()
        .filter(model.predicates()::contains)
        .forEach(caller -> calls.spellings(caller).stream().limit(1).forEach(spellings::add));
    return List.copyOf(spellings);
  }

  private boolean isLineTest(Indicator helper, HelperCalls.Spelling spelling) {
    return lineTests(helper, spelling, few).stream().anyMatch(LineTest::isWhole);
  }

  private List<Fault> faults(HelperCalls.Spelling spelling) {
    List<LineTest> lineTests = new ArrayList<>();
    List<Fault> faults = new ArrayList<>();
    for (Indicator helper : calls.helpers()) {
      List<LineTest> screened = helper.arity() > 3 ? List.of() : lineTests(helper, spelling, few);
      if (!screened.isEmpty()) {
        lineTests.addAll(lineTests(helper, spelling, boards));
      }
      List<HelperCalls.Way> ways = calls.ways(helper, spelling);
      ways.stream()
          .filter(way -> way.mark() < 0 && way.open() == 0)
          .findFirst()
          .flatMap(this::fullFault)
          .ifPresent(faults::add);
      for (HelperCalls.Way way : screened.isEmpty() ? ways : List.<HelperCalls.Way>of()) {
        MoveList moves = way.open() == 0 ? null : MoveList.recognise(calls, way, few, boards);
        if (moves != null) {
          moves
              .fault(isNamed(helper, Words.FREE, false))
              .ifPresent(
                  clue ->
                      faults.add(
                          fault(
                              moves.taken() == null ? Kind.MISSES_MOVE : Kind.FALSE_MOVE,
                              0,
                              helper,
                              helper,
                              clue)));
          break;
        }
      }
    }
    lineTests.stream()
        .filter(LineTest::isWhole)
        .forEach(test -> addLineFaults(test, lineTests, faults));
    // A helper that only passes on another's fault is not named.
    List<Fault> all = List.copyOf(faults);
    faults.removeIf(
        fault ->
            all.stream()
                .anyMatch(
                    other ->
                        other.kind() == fault.kind()
                            && other.cells() == fault.cells()
                            && model.above(other.predicate()).contains(fault.predicate())));
    Set<String> told = new HashSet<>();
    faults.removeIf(fault -> !told.add(fault.clue().text()));
    return faults;
  }

  /**
   * The predicate as a test for each side's lines, in the first way of calling it that shows any.
   */
  private List<LineTest> lineTests(
      Indicator helper, HelperCalls.Spelling spelling, List<Position> on) {
    for (HelperCalls.Way way : calls.ways(helper, spelling)) {
      List<LineTest> tests = new ArrayList<>();
      List<List<Term>> answers = List.of();
      for (Mark side : Mark.values()) {
        answers = side == Mark.X || way.mark() >= 0 ? calls.answers(way, side, false, on) : answers;
        LineTest test = answers.isEmpty() ? null : LineTest.of(way, side, on, answers);
        if (test != null) {
          tests.add(test);
        } else if (way.mark() >= 0) {
          break;
        }
      }
      if (!tests.isEmpty()) {
        return tests;
      }
    }
    return List.of();
  }

  private void addLineFaults(LineTest test, List<LineTest> all, List<Fault> faults) {
    Indicator helper = test.way().predicate();
    Set<Indicator> beside = new HashSet<>(model.graph().callers(helper));
    model.graph().callers(helper).forEach(caller -> beside.addAll(model.graph().callees(caller)));
    for (Line line : BOARD.lines()) {
      // A test of the rows and columns may leave the diagonals to its neighbour.
      if (!test.seen().contains(line)
          && all.stream()
              .noneMatch(
                  other ->
                      other.side() == test.side()
                          && beside.contains(other.way().predicate())
                          && other.seen().contains(line))) {
        Indicator part =
            all.stream()
                .filter(
                    other ->
                        model.reach(helper).contains(other.way().predicate())
                            && other.seen().stream()
                                .anyMatch(
                                    seen ->
                                        LineTest.direction(seen).equals(LineTest.direction(line))))
                .map(other -> other.way().predicate())
                .min(Comparator.comparingInt(own -> model.reach(own).size()))
                .orElse(helper);
        faults.add(
            fault(
                Kind.MISSES_LINE,
                line.mask(),
                part,
                table(part),
                new Clue(
                    "misses the "
                        + LineTest.direction(line)
                        + " "
                        + LineTest.cells(line.mask())
                        + ".",
                    null)));
      }
    }
    if (test.falseLine() != 0) {
      faults.add(
          fault(
              Kind.FALSE_LINE,
              test.falseLine(),
              helper,
              table(helper),
              new Clue(
                  "takes the cells " + LineTest.cells(test.falseLine()) + " for a line.", null)));
    }
    if (test.takesEmpties() || takesEmptiesWhenAskedForAnyone(test.way())) {
      faults.add(
          fault(
              Kind.FALSE_LINE,
              0,
              helper,
              helper,
              new Clue("holds for the empty board: it takes three empty cells for a line.", null)));
    }
  }

  /** As in {@code won(Board, _)}, where no later goal can look at who has won. */
  private boolean takesEmptiesWhenAskedForAnyone(HelperCalls.Way way) {
    return way.mark() >= 0
        && way.spelling().symbols().empty().isConstant()
        && model.sites().outside(way.predicate()).stream()
            .anyMatch(site -> site.argument(way.mark()).equals(Logic.ANY))
        && calls.ways(way.predicate(), way.spelling()).stream()
            .filter(open -> open.mark() < 0)
            .limit(1)
            .anyMatch(
                open ->
                    calls.answers(open, Mark.X, false, boards.subList(0, 1)).stream()
                        .anyMatch(answers -> !answers.isEmpty()));
  }

  /** The predicate that lists the lines for a helper; itself, if none beneath it does. */
  private Indicator table(Indicator helper) {
    return model.reach(helper).stream()
        .filter(own -> model.isFixed(own) && model.rules(own).size() > BOARD.line() + 1)
        .findFirst()
        .orElse(helper);
  }

  private Optional<Fault> fullFault(HelperCalls.Way way) {
    boolean named = isNamed(way.predicate(), Words.FULL, true);
    List<List<Term>> screened = calls.answers(way, Mark.X, false, few);
    boolean likely =
        !screened.isEmpty()
            && IntStream.range(0, few.size())
                .allMatch(
                    index ->
                        few.get(index).winner().isPresent()
                            || few.get(index).legalCells().size() == 1
                            || few.get(index).isOver() != screened.get(index).isEmpty());
    List<List<Term>> answers =
        named || likely ? calls.answers(way, Mark.X, false, boards) : List.of();
    List<Position> early = new ArrayList<>();
    List<Position> missed = new ArrayList<>();
    for (int index = 0; index < answers.size(); index++) {
      Position board = boards.get(index);
      boolean holds = !answers.get(index).isEmpty();
      // A game may call a draw as soon as nobody can win.
      if (holds && !board.isOver() && !BOARD.rules().isDead(board.mine(), board.theirs())) {
        early.add(board);
      } else if (!holds && board.isOver() && board.winner().isEmpty()) {
        missed.add(board);
      }
    }
    boolean overlooksOneCell =
        missed.isEmpty() && early.stream().map(Position::free).distinct().count() == 1;
    if ((early.isEmpty() && missed.isEmpty()) || !(named || overlooksOneCell)) {
      return Optional.empty();
    }
    Position board = early.isEmpty() ? missed.get(0) : early.get(0);
    String text =
        early.isEmpty()
            ? "does not hold for this full board (" + board + ")."
            : board.plies() == 0
                ? "holds for the empty board."
                : "holds for this board ("
                    + board
                    + "), in which cell "
                    + board.freeCells().get(0)
                    + " is free.";
    return Optional.of(
        fault(
            early.isEmpty() ? Kind.MISSES_FULL : Kind.FALSE_FULL,
            0,
            way.predicate(),
            way.predicate(),
            new Clue(text, null, Clue.Kind.HELPER, board.plies() == 0 ? null : board)));
  }

  /** Whether its name has one of these words; or, with {@code only}, says nothing else. */
  private static boolean isNamed(Indicator predicate, Words words, boolean only) {
    List<String> parts =
        Stream.of(
                predicate
                    .name()
                    .replaceAll("([a-z])([A-Z])", "$1_$2")
                    .toLowerCase(Locale.ROOT)
                    .split("_", -1))
            .filter(part -> !Words.FILLERS.has(part))
            .toList();
    return parts.stream().anyMatch(words::has) && (!only || parts.size() == 1);
  }

  private Fault fault(Kind kind, long cells, Indicator helper, Indicator place, Clue said) {
    String through = place.equals(helper) ? "" : " Its lines come from " + place + ".";
    return new Fault(
        kind,
        helper,
        cells,
        new Clue(
            helper + " " + said.text() + through,
            model.rules(place).get(0).location(),
            Clue.Kind.HELPER,
            said.board()));
  }
}
