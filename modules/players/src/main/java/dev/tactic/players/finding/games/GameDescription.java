package dev.tactic.players.finding.games;

import dev.tactic.game.Board;
import dev.tactic.game.Mark;
import dev.tactic.players.MoveFailure;
import dev.tactic.players.PlayerEntry;
import dev.tactic.players.keyboard.play.MoveSpelling;
import dev.tactic.players.keyboard.play.Route;
import dev.tactic.players.keyboard.screen.BoardReader;
import dev.tactic.players.keyboard.screen.Splitter;
import dev.tactic.players.keyboard.terminal.StartGoal;
import dev.tactic.players.model.Quote;
import dev.tactic.prolog.Engine;
import dev.tactic.prolog.Indicator;
import dev.tactic.prolog.Rule;
import dev.tactic.prolog.Term;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * An adapter for a program's own game, which says what would otherwise be guessed:
 *
 * <pre>
 * own_game(x, begin, ['2.', 'n.']).   % a seat, the goal, and the lines that answer the menus
 * own_move(1, ['1.', '1.']).          % a cell, and the lines that play it
 * own_move(x, 1, ['o-1.']).           % the same, where the seats differ
 * own_board(x, bars, 'X', 'O', Picture). % how the board is drawn
 * own_queries.                        % each move is a query at the top level
 * </pre>
 */
public final class GameDescription {
  private static final Indicator GAME = new Indicator("own_game", 3);

  /** One seat's game. A spelling or a drawing that is left out is still learnt. */
  record Stated(
      StartGoal start,
      List<String> menu,
      @Nullable MoveSpelling spelling,
      @Nullable BoardReader drawing) {
    Set<PlayerEntry.Guess> guessed() {
      Set<PlayerEntry.Guess> guessed = new LinkedHashSet<>();
      if (spelling == null) {
        guessed.add(PlayerEntry.Guess.MOVES);
      }
      if (drawing == null) {
        guessed.add(PlayerEntry.Guess.BOARD);
      }
      return guessed;
    }
  }

  private GameDescription() {}

  public static boolean isIn(Engine engine) {
    return !engine.definition(GAME).rules().isEmpty();
  }

  /**
   * Reads the facts.
   *
   * @throws MoveFailure naming the one that is wrong
   */
  static Map<Mark, Stated> read(Engine engine, Board board) {
    boolean byQueries = !engine.definition(new Indicator("own_queries", 0)).rules().isEmpty();
    Map<Mark, Stated> entries = new EnumMap<>(Mark.class);
    for (Rule fact : engine.definition(GAME).rules()) {
      List<Term> arguments = fact.head().args();
      Mark seat = seat(fact);
      StartGoal start = new StartGoal(Term.toSource(arguments.get(1), 1200), byQueries, null, null);
      if (entries.put(
              seat,
              new Stated(
                  start, lines(fact), spelling(engine, board, seat), drawing(engine, board, seat)))
          != null) {
        throw mistake(fact, "there is an own_game/3 for " + seat + " already");
      }
    }
    return entries;
  }

  private static @Nullable MoveSpelling spelling(Engine engine, Board board, Mark seat) {
    List<Rule> facts = new ArrayList<>(engine.definition(new Indicator("own_move", 2)).rules());
    engine.definition(new Indicator("own_move", 3)).rules().stream()
        .filter(fact -> seat(fact) == seat)
        .forEach(facts::add);
    List<List<String>> inputs = new ArrayList<>();
    for (int cell = 1; !facts.isEmpty() && cell <= board.choices(); cell++) {
      List<String> lines = List.of();
      for (Rule fact : facts) {
        List<Term> arguments = fact.head().args();
        lines =
            arguments.get(arguments.size() - 2).equals(Term.integer(cell)) ? lines(fact) : lines;
      }
      if (lines.isEmpty()) {
        throw mistake(
            facts.get(0),
            "no own_move gives the lines for " + board.moveName(cell) + " of " + board);
      }
      inputs.add(lines);
    }
    return facts.isEmpty() ? null : new MoveSpelling("typed as the adapter says", inputs);
  }

  private static @Nullable BoardReader drawing(Engine engine, Board board, Mark seat) {
    for (Rule fact : engine.definition(new Indicator("own_board", 5)).rules()) {
      List<Term> args = fact.head().args();
      if (seat(fact) == seat) {
        Splitter splitter =
            Arrays.stream(Splitter.values())
                .filter(each -> args.get(1).equals(Term.atom(each.toString())))
                .findAny()
                .orElseThrow(
                    () ->
                        mistake(
                            fact,
                            "the fields must be bars, characters, words or colours, not "
                                + args.get(1)));
        return BoardReader.of(
                splitter,
                args.get(2).unquoted(),
                args.get(3).unquoted(),
                args.get(4),
                board.cells())
            .orElseThrow(
                () ->
                    mistake(fact, "the picture must have a cell(Empty) for each cell of " + board));
      }
    }
    return null;
  }

