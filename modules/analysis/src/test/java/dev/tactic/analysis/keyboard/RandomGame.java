package dev.tactic.analysis.keyboard;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tactic.game.Dice;
import java.util.ArrayList;
import java.util.List;

/** Wraps a strategy of {@code brain.pl} in a random spelling, menu and drawing. */
final class RandomGame {
  static final String PERSON_WON = "You have won.";

  private static final List<String> SPELLINGS =
      List.of(
          "read(Cell)",
          "read(N), Cell is N + 1",
          "read(N), nth1(Cell, [7,8,9,4,5,6,1,2,3], N)",
          "read(N), nth1(Cell, [2,7,6,9,5,1,4,3,8], N)",
          "read(R), write('And: '), read(C), square(R, C, 1, Cell)",
          "read(C), read(R), square(R, C, 0, Cell)",
          "read(R-C), square(R, C, 1, Cell)",
          "read(Move), Move = [C, R], square(R, C, 0, Cell)",
          "read(Move), Move = (R, C), square(R, C, 1, Cell)",
          "read(N), R is N // 10, C is N mod 10, square(R, C, 1, Cell)",
          "read(Name), nth1(Cell, [a,b,c,d,e,f,g,h,i], Name)",
          "read(Name), nth1(Cell, [a1,b1,c1,a2,b2,c2,a3,b3,c3], Name)",
          "line(Line), number_string(Cell, Line)",
          "line(Line), split_string(Line, \" \", \"\", [A, B]), number_string(R, A),"
              + " number_string(C, B), square(R, C, 1, Cell)");

  private static final List<String> DRAWINGS =
      List.of(
          "~w|~w|~w~n~w|~w|~w~n~w|~w|~w~n",
          "~n ~w | ~w | ~w~n---+---+---~n ~w | ~w | ~w~n---+---+---~n ~w | ~w | ~w~n",
          "    A   B   C~n1 | ~w | ~w | ~w |~n2 | ~w | ~w | ~w |~n3 | ~w | ~w | ~w |~n",
          "[~w,~w,~w]~n[~w,~w,~w]~n[~w,~w,~w]~n~n",
          "Now: [[~w,~w,~w],[~w,~w,~w],[~w,~w,~w]]~n",
          "~w\\t~w\\t~w~n~w\\t~w\\t~w~n~w\\t~w\\t~w~n",
          "\\e[2J+-+-+-+~n|\\e[1m~w\\e[0m|~w|~w|  1 2 3~n+-+-+-+~n|~w|~w|~w|  4 5 6~n+-+-+-+~n|~w|~w|~w|  7 8 9~n+-+-+-+~n",
          "~w ~w ~w~n~w ~w ~w~n~w ~w ~w~n",
          "~w~w~w~n~w~w~w~n~w~w~w~n");

  /** The drawings from this one on have no frame, so their symbols must be of one width. */
  private static final int FIRST_BARE_DRAWING = 7;

  /** The program's symbol, the person's, and an empty cell's; {@code N} is the cell's number. */
  private static final List<List<String>> SYMBOLS =
      List.of(
          List.of("x", "o", "'.'"),
          List.of("o", "x", "' '"),
          List.of("'O'", "'X'", "N"),
          List.of("'X'", "'O'", "'_'"),
          List.of("2", "1", "0"),
          List.of("'#'", "'@'", "-"),
          List.of("-1", "1", "0"),
          List.of("cpu", "human", "empty"));

  private static final int FIRST_WIDE_SYMBOLS = 6;

  /** A question, the answer with which the program starts, and the other one. */
  private static final List<List<String>> WHO_STARTS =
      List.of(
          List.of("Shall I start? (y/n)", "y", "n"),
          List.of("Wer beginnt? 1 = du, 2 = ich", "2", "1"),
          List.of("Pick x or o; x opens.", "o", "x"),
          List.of("[0] computer first  [1] player first", "0", "1"),
          List.of("Qui commence, moi ou toi ?", "moi", "toi"));

  /** Faults of a game's loop, menu, drawing and ending. None is in its strategy. */
  enum Fault {
    PLAYS_ON_AFTER_ITS_LINE(":- over\\(Board\\), !,", ":- \\\\+ memberchk(e, Board), !,"),
    STOPS_AT_FIVE_MARKS(
        ":- over\\(Board\\), !,", ":- ( over(Board) ; exclude(==(e), Board, [_,_,_,_,_|_]) ), !,"),
    LOOP_MAKES_A_MOVE_OF_ITS_OWN(
        "think\\(Level, Board, Cell\\),",
        "( include(==(o), Board, [_]) -> first_free(Board, Cell) ; $0 true ),"),
    SKIPS_ITS_THIRD_TURN(
        "place\\(Board, Cell, o, Next\\),",
        "( include(==(o), Board, [_,_]) -> Next = Board ; $0 true ),"),
    MOVES_TWICE(
        "place\\(Board, Cell, o, Next\\),",
        "place(Board, Cell, o, One), ( include(==(o), Board, [_]) -> first_free(One, C), place(One, C, o, Next) ; Next = One ),"),
    TAKES_A_TAKEN_CELL(
        "place\\(Board, Cell, x, Next\\)", "nth1(Cell, Board, _, Rest), nth1(Cell, Next, x, Rest)"),
    MENU_FORGETS_THE_LEVEL("turn\\(Who, Level, Board\\)\\.", "Level = _, turn(Who, first, Board)."),
    ONE_SYMBOL_PLAYS_BADLY(
        "(?s)empty_board\\(Board\\), turn\\(Who, Level, Board\\)\\.(.*)N > 0,",
        "write('Style (1 or 2)? '), answer(Style), nth1(Style, [Level, first], Used), nb_setval(style, Style),"
            + " empty_board(Board), turn(Who, Used, Board).\nsymbol(x, _, z) :- nb_getval(style, 2), !.$1N > 0,"),
    ONE_LEVEL_CRASHES(
        "empty_board\\(Board\\), turn\\(Who, Level, Board\\)\\.",
        "write('Mode (1 or 2)? '), answer(M), nth1(M, [Level, hard], Used), empty_board(Board), turn(Who, Used, Board).\n"
            + "think(hard, Board, Cell) :- ( include(==(o), Board, [_]) -> deep(Board, Cell) ; sound(Board, o, Cell) )."),
    HIDES_ITS_MARK_IN_A_CORNER("\\( M == o ->", "( M == o, N =\\\\= 9 ->"),
    DRAWS_ONE_CELL_TWICE(
        "nth1\\(N, Board, M\\),", "between(1, 9, N), K is min(N, 8), nth1(K, Board, M),"),
    CRASHES_AT_A_DRAW("write\\('A draw\\.'\\)", "write('A draw.', Board, now)"),
    CALLS_ITS_WIN_A_DRAW("I have won\\.", "A draw."),
    CALLS_ITS_WIN_A_LOSS("I have won\\.", PERSON_WON);

