package dev.tactic.players.discovery;

import static dev.tactic.players.conventions.ClauseTerms.arguments;
import static dev.tactic.players.conventions.ClauseTerms.indicator;

import dev.tactic.game.Board;
import dev.tactic.game.Dice;
import dev.tactic.game.Mark;
import dev.tactic.game.Position;
import dev.tactic.players.Convention;
import dev.tactic.players.MoveFailure;
import dev.tactic.players.conventions.GeneratedFor;
import dev.tactic.players.conventions.MoveReader;
import dev.tactic.players.conventions.Protocol;
import dev.tactic.players.program.ProgramPlayer;
import dev.tactic.prolog.Definition;
import dev.tactic.prolog.Engine;
import dev.tactic.prolog.Indicator;
import dev.tactic.prolog.Solution;
import dev.tactic.prolog.Term;
import dev.tactic.prolog.calls.CallGraph;
import dev.tactic.prolog.inspection.Inspector;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * Tries whether a predicate that has the name of a convention's entry also acts as one. It is asked
 * about a few positions that are nearly full, which costs even a plain minimax next to nothing.
 */
final class EntryTrial {
  private static final int FREE_CELLS = 3;
  private static final long INFERENCES = 200_000;

  /** It passes with this many legal moves more than others, and fails with as many fewer. */
  private static final int LEAD = 4;

  private static final int MOST_POSITIONS = 12;

  private EntryTrial() {}

  static boolean passes(ProgramPlayer player, Engine bare) {
    // An agent's listing names its board, and is beyond doubt.
    if (GeneratedFor.board(bare).isPresent()) {
      return true;
    }
    if (usesWhatIsGiven(player.convention().orElseThrow(), bare)) {
      return true;
    }
    Board board = Board.square(3);
    Engine loaded = player.loaded(board, Mark.X).engine();
    Protocol protocol = Protocol.of(player.convention().orElseThrow(), loaded, board, Mark.X);
    MoveReader reader = new MoveReader(board, protocol.entry());
    GoalProber prober = new GoalProber(loaded);
    Dice dice = new Dice(1);
    long lastFree = 0;
    int lead = 0;
    for (int asked = 0; asked < MOST_POSITIONS && Math.abs(lead) < LEAD; asked++) {
      // No cell is free twice in a row, so an answer that ignores the board cannot get ahead.
      Position position = positionWithout(lastFree, board, dice);
      lastFree = position.free();
      Optional<Solution> answer =
          prober.ask(
              engine -> engine.query(protocol.pose(engine, position.x(), position.o())),
              INFERENCES);
      lead += answer.isPresent() && isLegal(reader, answer.get(), position) ? 1 : -1;
    }
    return lead >= LEAD;
  }

  /** An entry that calls what only its convention provides is meant for it, however it plays. */
  private static boolean usesWhatIsGiven(Convention convention, Engine bare) {
    Set<String> given =
        switch (convention) {
          case PLANS -> Set.of("cell/3", "aligned/1", "line/1", "me/1", "opponent/1");
          case ROWS -> Set.of("get/4", "update/5");
          case LIST, FACTS -> Set.of();
        };
    if (given.isEmpty()) {
      return false;
    }
    CallGraph graph = Inspector.callGraph(bare);
    Set<Indicator> reached = graph.reachableFrom(convention.entry());
    return graph.calls().stream()
        .filter(call -> call.origin() == Definition.Origin.UNDEFINED)
        .filter(call -> call.caller().equals(convention.entry()) || reached.contains(call.caller()))
        .anyMatch(
            call ->
                given.contains(call.callee().toString())
                    && !graph.changed().contains(call.callee()));
  }

  /** Whether the program records the answers of {@code move/1} as o's, and never as x's. */
  static boolean isAssertedAsO(Engine bare) {
    Set<String> marks = new HashSet<>();
    for (CallSites.Site site :
        new CallSites(new ProgramOutline(bare)).outside(Convention.FACTS.entry())) {
      for (Goals.Goal goal : site.goals()) {
        if (goal.use() == Goals.Use.ASSERTED
            && arguments(goal.term()).equals(List.of(site.argument(0)))) {
          marks.add(indicator(goal.term()).name());
        }
      }
    }
    return marks.contains("o") && !marks.contains("x");
  }

  /** Whether {@code move/4} works with the atoms x and o, where its convention has 1 and 0. */
  static boolean namesXAndO(Engine bare) {
    ProgramOutline outline = new ProgramOutline(bare);
    return outline.reach(Convention.ROWS.entry()).stream()
        .flatMap(predicate -> outline.constants(predicate).stream())
        .toList()
        .containsAll(List.of(Term.atom("x"), Term.atom("o")));
  }

  private static Position positionWithout(long free, Board board, Dice dice) {
    Position position = Exam.randomPosition(board, FREE_CELLS, dice);
    while ((position.free() & free) != 0 || Long.bitCount(position.free()) != FREE_CELLS) {
      position = Exam.randomPosition(board, FREE_CELLS, dice);
    }
    return position;
  }

  private static boolean isLegal(MoveReader reader, Solution answer, Position position) {
    try {
      return position.isFree(reader.cell(answer, position.x() | position.o()));
    } catch (MoveFailure illegal) {
      return false;
    }
  }

  /**
   * Whether an entry understands the board just as its convention shows it, and answers with
   * numbers. If it still failed its trial, it is that convention's entry with a bug.
   */
  static boolean isShownTheBoardAsBy(Convention convention, Wiring wiring) {
    CallForm form = wiring.form();
    boolean boardFirst = form.args().get(0).equals(CallForm.BOARD);
    Term empty = form.symbols().empty();
    return wiring.reading().places() != null
        && switch (convention) {
          case LIST ->
              boardFirst
                  && form.layout()
                      .equals(new BoardLayout.Grid(BoardLayout.Grid.LIST, BoardLayout.Grid.FLAT))
                  && empty.equals(Term.atom("e"))
                  && form.symbols().has(Term.atom("x"));
          case ROWS ->
              boardFirst
                  && form.layout()
                      .equals(new BoardLayout.Grid(BoardLayout.Grid.LIST, BoardLayout.Grid.LIST))
                  && empty.equals(Term.atom("-"))
                  && (form.symbols().has(Term.integer(1))
                      || form.shape().cells().stream()
                          .noneMatch(cell -> cell.constants().contains(form.symbols().mine())));
          case FACTS ->
              form.shape().stores().stream()
                  .anyMatch(store -> store.name().toString().equals("x/1"));
          case PLANS ->
              form.shape().stores().stream()
                  .anyMatch(store -> store.name().toString().equals("cell/3"));
        };
  }
}
