package dev.tactic.views.text;

import dev.tactic.analysis.Verdict;
import dev.tactic.game.Board;
import dev.tactic.game.Position;
import dev.tactic.players.Clue;
import dev.tactic.players.Decision;
import dev.tactic.players.Explanation;
import dev.tactic.players.MoveFailure;
import dev.tactic.players.WhyNot;
import dev.tactic.prolog.Location;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A move and its grounds, for a person. */
public final class MoveText {
  private MoveText() {}

  public static List<StyledLine> of(
      Position position,
      Decision decision,
      @Nullable Explanation explanation,
      @Nullable WhyNot whyNot) {
    List<StyledLine> lines = new ArrayList<>();
    lines.add(
        StyledLine.of(position + ": ").add(announcement(position, decision.cell(), decision)));
    if (explanation != null) {
      lines.addAll(grounds(position, explanation));
    }
    if (whyNot != null) {
      lines.add(new StyledLine());
      lines.addAll(whyNot(whyNot));
    }
    return lines;
  }

  /** As in {@code o plays 5 (row 2, column 2): Taking the centre}. A person gives no reason. */
  public static StyledLine announcement(Position before, int cell, @Nullable Decision decision) {
    Board board = before.board();
    return StyledLine.of(
            Style.STRONG,
            before.toMove() + " plays " + (board.gravity() ? board.moveName(cell) : "" + cell))
        .add(
            " (row "
                + board.row(cell)
                + (board.gravity() ? ", cell " + cell : ", column " + board.col(cell))
                + ")")
        .add(decision == null ? "" : ": " + PlainText.line(decision.why()));
  }

  /** The board with the cells that mattered, and the proof. */
  public static List<StyledLine> grounds(Position before, Explanation explanation) {
    int cell = explanation.decision().cell();
    List<StyledLine> lines = new ArrayList<>(List.of(new StyledLine()));
    for (StyledLine row :
        new BoardDrawing(before.play(cell))
            .move(cell, Style.GOOD)
            .point(explanation.cells())
            .rows()) {
      lines.add(StyledLine.of("  ").add(row));
    }
    lines.get(1).add(Style.FAINT, "    [ ] the move");
    if (!explanation.cells().isEmpty() && !explanation.cells().equals(List.of(cell))) {
      lines.get(2).add(Style.FAINT, "    ( ) a cell that mattered");
    }
    for (Explanation.Step root : explanation.proof()) {
      lines.add(new StyledLine());
      addStep(lines, root, "  ", "  ");
    }
    return lines;
  }

  public static String failure(MoveFailure failure) {
    return verdict(failure) + ": " + failure.getMessage();
  }

  public static Verdict verdict(MoveFailure failure) {
    return switch (failure.kind()) {
      case ILLEGAL_MOVE -> Verdict.ILLEGAL_MOVE;
      case NO_MOVE -> Verdict.NO_MOVE;
      case ERROR -> Verdict.ERROR;
      default -> Verdict.UNDECIDED;
    };
  }

  private static void addStep(
      List<StyledLine> lines, Explanation.Step step, String branch, String stem) {
    lines.add(
        StyledLine.of(Style.FAINT, branch).add(step.goal()).add(Style.FAINT, place(step.source())));
    List<Explanation.Step> children = step.children();
    for (int i = 0; i < children.size(); i++) {
      boolean last = i == children.size() - 1 && !step.shortened();
      addStep(lines, children.get(i), stem + (last ? "└ " : "├ "), stem + (last ? "  " : "│ "));
    }
    if (step.shortened()) {
      lines.add(
          StyledLine.of(
              Style.FAINT, stem + "└ ... cut here: the proof is too large to show whole"));
    }
  }

  /** The answer, the nearest misses with the goals that fail in each, and a search's scores. */
  public static List<StyledLine> whyNot(WhyNot whyNot) {
    List<StyledLine> lines = new ArrayList<>();
    lines.add(StyledLine.of(Style.STRONG, "Why not " + whyNot.cell() + "? ").add(whyNot.summary()));
    for (WhyNot.Candidate candidate : whyNot.nearest()) {
      lines.add(
          StyledLine.of("  " + candidate.name() + ": ")
              .add(candidate.allows() ? Style.GOOD : Style.PLAIN, candidate.finding())
              .add(Style.FAINT, place(candidate.source())));
      candidate.clues().forEach(clue -> lines.add(clue("    └ ", clue)));
    }
    int others = whyNot.candidates().size() - whyNot.nearest().size();
    if (others > 0) {
      lines.add(StyledLine.of(Style.FAINT, "  and " + others + " more"));
    }
    lines.addAll(scores(whyNot.scores()));
    return lines;
  }

  public static StyledLine clue(String opening, Clue clue) {
    return StyledLine.of(Style.FAINT, opening)
        .add(clue.text())
        .add(Style.FAINT, place(clue.source()));
  }

  /** A table of what a search made of each cell. */
  static List<StyledLine> scores(List<WhyNot.Score> scores) {
    List<StyledLine> lines = new ArrayList<>();
    if (!scores.isEmpty()) {
      lines.add(StyledLine.of(Style.STRONG, "  cell  its score  true value"));
    }
    for (WhyNot.Score score : scores) {
      lines.add(
          StyledLine.of("  " + score.cell())
              .padTo(8)
              .add(score.score() + " ")
              .padTo(19)
              .add(score.value() == null ? "unknown" : score.value().toString()));
    }
    return lines;
  }

  private static String place(@Nullable Location source) {
    return source == null ? "" : "  % " + source.fileAndLine();
  }
}
