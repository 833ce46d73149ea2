package dev.tactic.players.finding.games;

import dev.tactic.game.Board;
import dev.tactic.players.keyboard.play.MoveSpelling;
import dev.tactic.players.keyboard.terminal.Prompt;
import dev.tactic.players.model.Words;
import dev.tactic.prolog.Indicator;
import dev.tactic.prolog.Term;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.IntFunction;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The ways in which a move may be typed, likeliest first. Which input is which cell is left open.
 */
final class Spellings {
  private static final String ROW_AND_COLUMN = "a row and a column";
  private static final int MOST_PATTERNS = 4;
  private static final Pattern TERM = Pattern.compile("\\b([a-z]\\w*)\\((\\w+(?:, ?\\w+){0,2})\\)");

  private final Board board;
  private final Prompt prompt;
  private final List<Integer> bases;
  private final List<MoveSpelling> all = new ArrayList<>();

  /** Spellings for a question. One that mentions 0 is tried from 0 first. */
  Spellings(Board board, Prompt prompt, String output) {
    this.board = board;
    this.prompt = prompt;
    String question = output.strip().substring(output.strip().lastIndexOf('\n') + 1);
    bases = question.contains("0") ? List.of(0, 1) : List.of(1, 0);
  }

  /**
   * For a read.
   *
   * @param expected what the program matches the input against
   * @param menu the earlier answers, one of which may be the mark that a move must name
   */
  List<MoveSpelling> atRead(List<Term> expected, List<String> menu, String screen) {
    if (prompt.readsTerm()) {
      patternsShown(screen).forEach(pattern -> addPattern(pattern, marks(menu)));
      expected.stream()
          .filter(term -> !term.variables().isEmpty() && !isArithmetic(term))
          .limit(MOST_PATTERNS)
          .forEach(pattern -> addPattern(pattern, marks(menu)));
    }
    addNumbers("");
    for (int base : bases) {
      addPair(base, ROW_AND_COLUMN + from(base), (row, col) -> List.of(line(row), line(col)));
    }
    addNames(expected);
    List<String> shapes = (prompt.readsTerm() ? Words.TERM_MOVES : Words.TEXT_MOVES).texts();
    for (String shape : shapes) {
      for (int base : bases) {
        addShape(base, shape);
      }
    }
    addLetters('a');
    if (!prompt.readsTerm()) {
      addLetters('A');
      addNumbers(".");
    }
    return all;
  }

  /** For a top level, where each move is a call of one of these predicates. */
  List<MoveSpelling> asQueries(List<Indicator> movers) {
    for (Indicator mover : movers) {
      List<Term> arguments = new ArrayList<>();
      for (int index = 0; index < mover.arity(); index++) {
        arguments.add(Term.variable("A" + index));
      }
      addPattern(new Term.Compound(mover.name(), arguments), marks(List.of()));
    }
    return all;
  }

  /** The same moves, each followed by one more line. */
  static MoveSpelling followedBy(MoveSpelling spelling, String line) {
    List<List<String>> inputs = new ArrayList<>();
    for (List<String> lines : spelling.inputs()) {
      List<String> longer = new ArrayList<>(lines);
      longer.add(line);
      inputs.add(List.copyOf(longer));
    }
    String then = line.isEmpty() ? "Enter" : "`" + line.substring(0, line.length() - 1) + "`";
    return new MoveSpelling(spelling.description() + ", then " + then, inputs);
  }

  /** A spelling's description, now that the cell of each input is known. */
  static String describe(MoveSpelling spelling, List<Integer> cells, Board board) {
    String description = spelling.description();
    if (Math.abs(cells.get(1) - cells.get(0)) == board.cols()) {
      return description.replace(ROW_AND_COLUMN, "a column and a row");
    }
    boolean keypad = board.cells() == 9 && cells.get(0) == 7 && cells.get(1) == 8;
    return description.replace(
        "from 1 to 9", keypad ? "from 1 to 9, as on a keypad" : "from 1 to 9");
  }

  /**
   * Terms such as {@code move(o,2,1)} or {@code pos(X,Y)} on the screen, with variables for
   * numbers.
   */
  private static List<Term> patternsShown(String screen) {
    Set<Term> patterns = new LinkedHashSet<>();
    for (Matcher shown = TERM.matcher(screen); shown.find() && patterns.size() < MOST_PATTERNS; ) {
      List<Term> arguments = new ArrayList<>();
      for (String argument : shown.group(2).split(", ?", -1)) {
        boolean atom = Character.isLowerCase(argument.charAt(0));
        arguments.add(atom ? Term.atom(argument) : Term.variable("A" + arguments.size()));
      }
      if (arguments.stream().anyMatch(argument -> argument instanceof Term.Variable)) {
        patterns.add(new Term.Compound(shown.group(1), arguments));
      }
    }
    return List.copyOf(patterns);
  }

  private static boolean isArithmetic(Term term) {
    return term.args().stream()
        .anyMatch(
            argument -> !(argument instanceof Term.Variable) && !(argument instanceof Term.Atom));
  }

