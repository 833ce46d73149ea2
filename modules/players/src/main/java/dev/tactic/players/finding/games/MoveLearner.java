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
import dev.tactic.players.model.ProgramModel;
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

  /** Who makes the other moves. */
  enum Opponent {
    COMPUTER,
    PERSON,
    /** It asks for the next move without making one, and that move does not show. */
    UNSEEN
  }

  /** How a game is played. */
  record Controls(MoveSpelling spelling, BoardReader drawing, Opponent opponent) {}

  private final Board board;
  private final Prober prober;
  private final Terminal terminal;
  private final Response question;
  private final String screen;
  private final ProgramModel model;

  private @Nullable Lesson best;
  private @Nullable Controls controls;
  final Crashes crashes = new Crashes();
  private int blocked;
  private int dearInputs;

  /** A response that ended in an error or at a limit, which may be why nothing was learnt. */
  @Nullable Response mishap;

  /** Whether a board was found, but one with more cells. */
  boolean sawLargerBoard;

  /** The board on which the marks were seen to fall, if that is another than the one expected. */
  @Nullable Board fallsOn;

  /** Prepares for a question, which came after this screen. */
  MoveLearner(
      Board board,
      Prober prober,
      Terminal terminal,
      Response question,
      String screen,
      ProgramModel model) {
    this.model = model;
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
          || (sawLargerBoard && board.gravity())
          || blocked >= MOST_BLOCKED
          || dearInputs > MOST_DEAR_SPELLINGS * board.choices()) {
        break;
      }
      boolean fell = fallsOn != null;
      Lesson lesson = lesson(spelling);
      // Counting from 1 where the game counts from 0 hides a column, so one more spelling is tried.
      if (lesson == null
          && fallsOn != null
          && (fell || fallsOn.cols() >= Board.connectFour().cols())) {
        break;
      }
      for (String pause : pauses) {
        if ((lesson == null || !lesson.answered()) && leadsBack(spelling, pause, lesson != null)) {
          Lesson longer = lesson(Spellings.followedBy(spelling, pause));
          lesson = longer != null && longer.isBetterThan(lesson) ? longer : lesson;
        }
      }
      // Counting from 1 where the game counts from 0 looks like an odd order with one cell taken.
      if (lesson != null
          && lesson.shown() + (lesson.regular() ? openingMarks(lesson) : 0) >= board.choices()) {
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
    List<Response> responses = new ArrayList<>();
    int waiting = 0;
    for (List<String> input : spelling.inputs()) {
      boolean alike = outputs.size() == FIRST_INPUTS && outputs.stream().distinct().count() == 1;
      if (alike || blocked >= MOST_BLOCKED || prober.isSpent()) {
        return null;
      }
      Response response = type(input);
      outputs.add(response.output());
      responses.add(response);
      crashes.see(input, response, model);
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
    // A bottom row of eight columns also passes for a small board in one line.
    if (lesson == null || lesson.drawing().isFlat()) {
      fallsOn =
          DrawingLearner.fallingOn(
                  board,
                  outputs,
                  input ->
                      responses.get(input).isWaiting()
                          ? prober
                              .type(
                                  terminal,
                                  responses.get(input).moment(),
                                  spelling.inputs().get(input))
                              .output()
                          : "")
              .filter(
                  seen ->
                      (!board.gravity() || seen.cells() != board.cells())
                          && (fallsOn == null || seen.cols() > fallsOn.cols()))
              .orElse(fallsOn);
      lesson = fallsOn == null ? lesson : null;
    }
    if (lesson != null && lesson.drawing().isPartOfLarger(outputs.get(0), board)) {
      sawLargerBoard = true;
      fallsOn = board.gravity() ? null : fallsOn;
      return null;
    }
    if (lesson == null
        || (!lesson.regular() && lesson.shown() + openingMarks(lesson) < board.choices())) {
      return null;
    } else if (lesson.isBetterThan(best)) {
      best = lesson;
      String description = Spellings.describe(spelling, lesson.cells(), board);
      MoveSpelling named = spelling.naming(lesson.cells(), description);
      controls =
          lesson.answered() || 2 * waiting <= board.choices()
              ? new Controls(named, lesson.drawing(), Opponent.COMPUTER)
              : afterASecondMove(spelling, named, lesson, responses);
    }
    return lesson;
  }

  /**
   * Where no answer is drawn, one more move tells a game for two people from one that draws late.
   */
  private Controls afterASecondMove(
      MoveSpelling spelling, MoveSpelling named, Lesson first, List<Response> responses) {
    List<String> outputs = new ArrayList<>();
    List<Integer> seconds = new ArrayList<>();
    for (Response response : responses) {
      int input = responses.size() - (outputs.size() == responses.size() - 1 ? 2 : 1);
      seconds.add(first.cells().get(input));
      outputs.add(
          response.output()
              + "\n"
              + (response.isWaiting()
                  ? prober.type(terminal, response.moment(), spelling.inputs().get(input)).output()
                  : ""));
    }
    Lesson both =
        DrawingLearner.learn(board, outputs)
            .filter(lesson -> lesson.answered() && lesson.cells().equals(first.cells()))
            .orElse(null);
    int byAPerson = 0;
    int late = 0;
    for (int input = 0; both != null && input < outputs.size(); input++) {
      DrawnBoard last =
          both.drawing().boards(outputs.get(input)).stream()
              .reduce(DrawnBoard.EMPTY, (earlier, later) -> later);
      DrawnBoard one = DrawnBoard.EMPTY.withPerson(first.cells().get(input));
      byAPerson += last.equals(one.withProgram(seconds.get(input))) ? 1 : 0;
      late += last.answers(one.withPerson(seconds.get(input))) ? 1 : 0;
    }
    if (both != null && byAPerson >= board.choices() - 1) {
      return new Controls(named, both.drawing(), Opponent.PERSON);
    }
    return both != null && 2 * late > board.choices()
        ? new Controls(named, both.drawing().late(), Opponent.COMPUTER)
        : new Controls(named, first.drawing(), Opponent.UNSEEN);
  }

  private Response type(List<String> lines) {
    return prober.type(terminal, question.moment(), lines);
  }
}
