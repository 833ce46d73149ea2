package dev.tactic.players.finding;

import dev.tactic.game.Board;
import dev.tactic.game.Mark;
import dev.tactic.players.Convention;
import dev.tactic.players.MoveFailure;
import dev.tactic.players.NoPlayer;
import dev.tactic.players.Player;
import dev.tactic.players.PlayerEntry;
import dev.tactic.players.Program;
import dev.tactic.players.Seat;
import dev.tactic.players.explain.ExplainedSeat;
import dev.tactic.players.finding.proposals.PresetEntries;
import dev.tactic.players.finding.proposals.Proposal;
import dev.tactic.players.finding.proposals.Proposer;
import dev.tactic.players.seats.Entry;
import dev.tactic.prolog.Diagnostic;
import dev.tactic.prolog.Host;
import dev.tactic.prolog.Source;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * A Prolog program as a player. On each board it is asked through the entries of one {@link
 * Proposal}.
 */
public final class ProgramPlayer implements Player {

  private final String name;
  private final Program program;
  private final @Nullable Convention convention;
  private final Function<Board, Proposal> choice;
  private final Map<Board, Proposal> chosen = new HashMap<>();
  private Supplier<Optional<Board>> ownBoard = Optional::empty;

  private ProgramPlayer(
      String name,
      Program program,
      @Nullable Convention convention,
      Function<Board, Proposal> choice) {
    this.name = name;
    this.program = program;
    this.convention = convention;

    this.choice = choice;
  }

  /** A program that is known to follow the convention. It is loaded when first needed. */
  public static ProgramPlayer trusted(String name, Program program, Convention convention) {
    PresetEntries presets = new PresetEntries(program);
    return new ProgramPlayer(
        name,
        program,
        convention,
        board -> presets.proposal(Proposal.Standing.PLAYS, convention, board));
  }

  /**
   * A program that is played in the way that one proposer offers, whatever the policy would choose.
   */
  public static ProgramPlayer through(Program program, Proposer proposer) {
    return new ProgramPlayer(program.source().name(), program, null, proposer::propose);
  }

  /**
   * Finds the way into a program.
   *
   * @throws NoPlayer if it has none
   */
  public static ProgramPlayer find(Program program, Consumer<List<Diagnostic>> syntaxErrors) {
    Policy policy = new Policy(program);
    syntaxErrors.accept(
        policy.bare.diagnostics().stream().filter(Diagnostic::isSyntaxError).toList());

    Convention convention =
        policy.games.isNamed() ? null : policy.choose(policy.usualBoard()).convention;
    ProgramPlayer player =
        new ProgramPlayer(
            program.source().name(),
            program,
            convention,
            board -> {
              try {
                return policy.choose(board);
              } catch (NoPlayer none) {
                if (convention != null) {
                  throw none;
                }
                // It has a player, so on this board its seats are only undecided.
                return policy.predicates.propose(board);
              }
            });
    Board usual = policy.usualBoard();
    player.ownBoard =
        () -> Optional.ofNullable(usual.gravity() ? usual : player.proposal(usual).ownBoard);
    return player;
  }

  /** The way in that was chosen on a board. */
  public synchronized Proposal proposal(Board board) {
    return chosen.computeIfAbsent(board, choice);
  }

  /**
   * How it is asked in a seat.
   *
   * @throws MoveFailure if that is not clear
   */
  public Entry entry(Board board, Mark mark) {
    Proposal proposal = proposal(board);
    Entry entry = proposal.entries.get(mark);
    MoveFailure doubt = proposal.doubts.get(mark);
    if (entry == null || doubt != null) {
      throw doubt != null
          ? doubt
          : MoveFailure.unclear("its own game never lets it play " + mark.order() + " on " + board);
    }
    return entry;
  }

  @Override
  public String name() {
    return name;
  }

  @Override
  public synchronized Seat seat(Board board, Mark mark, Host host) {
    return ExplainedSeat.of(entry(board, mark).sit(host));
  }

  @Override
  public boolean offers(Board board, Mark mark) {
    return proposal(board).offers(mark);
  }

  @Override
  public List<Diagnostic> diagnostics(Board board) {
    return proposal(board).diagnostics;
  }

  @Override
  public Optional<Source> source(Board board) {
    return Optional.of(program.source());
  }

  @Override
  public Optional<Convention> convention() {
    return Optional.ofNullable(convention);
  }

  @Override
  public Optional<PlayerEntry> entry(Board board) {
    return Optional.ofNullable(proposal(board).description);
  }

  @Override
  public Optional<Board> ownBoard() {
    return ownBoard.get();
  }
}
