package dev.tactic.analysis.diagnosis;

import dev.tactic.analysis.Idea;
import dev.tactic.analysis.Mistake;
import dev.tactic.game.Cells;
import dev.tactic.game.Line;
import dev.tactic.game.Mark;
import dev.tactic.game.Position;
import dev.tactic.game.Value;
import dev.tactic.game.text.Numbers;
import dev.tactic.players.explain.Vocabulary;
import dev.tactic.prolog.Location;
import java.util.List;

/**
 * What a bad move overlooked, as far as the lines on the board tell. It needs no solver.
 *
 * @param lines those that the sentence is about
 */
public record Oversight(Idea idea, String sentence, List<Line> lines) {
  /** Assumes that the move gives up the position's value. */
  public static Oversight of(Mistake mistake, Vocabulary words) {
    Position before = mistake.position();
    Mark me = before.toMove();
    List<Line> wins = before.threats(me);
    if (!wins.isEmpty()) {
      String sentence =
          "It did not complete " + words.line(wins.get(0)) + ", which would have won.";
      return new Oversight(Idea.MISSED_WIN, sentence, wins.subList(0, 1));
    }
    Position after = before.play(mistake.cell());
    List<Line> open = after.threats(me.opponent());
    if (!open.isEmpty()) {
      boolean wasOpen = before.threats(me.opponent()).contains(open.get(0));
      String sentence =
          (wasOpen ? "It did not block " : "It played beneath the cell that completes ")
              + words.line(open.get(0))
              + ".";
      return new Oversight(Idea.MISSED_BLOCK, sentence, open.subList(0, 1));
    }
    return mistake.left() == Value.LOSS ? deeper(after, words) : missedForcedWin(mistake, words);
  }

  private static Oversight deeper(Position after, Vocabulary words) {
    Mark them = after.toMove();
    long answers = after.winningMoves(them.opponent());
    for (int reply : Cells.list(answers == 0 ? after.moves() : answers)) {
      Position forked = after.play(reply);
      if (Long.bitCount(forked.winningMoves(them)) < 2) {
        continue;
      }
      List<Line> lines = forked.threats(them);
      String where = words.place(reply);
      if (answers == 0) {
        String deed = "It let " + words.side(them) + " make a fork at " + where + ", with ";
        return new Oversight(Idea.ALLOWED_FORK, deed + twoThreats(lines, words), lines);
      }
      String deed = "Its threat forced " + words.side(them) + " to " + where + ", which made ";
      return new Oversight(Idea.FORCED_INTO_FORK, deed + twoThreats(lines, words), lines);
    }
    String sentence = "It let " + words.side(them) + " force a win over the next few moves.";
    return new Oversight(Idea.ALLOWED_FORCED_WIN, sentence, List.of());
  }

  /** A move that only draws, where no line could be completed at once. */
  private static Oversight missedForcedWin(Mistake mistake, Vocabulary words) {
    Mark me = mistake.position().toMove();
    for (int cell : mistake.better()) {
      Position forked = mistake.position().play(cell);
      if (Long.bitCount(forked.winningMoves(me)) >= 2) {
        List<Line> lines = forked.threats(me);
        String deed = "It passed over a fork at " + words.place(cell) + ", with ";
        return new Oversight(Idea.MISSED_WIN, deed + twoThreats(lines, words), lines);
      }
    }
    return new Oversight(Idea.MISSED_WIN, "It passed over a way to force a win.", List.of());
  }

  /** How a lost game ended, for when no one move of the loser is known to be at fault. */
  public static Oversight ofEnding(List<Integer> game, Vocabulary words) {
    Position last = Position.after(words.board(), game.subList(0, game.size() - 2));
    Mark them = last.toMove().opponent();
    List<Line> lines = last.threats(them);
    if (lines.isEmpty()) {
      List<Line> opened = last.play(game.get(game.size() - 2)).threats(them).subList(0, 1);
      return new Oversight(
          Idea.MISSED_BLOCK,
          "In the end it played beneath the cell that completes " + words.line(opened.get(0)) + ".",
          opened);
    } else if (Long.bitCount(last.winningMoves(them)) < 2) {
      String sentence = "In the end it did not block " + words.line(lines.get(0)) + ".";
      return new Oversight(Idea.MISSED_BLOCK, sentence, lines.subList(0, 1));
    }
    String deed = "By ply " + last.plies() + ", " + words.side(them) + " had ";
    return new Oversight(Idea.ALLOWED_FORCED_WIN, deed + twoThreats(lines, words), lines);
  }

  public Oversight followedBy(Oversight ending) {
    return new Oversight(idea, sentence + " " + ending.sentence, ending.lines);
  }

  private static String twoThreats(List<Line> lines, Vocabulary words) {
    String count = lines.size() == 2 ? "two" : Integer.toString(lines.size());
    List<String> names = lines.stream().map(words::line).toList();
    return count + " threats: " + Numbers.listed(names, "and") + ".";
  }

  /** The move in a sentence, as in "At ply 4 it plays 3 by ...". */
  public static String describe(Mistake mistake, Vocabulary words) {
    Location source = mistake.source();
    return ("At ply " + mistake.ply() + " it plays " + words.place(mistake.cell()))
        + (" by \"" + mistake.why() + "\"")
        + (source == null ? "" : " (" + source.fileAndLine() + ")")
        + (", which turns a " + mistake.had() + " into a " + mistake.left() + ". ")
        + (words.anyOf(mistake.better()) + " would have ")
        + (mistake.had() == Value.WIN ? "won." : "held.");
  }
}