  private static Mark seat(Rule fact) {
    Term name = fact.head().args().get(0);
    for (Mark mark : Mark.values()) {
      if (name.equals(Term.atom(mark.toString()))) {
        return mark;
      }
    }
    throw mistake(fact, "the seat must be x or o, not " + name);
  }

  /** The lines in a fact's last argument. */
  private static List<String> lines(Rule fact) {
    List<Term> arguments = fact.head().args();
    Term last = arguments.get(arguments.size() - 1);
    if (!(last instanceof Term.Items) && !last.equals(Term.NIL)) {
      throw mistake(fact, "the lines to type must be a list such as ['2.', 'y.'], not " + last);
    }
    List<String> lines = new ArrayList<>();
    for (Term item : last instanceof Term.Items list ? list.items() : List.<Term>of()) {
      lines.add(item.unquoted());
    }
    return List.copyOf(lines);
  }

  private static MoveFailure mistake(Rule fact, String cause) {
    return new MoveFailure(MoveFailure.Kind.UNCLEAR, cause, fact.location());
  }

  /** The adapter for what was found, or one to fill in. */
  public static String write(String file, Board board, GameSearch.Findings findings) {
    StringBuilder text = new StringBuilder();
    text.append(
        "% How Tactic plays "
            + file.replace('\n', ' ')
            + " through its own game on "
            + board
            + ".\n");
    text.append("% Edit it, and give it to --adapter.\n\n");
    text.append(
        "% own_game(Seat, Goal, Lines): the goal that starts the game, and the lines that answer\n");
    text.append("% its menus, such that the program moves first (x) or second (o).\n");
    List<Route> routes = List.copyOf(findings.routes().values());
    routes.forEach(route -> text.append(game(route.seat(), route.start(), route.menu())));
    if (routes.isEmpty()) {
      StartGoal start = findings.likeliest();
      text.append(
          game(
              Mark.O, start == null ? new StartGoal("play", false, null, null) : start, List.of()));
    }
    text.append(findings.others().isEmpty() ? "" : "% It also offers:\n");
    for (Route other : findings.others()) {
      text.append("% " + game(other.seat(), other.start(), other.menu()));
    }
    if (routes.stream().anyMatch(route -> route.start().byQueries())) {
      text.append("\n% The goal only sets the game up, and each move is a query.\nown_queries.\n");
    }
    text.append(
        board.gravity()
            ? "\n% own_move(Column, Lines): the lines that play a column.\n"
            : "\n% own_move(Cell, Lines): the lines that play a cell. Cells count from 1, row by row.\n");
    boolean alike = routes.stream().map(route -> route.spelling().inputs()).distinct().count() < 2;
    for (int index = 0; index < (alike ? 1 : routes.size()); index++) {
      for (int cell = 1; cell <= board.choices(); cell++) {
        List<String> lines =
            routes.isEmpty() ? List.of(cell + ".") : routes.get(index).spelling().lines(cell);
        String seat = alike ? "" : routes.get(index).seat() + ", ";
        text.append("own_move(" + seat + cell + ", " + list(lines) + ").\n");
      }
    }
    text.append(
        routes.isEmpty()
            ? ""
            :
"""

% own_board(Seat, Fields, Own, Person, Picture): how the board is drawn, with these two marks. Each
% line is cut into bars, characters or words. In the picture, _ is any text and cell(Empty) a cell.
""");
    routes.stream()
        .filter(route -> !route.drawing().isLate() && route.start().undrawn() == null)
        .forEach(route -> text.append(board(route)));
    return text.toString();
  }

  private static String game(Mark seat, StartGoal start, List<String> menu) {
    String goal = start.goal().replaceAll("\\s*\n\\s*", " ");
    boolean plain = goal.matches("[\\w:]+(\\([^()]*\\))?");
    return "own_game("
        + seat
        + ", "
        + (plain ? goal : "(" + goal + ")")
        + ", "
        + list(menu)
        + ").\n";
  }

  private static String list(List<String> lines) {
    return lines.stream()
        .map(line -> Term.atom(line).toString())
        .collect(Collectors.joining(", ", "[", "]"));
  }

  private static String board(Route route) {
    BoardReader drawing = route.drawing();
    String marks =
        Term.atom(drawing.symbols().program()) + ", " + Term.atom(drawing.symbols().person());
    return ("own_board(" + route.seat() + ", " + drawing.splitter() + ", " + marks + ",\n")
        + drawing.picture().parts().stream()
            .map(Quote::argument)
            .collect(Collectors.joining(",\n     ", "    [", "]).\n"));
  }
}
