package dev.tactic.players.finding;

import dev.tactic.game.Board;
import dev.tactic.players.NoPlayer;
import dev.tactic.players.PlayerEntry;
import dev.tactic.players.Program;
import dev.tactic.players.finding.predicates.PredicateProposer;
import dev.tactic.players.finding.proposals.Proposal;
import dev.tactic.prolog.Diagnostic;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * How a program would be played, and the same as an adapter to edit.
 *
 * @param entry null where no way in was settled on
 * @param summary the entry's description, or why there is none
 * @param others the other candidates, one line each
 * @param adapter null for a program that needs none
 */
public record Adaptation(
    @Nullable PlayerEntry entry,
    String summary,
    List<String> others,
    @Nullable String adapter,
    List<Diagnostic> diagnostics) {

  public static Adaptation of(Program program, Board board) {
    Policy policy = new Policy(program);
    try {
      Proposal chosen = policy.choose(board);
      List<String> others = new ArrayList<>(chosen.others);
      if (chosen.byPosition != null && chosen.byPosition.description != null) {
        others.add(chosen.byPosition.description.description());
      }
      PlayerEntry entry =
          chosen.entries.isEmpty() && chosen.forTwo == null ? null : chosen.description;
      String summary =
          entry != null
              ? entry.description()
              : "It is not clear how to play it: "
                  + chosen.doubt().replace(PredicateProposer.ADVICE, "")
                  + ".";
      return new Adaptation(entry, summary, others, chosen.adapter, chosen.diagnostics);
    } catch (NoPlayer none) {
      return new Adaptation(
          null,
          none.getMessage(),
          List.of(),
          policy.predicates.propose(board).adapter,
          none.diagnostics());
    }
  }
}
