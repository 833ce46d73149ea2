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

/** Types the lines of a search, each only once and with seeded luck, within a counted budget. */
final class Prober {
  private static final int MOST_LINES = 20_000;

  /** The whole search may use as much as this many moves may. */
  private static final int MOVES_OF_INFERENCES = 4;

  /** For a guess that may well be a much larger board. */
  private static final long INFERENCES_FOR_A_LONG_SHOT = 30_000_000;

  private record Question(Terminal terminal, Moment moment, String line) {}

  private final Map<Question, Response> answers = new HashMap<>();
  private long inferencesLeft;

  /**
   * Whether what is being tried is a guess that gets little time, and whose failure says nothing.
   */
  boolean longShot;

  Prober(Limits limits) {
    long move = Math.min(limits.inferences(), Long.MAX_VALUE / 8);
    inferencesLeft = Math.max(MOVES_OF_INFERENCES * move, INFERENCES_FOR_A_LONG_SHOT);
  }

  boolean isSpent() {
    return inferencesLeft <= 0 || answers.size() >= MOST_LINES;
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
      long most = longShot ? INFERENCES_FOR_A_LONG_SHOT : Long.MAX_VALUE;
      Typist typist = new Typist(new ScoutHost(answers.size()), most, output -> false);
      response = question.terminal().type(question.moment(), question.line(), typist);
      answers.put(question, response);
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
