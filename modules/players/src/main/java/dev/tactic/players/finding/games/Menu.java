package dev.tactic.players.finding.games;

import dev.tactic.game.Board;
import dev.tactic.players.keyboard.screen.ScreenText;
import dev.tactic.players.keyboard.terminal.Prompt;
import dev.tactic.prolog.Term;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The lines that may answer a question, from its own text and from what the program expects. No
 * word of any language is looked for. Later options come first, as the best level is usually last.
 */
final class Menu {
  private static final int MOST_OPTIONS = 9;
  private static final int MOST_LINES = 24;
  private static final int SHALLOW = 3;
  private static final Set<String> OPENERS = Set.of("(", "[", "<", "{", "/", "\"", "=");
  private static final Set<String> CLOSERS = Set.of(")", "]", ">", "}", "/", "\"", "=");
  private static final Pattern SIZE = Pattern.compile("(\\d+) ?[xX×*] ?(\\d+)");
  private static final Pattern RANGE = Pattern.compile("(\\d) ?(?:-|\\.\\.|–) ?(\\d)\\b");
  private static final Pattern LIST = Pattern.compile("\\[([a-z][\\w, ]*)]");
  private static final String OTHER_SIZE = "OtherSize";

  private final Board board;
  private final Prompt prompt;
  private final List<String> earlier;
  private final List<String> tokens = new ArrayList<>();
  private final List<String> expectedWords = new ArrayList<>();
  private final TreeSet<Integer> expectedNumbers = new TreeSet<>();
  private @Nullable List<String> expectedLines;
  private final List<String> listedWords = new ArrayList<>();
  private final TreeSet<Integer> listedNumbers = new TreeSet<>();

  /**
   * Reads a question.
   *
   * @param earlier the lines that answered the questions before it
   */
  Menu(Board board, Prompt prompt, String output, List<Term> expected, List<String> earlier) {
    this.board = board;
    this.prompt = prompt;
    this.earlier = earlier;
    expected.forEach(this::expect);
    List<String> lines = ScreenText.lines(output);
    for (String line : lines.subList(Math.max(0, lines.size() - MOST_LINES), lines.size())) {
      read(line);
    }
    // Options that are written as a Prolog list are mostly checked with member/2, and so unseen.
    String question = output.strip();
    Matcher list = LIST.matcher(question.substring(question.lastIndexOf('\n') + 1));
    if (list.find()) {
      listedWords.addAll(List.of(list.group(1).split("[, ]+")));
    }
  }

  private void expect(Term term) {
    if (term instanceof Term.Atom atom && !atom.name().equals("end_of_file")) {
      expectedWords.add(atom.name());
    } else if (term instanceof Term.Text text) {
      expectedWords.add(text.value());
    } else if (term instanceof Term.Int code
        && !prompt.readsTerm()
        && code.value() >= '0'
        && code.value() <= 'z') {
      expectedWords.add(String.valueOf((char) code.value()));
    } else if (term instanceof Term.Int number && number.value() >= 0 && number.value() < 100) {
      expectedNumbers.add((int) number.value());
    } else if (term instanceof Term.Items list && list.items().size() == 1 && !prompt.readsTerm()) {
      expect(list.items().get(0));
    }
  }

  /** Notes a line's tokens and numbers. A number that stands for another board size is left out. */
  private void read(String line) {
    String text = line;
    for (Matcher size = SIZE.matcher(line); size.find(); ) {
      boolean fits =
          (size.group(1) + "x" + size.group(2)).equals(board.rows() + "x" + board.cols());
      text = text.replace(size.group(), fits ? " " : " " + OTHER_SIZE + " ");
    }
    for (Matcher range = RANGE.matcher(text); range.find(); ) {
      int last = Integer.parseInt(range.group(2));
      for (int number = Integer.parseInt(range.group(1)); number <= last; number++) {
        listedNumbers.add(number);
      }
    }
    int last = -1;
    for (String token : ScreenText.tokens(text)) {
      tokens.add(token);
      if (token.matches("-?\\d\\d?")) {
        last = Math.abs(Integer.parseInt(token));
        listedNumbers.add(last);
      } else if (token.equals(OTHER_SIZE)) {
        listedNumbers.remove(last);
      }
    }
    tokens.add("\n");
  }