    private final String pattern;
    private final String replacement;

    Fault(String pattern, String replacement) {
      this.pattern = pattern;
      this.replacement = replacement;
    }
  }

  final String strategy;
  final String goal;
  final boolean offersFirst;
  final boolean offersSecond;
  final String text;

  RandomGame(long seed) {
    Dice dice = new Dice(seed);
    strategy = dice.pick(List.of("sound", "sound", "careless", "first"));
    goal = dice.pick(List.of("play", "spielen", "jogar", "kezd"));
    int seats = dice.below(4);
    offersFirst = seats != 0;
    offersSecond = seats != 1;
    String spelling = dice.pick(SPELLINGS);
    int drawing = dice.below(DRAWINGS.size());
    List<String> symbols =
        SYMBOLS.get(dice.below(drawing < FIRST_BARE_DRAWING ? SYMBOLS.size() : FIRST_WIDE_SYMBOLS));
    text =
        """
        :- [brain].
        %s :- %s, empty_board(Board), turn(Who, Level, Board).
        answer(Term) :- %s.
        line(Line) :- read_line_to_string(user_input, Line).
        turn(_, _, Board) :- three(Board, x), !, show(Board), write('%s'), nl.
        turn(_, _, Board) :- over(Board), !, %s, ending(Board).
        turn(person, Level, Board) :-
            show(Board), write('%s'),
            (   move_typed(Cell), integer(Cell), place(Board, Cell, x, Next)
            ->  %s, turn(program, Level, Next)
            ;   write('Try again.'), nl, turn(person, Level, Board)
            ).
        turn(program, Level, Board) :-
            think(Level, Board, Cell), place(Board, Cell, o, Next), %s, turn(person, Level, Next).
        ending(Board) :- ( three(Board, o) -> write('I have won.') ; write('A draw.') ), nl.
        move_typed(Cell) :- %s.
        square(R, C, Base, Cell) :-
            integer(R), integer(C), Last is Base + 2, between(Base, Last, R), between(Base, Last, C),
            Cell is 3 * (R - Base) + C - Base + 1.
        think(sound, Board, Cell) :- sound(Board, o, Cell).
        think(careless, Board, Cell) :- careless(Board, o, Cell).
        think(first, Board, Cell) :- first_free(Board, Cell).
        show(Board) :- findall(S, (nth1(N, Board, M), symbol(M, N, S)), Symbols), format('%s', Symbols).
        symbol(M, N, S) :- N > 0, ( M == o -> S = (%s) ; M == x -> S = (%s) ; S = (%s) ).
        """
            .formatted(
                goal,
                String.join(", ", menu(dice)),
                spelling.startsWith("line")
                    ? "line(Line), atom_string(A, Line), ( atom_number(A, Term) -> true ; Term = A )"
                    : "read(Term)",
                PERSON_WON,
                dice.pick(List.of("show(Board)", "true")),
                dice.pick(List.of("Your move: ", "Zug?\\n", "> ", "")),
                dice.pick(List.of("show(Next)", "true")),
                dice.pick(List.of("format('I take ~w.~n', [Cell])", "true")),
                spelling,
                DRAWINGS.get(drawing),
                symbols.get(0),
                symbols.get(1),
                symbols.get(2));
  }

  /** The text with one fault in it. */
  String with(Fault fault) {
    String faulty = text.replaceFirst(fault.pattern, fault.replacement);
    assertThat(faulty).isNotEqualTo(text);
    return faulty;
  }

  /** Goals that ask questions in some order, and bind {@code Who} and {@code Level}. */
  private List<String> menu(Dice dice) {
    List<String> goals = new ArrayList<>();
    List<String> who = dice.pick(WHO_STARTS);
    goals.add(
        offersFirst && offersSecond
            ? "writeln('%s'), answer(W), ( W == %s -> Who = program ; W == %s -> Who = person )"
                .formatted(who.get(0), who.get(1), who.get(2))
            : offersFirst ? "Who = program" : "Who = person");
    // The strategy is the best of the levels, wherever the menu has it.
    List<String> levels = new ArrayList<>(List.of("first", "first"));
    levels.add(dice.below(3), strategy);
    String byLevel = "write('Level (1-3): '), answer(L), integer(L), nth1(L, %s, Level)";
    goals.add(
        dice.below(2), dice.below(2) == 0 ? "Level = " + strategy : byLevel.formatted(levels));
    if (dice.below(3) == 0) {
      goals.add(0, "write('Name: '), answer(Name), format('Hello, ~w!~n', [Name])");
    }
    return goals;
  }
}
