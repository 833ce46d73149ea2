package dev.tactic.players.finding.games;

import dev.tactic.players.MoveFailure;
import dev.tactic.players.keyboard.terminal.Moment;
import dev.tactic.players.keyboard.terminal.Response;
import dev.tactic.players.keyboard.terminal.ScoutHost;
import dev.tactic.players.keyboard.terminal.Terminal;
import dev.tactic.players.keyboard.terminal.Typist;
import dev.tactic.prolog.Limits;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.BooleanSupplier;
import java.util.function.Predicate;

/** Types the lines of a search, each only once and with seeded luck, within a counted budget. */
final class Prober {
  private static final int MOST_LINES = 12_000;

  /** Enough to try every spelling of a move at a question or two. */
  private static final int FEWEST_LINES_FOR_A_BRANCH = 1_000;

  /** So many responses to goals that were made up may run past a long shot's inferences. */
  private static final int MOST_CUT_SHORT = 3;

  /** The whole search may use as much as this many moves may. */
  private static final int MOVES_OF_INFERENCES = 4;

  /** For a guess that may well be a much larger board. */
  private static final long INFERENCES_FOR_A_LONG_SHOT = 30_000_000;

  private record Question(Terminal terminal, Moment moment, String line) {}

  private final Map<Question, Response> answers = new HashMap<>();
  private long inferencesLeft;
  private int lastLine = MOST_LINES;

  /** Whether the goal that is being tried has made-up arguments, and has not yet shown a game. */
  boolean unproven;

  /** How many responses to such goals were cut short. */
  int cutShort;

  /**
   * Whether what is being tried is a guess that gets little time, and whose failure says nothing.
   */
  boolean longShot;

  /**
   * Whether an output shows a game that the computer plays against itself, which is not worth
   * waiting for.
   */
  Predicate<String> playsItself = output -> false;

  Prober(Limits limits) {
    long move = Math.min(limits.inferences(), Long.MAX_VALUE / 8);
    inferencesLeft = Math.max(MOVES_OF_INFERENCES * move, INFERENCES_FOR_A_LONG_SHOT);
  }

  /** Ends the search, which has learnt that it is on the wrong board. */
  void giveUp() {
    inferencesLeft = 0;
  }

  boolean isSpent() {
    return inferencesLeft <= 0
        || answers.size() >= lastLine
        || (unproven && cutShort >= MOST_CUT_SHORT);
  }

  /**
   * Gives one of several ways half of the lines that are left, so that it cannot starve the rest.
   */
  boolean withHalfTheLines(BooleanSupplier way) {
    int outer = lastLine;
    int share = Math.max((outer - answers.size()) / 2, FEWEST_LINES_FOR_A_BRANCH);
    lastLine = Math.min(outer, answers.size() + share);
    boolean found = way.getAsBoolean();
    // If a way to a game was not searched to its end, the whole search counts as cut short.
    lastLine = found && answers.size() >= lastLine ? answers.size() : outer;
    return found;
  }

  /** Types lines for as long as the program asks, and joins what it prints. */
  Response type(Terminal terminal, Moment from, List<String> lines) {
    Response all = null;
    for (String line : lines) {
      if (all == null || all.isWaiting()) {
        Response next = type(new Question(terminal, all == null ? from : all.moment(), line));
        all = all == null ? next : next.after(all);
      }
    }
    return Objects.requireNonNull(all);
  }

  private Response type(Question question) {
    Response response = answers.get(question);
    if (response == null) {
      long most = (longShot || unproven) ? INFERENCES_FOR_A_LONG_SHOT : Long.MAX_VALUE;
      Typist typist = new Typist(new ScoutHost(answers.size()), most, playsItself);
      response = question.terminal().type(question.moment(), question.line(), typist);
      if (unproven && isBlocked(response) && response.work() >= most) {
        cutShort++;
      } else {
        answers.put(question, response);
      }
      inferencesLeft -= response.work();
    }
    return response;
  }

  /** Whether a limit or a gap in Tactic ended it, so that nothing is known of what would follow. */
  static boolean isBlocked(Response response) {
    MoveFailure failure = response.failure();
    return failure != null && !failure.kind().isFault();
  }
}
