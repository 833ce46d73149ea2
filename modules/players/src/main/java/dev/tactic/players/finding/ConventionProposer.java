package dev.tactic.players.finding;

import dev.tactic.game.Board;
import dev.tactic.game.Mark;
import dev.tactic.players.Convention;
import dev.tactic.players.finding.exam.Exam;
import dev.tactic.players.finding.predicates.PredicateProposer;
import dev.tactic.players.finding.proposals.PresetEntries;
import dev.tactic.players.finding.proposals.Proposal;
import dev.tactic.players.finding.proposals.Proposer;
import dev.tactic.players.model.ProgramModel;
import dev.tactic.players.model.Words;
import dev.tactic.players.seats.Beliefs;
import dev.tactic.players.seats.Call;
import dev.tactic.players.seats.LoadedProgram;
import dev.tactic.players.seats.Preset;
import dev.tactic.players.spelling.Symbols;
import dev.tactic.prolog.Indicator;
import dev.tactic.prolog.Term;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * Proposes the preset entry of a convention whose predicate the program, or its adapter, defines.
 */
final class ConventionProposer extends Proposer {
  private static final Board USUAL_BOARD = Board.square(3);

  private final PredicateProposer predicates;
  private final PresetEntries presets;
  private final List<Convention> defined;

  ConventionProposer(LoadedProgram bare, PredicateProposer predicates) {
    super(bare);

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
      if (isNamed() || (passes(convention) && !wantsAnotherBoard(convention))) {
        return proposal(Proposal.Standing.PLAYS, convention, board);
      }
    }
    return defined.isEmpty()
        ? new Proposal(Proposal.Standing.NONE, bare.diagnostics())
        : proposal(Proposal.Standing.IN_DOUBT, defined.get(0), board);
  }

  private Proposal proposal(Proposal.Standing standing, Convention convention, Board board) {
    Proposal proposal = presets.proposal(standing, convention, board);
    proposal.otherReading =
        () ->
            !isNamed() && board.equals(USUAL_BOARD) && playsBadly(convention)
                ? predicates.reading(convention, board)
                : Optional.empty();
    return proposal;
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

  /**
   * An entry may give legal moves and yet misread the board that its convention shows it, as by
   * having letters for pieces.
   */
  private boolean wantsAnotherBoard(Convention convention) {
    ProgramModel model = bare.model();
    List<Term> own =
        model.reach(convention.entry()).stream()
            .flatMap(predicate -> model.constants(predicate).stream())
            .toList();
    Symbols shown = Preset.of(convention).symbols();
    boolean hasOtherMarks =
        Words.MARKS.rows().stream()
            .anyMatch(
                marks ->
                    marks.get(0) instanceof Term.Atom
                        && own.containsAll(marks)
                        && !marks.stream().allMatch(shown::has));
    return hasOtherMarks
        && playsBadly(convention)
        && predicates.wantsAnotherBoard(convention, USUAL_BOARD);
  }

  private boolean playsBadly(Convention convention) {
    return !Preset.of(convention).holdsBeliefs()
        && !Exam.takesWinsAndBlocks(presets.call(convention, USUAL_BOARD, Mark.X));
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
