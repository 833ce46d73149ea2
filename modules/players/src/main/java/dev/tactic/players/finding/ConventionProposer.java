package dev.tactic.players.finding;

import dev.tactic.game.Board;
import dev.tactic.game.Mark;
import dev.tactic.players.Convention;
import dev.tactic.players.PlayerEntry;
import dev.tactic.players.finding.exam.Exam;
import dev.tactic.players.finding.games.GameProposer;
import dev.tactic.players.finding.proposals.PresetEntries;
import dev.tactic.players.finding.proposals.Proposal;
import dev.tactic.players.finding.proposals.Proposer;
import dev.tactic.players.model.CallSites;
import dev.tactic.players.model.Goals;
import dev.tactic.players.model.ProgramModel;
import dev.tactic.players.model.Words;
import dev.tactic.players.seats.Beliefs;
import dev.tactic.players.seats.Call;
import dev.tactic.players.seats.LoadedProgram;
import dev.tactic.players.seats.Preset;
import dev.tactic.prolog.Indicator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * Proposes the preset entry of a convention whose predicate the program, or its adapter, defines.
 */
final class ConventionProposer extends Proposer {
  private static final Board USUAL_BOARD = Board.square(3);

  private final GameProposer games;
  private final Proposer predicates;
  private final PresetEntries presets;
  private final List<Convention> defined;

  ConventionProposer(LoadedProgram bare, GameProposer games, Proposer predicates) {
    super(bare);
    this.games = games;
    this.predicates = predicates;
    presets = new PresetEntries(bare, Set.of());
    Convention named = bare.program().convention();
    defined =
        Preset.definedBy(bare).stream().filter(each -> named == null || each == named).toList();
  }

  /** Whether the user has said that this is the way in, by a convention's name or by an adapter. */
  boolean isNamed() {
    return bare.program().convention() != null || !bare.program().adapters().isEmpty();
  }

  @Override
  protected Proposal search(Board board) {
    for (Convention convention : defined) {
      if (isNamed() || (passes(convention) && !hasOtherMarks(convention))) {
        return presets.proposal(Proposal.Standing.PLAYS, convention, board);
      }
    }
    return defined.isEmpty()
        ? new Proposal(Proposal.Standing.NONE, bare.diagnostics())
        : presets.proposal(Proposal.Standing.IN_DOUBT, defined.get(0), board);
  }

  /** Whether the first entry that is defined acts as its convention says. */
  boolean passes() {
    return !defined.isEmpty() && passes(defined.get(0));
  }

  /**
   * An agent's listing names its board, and an entry that calls what only its convention provides
   * is meant for that, however it plays.
   */
  private boolean passes(Convention convention) {
    if (Beliefs.madeFor(bare.engine()).isPresent()) {
      return true;
    }
    ProgramModel model = bare.model();
    List<String> provided = Preset.of(convention).provided();
    return (!provided.isEmpty()
            && model.unknownCalls().stream()
                .anyMatch(
                    call ->
                        provided.contains(call.callee().toString())
                            && model.reach(convention.entry()).contains(call.caller())))
        || Exam.givesLegalMoves(presets.call(convention, USUAL_BOARD, Mark.X));
  }

  /** An entry may give legal moves and yet misread the marks that its convention shows it. */
  private boolean hasOtherMarks(Convention convention) {
    return switch (convention) {
      case LIST, PLANS -> false;
      case FACTS -> games.mayExist() && isAssertedAsO() && games.propose(USUAL_BOARD).plays();
      case ROWS -> {
        ProgramModel model = bare.model();
        boolean namesLetters =
            model.reach(convention.entry()).stream()
                .flatMap(predicate -> model.constants(predicate).stream())
                .toList()
                .containsAll(Words.MARKS.terms());
        PlayerEntry found = namesLetters ? predicates.propose(USUAL_BOARD).description : null;
        yield found != null && found.goal().equals(convention.entry().toString());
      }
    };
  }

  /** Whether the program records the answers of {@code move/1} as o's, and never as x's. */
  private boolean isAssertedAsO() {
    Set<String> marks = new HashSet<>();
    for (CallSites.Site site : bare.model().sites().outside(Convention.FACTS.entry())) {
      for (Goals.Goal goal : site.goals()) {
        if (goal.use() == Goals.Use.ASSERTED
            && goal.term().args().equals(List.of(site.argument(0)))) {
          marks.add(goal.term().indicator().name());
        }
      }
    }
    return marks.contains("o") && !marks.contains("x");
  }

  /**
   * Whether an entry that failed the exam has some other role, and must not be blamed: it is a part
   * of a game that could not be read, or the program gives it what a real entry would answer.
   */
  boolean isOnlyAHelper(boolean hasUnreadGame) {
    ProgramModel model = bare.model();
    Indicator name = defined.get(0).entry();
    boolean inAGame =
        (model.isFrontEnd(name) && model.isRecursive(name)) || model.isInAFrontEnd(name);
    boolean answers =
        model.sites().isOutput(name, name.arity() - 1)
            && (!Preset.of(defined.get(0)).roles().contains(Call.ROW)
                || model.sites().isOutput(name, name.arity() - 2));
    return (hasUnreadGame && inAGame) || (!model.sites().outside(name).isEmpty() && !answers);
  }
}
