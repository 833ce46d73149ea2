package dev.tactic.players.finding.games;

import dev.tactic.game.Board;
import dev.tactic.players.MoveFailure;
import dev.tactic.players.finding.games.DrawingLearner.Lesson;
import dev.tactic.players.keyboard.play.MoveSpelling;
import dev.tactic.players.keyboard.screen.BoardReader;
import dev.tactic.players.keyboard.screen.DrawnBoard;
import dev.tactic.players.keyboard.terminal.Prompt;
import dev.tactic.players.keyboard.terminal.Response;
import dev.tactic.players.keyboard.terminal.Terminal;
import dev.tactic.prolog.PrologException;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Tries spellings at one question, until the screens show that it asks for the first move. */
final class MoveLearner {
  /** A spelling that is right gives two different screens among this many inputs. */
  private static final int FIRST_INPUTS = 3;

  private static final int MOST_BLOCKED = 2;

  /** Where any line sets off a search of this many inferences, few spellings are tried. */
  private static final long DEAR = 1_000_000;

  private static final int MOST_DEAR_SPELLINGS = 3;

  /**
   * How a game is played.
   *
   * @param forTwo whether it asks for the next move without making one
   */
  record Controls(MoveSpelling spelling, BoardReader drawing, boolean forTwo) {}

  private final Board board;
  private final Prober prober;
  private final Terminal terminal;
  private final Response question;
  private final String screen;

  private @Nullable Lesson best;
  private @Nullable Controls controls;
  private int blocked;
  private int dearInputs;

  /** A response that ended in an error or at a limit, which may be why nothing was learnt. */
  @Nullable Response mishap;

  /** Whether a board was found, but one with more cells. */
  boolean sawLargerBoard;

  /** Prepares for a question, which came after this screen. */
  MoveLearner(Board board, Prober prober, Terminal terminal, Response question, String screen) {
    this.board = board;
    this.prober = prober;
    this.terminal = terminal;
    this.question = question;
    this.screen = screen;
  }

  /**
   * The first spelling that marks every cell, or else the one that marks most.
   *
   * @param pauses lines that may have to follow a move before the program makes its own
   */
  @Nullable Controls learn(List<MoveSpelling> spellings, List<String> pauses) {
    for (MoveSpelling spelling : spellings) {
      if (prober.isSpent()
          || blocked >= MOST_BLOCKED
          || dearInputs > MOST_DEAR_SPELLINGS * board.cells()) {
        break;
      }
      Lesson lesson = lesson(spelling);
      for (String pause : pauses) {
        if ((lesson == null || !lesson.answered()) && leadsBack(spelling, pause, lesson != null)) {
          Lesson longer = lesson(Spellings.followedBy(spelling, pause));
          lesson = longer != null && longer.isBetterThan(lesson) ? longer : lesson;
        }
      }
      // Counting from 1 where the game counts from 0 looks like an odd order with one cell taken.
      if (lesson != null
          && lesson.shown() + (lesson.regular() ? openingMarks(lesson) : 0) >= board.cells()) {
        break;
      }
    }
    return controls;
  }

  private int openingMarks(Lesson lesson) {
    List<DrawnBoard> boards = lesson.drawing().boards(screen);
    return boards.stream().anyMatch(drawn -> Long.bitCount(drawn.taken()) == 1) ? 1 : 0;
  }

  /** Whether a move and this line after it bring the same question up again. */
  private boolean leadsBack(MoveSpelling spelling, String pause, boolean marksCells) {
    Response moved = type(spelling.inputs().get(1));
    Prompt next = moved.prompt();
    if (next == null || (next.equals(question.prompt()) && !next.isTopLevel())) {
      return false;
    } else if (!marksCells && (next.isTopLevel() || moved.output().isBlank())) {
      return false;
    }
    Response paused = prober.type(terminal, moved.moment(), List.of(pause));
    return paused.prompt() != null && paused.prompt().equals(question.prompt());
  }

  private @Nullable Lesson lesson(MoveSpelling spelling) {
    List<String> outputs = new ArrayList<>();
    int waiting = 0;
    for (List<String> input : spelling.inputs()) {
      boolean alike = outputs.size() == FIRST_INPUTS && outputs.stream().distinct().count() == 1;
      if (alike || blocked >= MOST_BLOCKED || prober.isSpent()) {
        return null;
      }
      Response response = type(input);
      outputs.add(response.output());
      waiting += response.isWaiting() ? 1 : 0;
      blocked += Prober.isBlocked(response) ? 1 : 0;
      dearInputs += response.work() >= DEAR ? 1 : 0;
      MoveFailure failure = response.failure();
      // An error of type or syntax is most likely the game's answer to a wrong spelling.
      if (failure != null
          && (Prober.isBlocked(response)
              || (mishap == null
                  && !(failure.getCause() instanceof PrologException error
                      && error.isError("type_error/2", "syntax_error/1"))))) {
        mishap = response;
      }
    }
    Lesson lesson = DrawingLearner.learn(board, outputs).orElse(null);
    if (lesson != null && lesson.drawing().isPartOfLarger(outputs.get(0), board.cols())) {
      sawLargerBoard = true;
      return null;
    }
    if (lesson == null
        || (!lesson.regular() && lesson.shown() + openingMarks(lesson) < board.cells())) {
      return null;
    } else if (lesson.isBetterThan(best)) {
      best = lesson;
      String description = Spellings.describe(spelling, lesson.cells(), board);
      boolean forTwo = !lesson.answered() && 2 * waiting > board.cells();
      controls =
          new Controls(spelling.naming(lesson.cells(), description), lesson.drawing(), forTwo);
    }
    return lesson;
  }

  private Response type(List<String> lines) {
    return prober.type(terminal, question.moment(), lines);
  }
}