  /** The words that the question offers, as in "(y/n)" or "easy or hard". */
  List<String> words() {
    Set<String> words = new LinkedHashSet<>();
    for (int at = tokens.size() - 1; at >= 0; at--) {
      String token = tokens.get(at);
      if (!Character.isLetter(token.charAt(0))) {
        continue;
      }
      String before = at == 0 ? "\n" : tokens.get(at - 1);
      String after = tokens.get(at + 1);
      boolean alternative = before.equals("/") || after.equals("/");
      boolean setOff = OPENERS.contains(before) || CLOSERS.contains(after);
      String known = expectedAs(token);
      if (known.isEmpty() && alternative) {
        known = expectedAs(token.substring(0, 1));
      }
      if (!known.isEmpty()) {
        words.add(known);
      } else if (listedWords.size() > 1 && listedWords.contains(token)) {
        words.add(token);
      } else if (alternative || (setOff && token.length() == 1)) {
        words.add(token.toLowerCase(Locale.ROOT));
      }
    }
    return lines(words);
  }

  /**
   * The word in the letter case that the program expects, small for choice; empty if it does not.
   */
  private String expectedAs(String token) {
    String small = token.toLowerCase(Locale.ROOT);
    return expectedWords.contains(small)
        ? small
        : expectedWords.stream().filter(token::equalsIgnoreCase).findFirst().orElse("");
  }

  /** The numbers that the question offers, unless it may be asking for a size. */
  List<String> numbers() {
    if (listedNumbers.isEmpty() || listedNumbers.first() >= Board.SHORTEST_SIDE) {
      return List.of();
    }
    List<Integer> numbers = new ArrayList<>(listedNumbers.descendingSet());
    // A number that the program does not test for is more likely part of a title.
    if (expectedNumbers.size() > 1 && numbers.size() > expectedNumbers.size() + 1) {
      numbers.removeIf(number -> number > expectedNumbers.last() + 1);
    }
    return numbers.stream().limit(MOST_OPTIONS).map(number -> prompt.line("" + number)).toList();
  }

  /**
   * What the program expects though the question does not say so, and one thing that it does not.
   */
  List<String> unlisted() {
    Set<String> answers = new LinkedHashSet<>(expectedWords);
    answers.removeIf(String::isBlank);
    if (answers.size() == 1) {
      answers.add(answers.contains("n") ? "y" : "n");
    }
    List<String> lines = new ArrayList<>(lines(answers));
    if (expectedNumbers.size() > 1 && expectedNumbers.first() < Board.SHORTEST_SIDE) {
      expectedNumbers.descendingSet().forEach(number -> lines.add(prompt.line("" + number)));
    }
    return lines.subList(0, Math.min(lines.size(), MOST_OPTIONS));
  }

  /** For a question that wants any key, a name or a size. The first that leads on will do. */
  List<String> free() {
    Set<String> lines = new LinkedHashSet<>();
    if (listedNumbers.isEmpty()) {
      lines.add(prompt.line(prompt.readsTerm() ? "ann" : ""));
    }
    List<Integer> sizes = sizes();
    long given = earlier.stream().filter(this::isASize).count();
    int next = given == 0 ? 0 : given == 1 && board.rows() != board.cols() ? 1 : 2;
    lines.add(prompt.line("" + sizes.get(next)));
    sizes.forEach(size -> lines.add(prompt.line("" + size)));
    lines.add(prompt.line("ann"));
    lines.add(prompt.line("1"));
    return List.copyOf(lines);
  }

  /** The same where no size is wanted. A number may be a depth, which a large board makes dear. */
  List<String> shallow() {
    return Stream.of("" + SHALLOW, "ann", "1").map(prompt::line).toList();
  }

  /** Whether the answer before this one was a size of the board. */
  boolean mayWantASecondSize() {
    return !earlier.isEmpty() && isASize(earlier.get(earlier.size() - 1));
  }

  private List<Integer> sizes() {
    return List.of(board.rows(), board.cols(), board.line());
  }

  private boolean isASize(String line) {
    return sizes().stream().anyMatch(size -> line.equals(prompt.line("" + size)));
  }

  /** The answer that plays best if the number that is wanted is a depth of search and no size. */
  String deepest() {
    boolean bounded = listedNumbers.size() > 1;
    return prompt.line("" + (bounded ? listedNumbers.last() : Math.min(board.cells(), 9)));
  }

  /** Whether the program is written to take each of these lines. */
  boolean expectsAll(List<String> answers) {
    if (expectedLines == null) {
      List<String> known = new ArrayList<>(lines(new LinkedHashSet<>(expectedWords)));
      expectedNumbers.forEach(number -> known.add(prompt.line("" + number)));
      expectedLines = known;
    }
    return expectedLines.containsAll(answers);
  }

  private List<String> lines(Set<String> words) {
    return words.stream()
        .limit(MOST_OPTIONS)
        .map(word -> prompt.readsTerm() ? Term.atom(word) + "." : word)
        .toList();
  }
}