  private static Set<Term> marks(List<String> menu) {
    Set<Term> marks = new LinkedHashSet<>();
    menu.stream()
        .filter(line -> line.matches("[a-z]\\."))
        .forEach(line -> marks.add(Term.atom(line.substring(0, 1))));
    Collections.addAll(marks, Term.atom("x"), Term.atom("o"));
    return marks;
  }

  /**
   * A term whose variables are a cell, or a row and a column; and perhaps, first or last, a mark.
   */
  private void addPattern(Term pattern, Set<Term> marks) {
    List<Term> variables = new ArrayList<>();
    pattern.substitute(
        variable -> {
          variables.add(variable);
          return variable;
        });
    if (variables.size() <= 2) {
      addFilled(pattern, variables);
    }
    for (int at = 0;
        variables.size() > 1 && variables.size() <= 3 && at < variables.size();
        at += variables.size() - 1) {
      List<Term> others = new ArrayList<>(variables);
      Term place = others.remove(at);
      for (Term mark : marks) {
        addFilled(pattern.substitute(each -> each.equals(place) ? mark : each), others);
      }
    }
  }

  private void addFilled(Term pattern, List<Term> variables) {
    BiFunction<Integer, Integer, Term> filled =
        (first, second) ->
            pattern.substitute(
                each -> Term.integer(each.equals(variables.get(0)) ? first : second));
    for (int base : bases) {
      String example = "`" + filled.apply(base, base + 1) + "`";
      if (variables.size() == 1) {
        addSingle("a term such as " + example, index -> line(filled.apply(base + index, 0)));
      } else {
        addPair(
            base,
            ROW_AND_COLUMN + from(base) + ", as in " + example,
            (row, col) -> List.of(line(filled.apply(row, col))));
      }
    }
  }

  private void addNumbers(String ending) {
    for (int base : bases) {
      String description =
          (board.gravity() ? "a column's number from " : "a number from ")
              + base
              + " to "
              + (board.choices() - 1 + base);
      addSingle(description, index -> line(base + index) + ending);
    }
  }

  private void addShape(int base, String shape) {
    BiFunction<Integer, Integer, String> text =
        (row, col) -> shape.replace("R", "" + row).replace("C", "" + col);
    addPair(
        base,
        ROW_AND_COLUMN + from(base) + ", as in `" + text.apply(base, base + 1) + "`",
        (row, col) -> List.of(line(text.apply(row, col))));
  }

  private void addLetters(char first) {
    IntFunction<String> letter = index -> String.valueOf((char) (first + index));
    addSingle("a letter from " + first, index -> line(letter.apply(index)));
    for (String between : prompt.readsTerm() ? List.of("", "-", ",") : List.of("", " ")) {
      addPair(
          1,
          "a letter and a number, as in `" + first + between + "2`",
          (row, col) -> List.of(line(letter.apply(row - 1) + between + col)));
    }
    addPair(
        1,
        "a letter, then a number",
        (row, col) -> List.of(line(letter.apply(row - 1)), line(col)));
    addPair(
        1,
        "a number, then a letter",
        (row, col) -> List.of(line(row), line(letter.apply(col - 1))));
    if (!prompt.readsTerm()) {
      addPair(1, "a number and a letter", (row, col) -> List.of(row + letter.apply(col - 1)));
    }
  }

  /**
   * The program's own names for the cells, wherever it lists as many in a row as there are cells.
   */
  private void addNames(List<Term> expected) {
    List<String> names = new ArrayList<>();
    for (Term term : expected) {
      if (term.variables().isEmpty() && !(term instanceof Term.Int)) {
        String text =
            term instanceof Term.Text string
                ? string.value()
                : term instanceof Term.Atom atom ? atom.name() : term.toString();
        names.add(prompt.readsTerm() ? line(term) : text);
      }
    }
    for (int start = 0; start < 4 && start + board.choices() <= names.size(); start++) {
      List<String> run = names.subList(start, start + board.choices());
      addSingle("a name such as `" + run.get(0).replaceFirst("\\.$", "") + "`", run::get);
    }
  }

  private void addSingle(String description, IntFunction<String> line) {
    List<List<String>> inputs = new ArrayList<>();
    for (int index = 0; index < board.choices(); index++) {
      inputs.add(List.of(line.apply(index)));
    }
    add(new MoveSpelling(description, inputs));
  }

  private void addPair(
      int base, String description, BiFunction<Integer, Integer, List<String>> lines) {
    if (board.gravity()) {
      return;
    }
    List<List<String>> byRows = new ArrayList<>();
    List<List<String>> byColumns = new ArrayList<>();
    for (int index = 0; index < board.cells(); index++) {
      byRows.add(lines.apply(base + index / board.cols(), base + index % board.cols()));
      byColumns.add(lines.apply(base + index / board.rows(), base + index % board.rows()));
    }
    add(new MoveSpelling(description, byRows));
    add(new MoveSpelling(description, byColumns));
  }

  private void add(MoveSpelling spelling) {
    if (all.stream().noneMatch(known -> known.inputs().equals(spelling.inputs()))) {
      all.add(spelling);
    }
  }

  private String line(Object answer) {
    return prompt.line(answer.toString());
  }

  private static String from(int base) {
    return base == 0 ? " from 0" : "";
  }
}
