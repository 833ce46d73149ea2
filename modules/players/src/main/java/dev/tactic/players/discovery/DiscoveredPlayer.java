package dev.tactic.players.discovery;

import dev.tactic.game.Board;
import dev.tactic.game.Mark;
import dev.tactic.players.MoveFailure;
import dev.tactic.players.Player;
import dev.tactic.players.PlayerEntry;
import dev.tactic.players.Program;
import dev.tactic.players.Seat;
import dev.tactic.players.SeededHost;
import dev.tactic.players.keyboard.OwnGame;
import dev.tactic.players.program.LoadedProgram;
import dev.tactic.players.program.ProgramPlayer;
import dev.tactic.prolog.Diagnostic;
import dev.tactic.prolog.Host;
import dev.tactic.prolog.Indicator;
import dev.tactic.prolog.Source;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * A program that follows no convention. On each board it is played through its own game if that can
 * be learnt, and else through the adapter that is written for the predicate that was found.
 */
public final class DiscoveredPlayer implements Player {
  /** The name of the adapter that is written for a found predicate. */
  private static final String ADAPTER = "(found adapter)";

  private final Program program;
  private final LoadedProgram bare;
  private final OwnGame game;
  private final Map<Board, SearchOutcome> findings = new HashMap<>();
  private final Map<Board, ProgramPlayer> adapted = new HashMap<>();

  DiscoveredPlayer(Program program, LoadedProgram bare, OwnGame game) {
    this.program = program;
    this.bare = bare;
    this.game = game;
  }

  boolean hasCandidate(Board board) {
    return game.isFound(board) || !finding(board).candidates().isEmpty();
  }

  synchronized SearchOutcome finding(Board board) {
    return findings.computeIfAbsent(board, this::search);
  }

  private SearchOutcome search(Board board) {
    SearchOutcome found = PredicateFinder.find(program, bare, board);
    if (!found.isDecided() || !OwnGame.mayExist(program, bare) || !game.isForTwo(board)) {
      return found;
    }
    // A game that calls a player is not meant for two people: it may have lost the player's move.
    ProgramOutline outline = new ProgramOutline(bare.engine());
    Indicator player = found.candidates().get(0).predicate();
    String doubt = player + " gives moves, but the game that calls it was not seen to make them";
    return outline.above(player).stream().anyMatch(outline::isFrontEnd)
        ? new SearchOutcome(found.candidates(), doubt, found.outermost())
        : found;
  }

  /** Whether the search takes this very predicate for the player, in a spelling of its own. */
  boolean isPlayedThrough(Indicator predicate, Board board) {
    return finding(board).isDecided()
        && finding(board).candidates().get(0).predicate().equals(predicate);
  }

  OwnGame game() {
    return game;
  }

  /** Whether its game plays on this board, or is all there is to say something about. */
  boolean isPlayedByItsGame(Board board) {
    return game.isFound(board)
        || (finding(board).candidates().isEmpty()
            && OwnGame.mayExist(program, bare)
            && !game.isForTwo(board));
  }

  /** The program with its adapter, where it is played through a predicate on this board. */
  public synchronized Optional<ProgramPlayer> throughAdapter(Board board) {
    if (game.isFound(board) || !finding(board).isDecided()) {
      return Optional.empty();
    }
    return Optional.of(adapted.computeIfAbsent(board, this::adapt));
  }

  String adapterText(Board board) {
    return new AdapterText(name(), bare.engine()).of(finding(board));
  }

  private ProgramPlayer adapt(Board board) {
    Program whole = program.withAdapters(List.of(Source.of(ADAPTER, adapterText(board))));
    return PlayerFinder.named(whole, LoadedProgram.of(whole, List.of(), new SeededHost(0)));
  }

  @Override
  public String name() {
    return program.source().name();
  }

  @Override
  public Seat seat(Board board, Mark mark, Host host) {
    if (isPlayedByItsGame(board)) {
      return game.player().seat(board, mark, host);
    }
    SearchOutcome finding = finding(board);
    if (finding.isDecided() && finding.candidates().get(0).seats().containsKey(mark)) {
      return throughAdapter(board).orElseThrow().seat(board, mark, host);
    }
    String reason = "no predicate was found to play on " + board;
    if (finding.isDecided()) {
      reason =
          "no way was found to ask "
              + finding.candidates().get(0).predicate()
              + " for "
              + mark
              + "'s moves";
    } else if (finding.doubt() != null) {
      reason = finding.doubt();
    }
    String advice =
        ". To say which predicate plays, and how, edit the adapter that tactic adapt writes, and"
            + " give it to --adapter";
    return new UnclearSeat(new MoveFailure(MoveFailure.Kind.UNCLEAR, reason + advice, null));
  }

  @Override
  public Optional<PlayerEntry> entry(Board board) {
    if (isPlayedByItsGame(board)) {
      return game.player().entry(board);
    } else if (!finding(board).isDecided()) {
      return Optional.empty();
    }
    Candidate player = finding(board).candidates().get(0);
    String description = "Played through `" + player.predicate() + "`: " + player.describe() + ".";
    if (OwnGame.mayExist(program, bare) && !game.isForTwo(board)) {
      description += " Its own game was not played: " + game.whyNot(board) + ".";
    }
    return Optional.of(
        new PlayerEntry(PlayerEntry.Kind.PREDICATE, player.predicate().toString(), description));
  }

  @Override
  public boolean offers(Board board, Mark mark) {
    return !game.isFound(board) || game.player().offers(board, mark);
  }

  @Override
  public List<Diagnostic> diagnostics(Board board) {
    return game.isFound(board) ? game.player().diagnostics(board) : bare.diagnostics();
  }

  @Override
  public Optional<Source> source(Board board) {
    return Optional.of(program.source());
  }
}
