package dev.tactic.app.command;

import dev.tactic.app.terminal.Console;
import dev.tactic.app.terminal.ExitStatus;
import dev.tactic.app.terminal.ProgressLine;
import dev.tactic.game.Board;
import dev.tactic.game.Position;
import dev.tactic.game.Solver;
import dev.tactic.game.text.Numbers;
import dev.tactic.views.json.JsonObject;
import dev.tactic.views.text.BoardDrawing;
import dev.tactic.views.text.Style;
import dev.tactic.views.text.StyledLine;
import dev.tactic.views.text.Wording;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code tactic solve}. */
@Command(
    name = "solve",
    description = "Find a position's exact value, and the cells that keep it.",
    footer = {
      "",
      "Examples:",
      "  tactic solve x../.../...",
      "  tactic solve --size 5 --value-only",
      "  tactic solve - --json < positions.txt"
    })
public final class SolveCommand implements Callable<Integer>, Positions.Task {
  /** Some twenty seconds. The openings of Connect Four would take many minutes. */
  private static final long MOST_NODES_WITH_GRAVITY = 100_000_000;

  @Parameters(
      paramLabel = "POSITION",
      description =
          "Such as x.o/.x./..., or - for one a line from standard input. Default: the empty board.")
  private List<String> positions = new ArrayList<>();

  @Mixin private BoardOptions board = new BoardOptions();

  @Option(names = "--value-only", description = "Leave out the best cells, which is faster.")
  private boolean valueOnly;

  @Option(names = "--json", description = "Print one JSON object a position.")
  private boolean json;

  private final Console console;
  private final ProgressLine progress;
  private String task = "";
  private @Nullable Board solverBoard;
  private @Nullable Solver solver;

  public SolveCommand(Console console) {
    this.console = console;
    progress = new ProgressLine(console);
  }

  @Override
  public Integer call() {
    return positions.isEmpty()
        ? answer(Position.empty(board.board()))
        : Positions.answerEach(positions, board, console, this);
  }

  @Override
  public int answer(Position position) {
    if (solver == null || !position.board().equals(solverBoard)) {
      solverBoard = position.board();
      solver = new Solver(solverBoard, this::showProgress);
    }
    task = "Solving " + position;
    console.status(task + " (Ctrl-C stops)");
    long budget = position.board().gravity() ? MOST_NODES_WITH_GRAVITY : Long.MAX_VALUE;
    Solver.Answer answer =
        valueOnly
            ? valueAlone(solver, position, budget)
            : solver.solveWithin(position, budget).orElse(null);
    if (answer == null) {
      if (json) {
        console.printJson(
            new JsonObject()
                .put("position", position)
                .put("value", "unknown")
                .put("nodes", solver.nodes()));
      } else {
        console.println(
            position
                + ": unknown, as it takes more than "
                + Numbers.counted(budget, "node")
                + ". Ask again when more cells are taken.");
      }
      return ExitStatus.UNDECIDED;
    } else if (json) {
      JsonObject result = new JsonObject().put("position", position).put("value", answer.value());
      if (!valueOnly) {
        result.put("best", answer.best());
      }
      console.printJson(result.put("nodes", answer.nodes()));
    } else {
      draw(position, answer);
    }
    return ExitStatus.SUCCESS;
  }

  private static Solver.@Nullable Answer valueAlone(Solver solver, Position position, long budget) {
    return solver
        .valueWithin(position, budget)
        .map(value -> new Solver.Answer(value, List.of(), solver.nodes()))
        .orElse(null);
  }

  /** The solver calls this to ask whether it is cancelled, which it never is. */
  private boolean showProgress() {
    long nodes = solver == null ? 0 : solver.nodes();
    progress.update(() -> task + ": " + Numbers.counted(nodes, "node") + " (Ctrl-C stops)");
    return false;
  }

  private void draw(Position position, Solver.Answer answer) {
    console.println(
        StyledLine.of(position + ": ")
            .add(Style.STRONG, answer.value() + " for " + position.toMove() + ", who is to move")
            .add(Style.FAINT, " (" + Numbers.counted(answer.nodes(), "node") + ")"));
    if (!valueOnly) {
      for (StyledLine row : new BoardDrawing(position).suggest(answer.best()).rows()) {
        console.println(StyledLine.of("  ").add(row));
      }
      console.println(
          "Best "
              + position.board().choiceWord()
              + "s: "
              + Wording.moves(
                  position.board(),
                  answer.best().stream()
                      .sorted(Comparator.comparing(position.board()::choice))
                      .toList()));
    }
  }
}
