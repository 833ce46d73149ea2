package dev.tactic.analysis.certificate;

import dev.tactic.game.Board;
import dev.tactic.game.Mark;
import dev.tactic.players.Convention;
import dev.tactic.players.Player;
import dev.tactic.players.Program;
import dev.tactic.players.conventions.Protocol;
import dev.tactic.players.conventions.RowsProtocol;
import dev.tactic.players.discovery.DiscoveredPlayer;
import dev.tactic.players.library.BundledFiles;
import dev.tactic.players.program.ProgramPlayer;
import dev.tactic.prolog.Definition;
import dev.tactic.prolog.Engine;
import dev.tactic.prolog.Indicator;
import dev.tactic.prolog.Source;
import dev.tactic.prolog.Term;
import dev.tactic.prolog.calls.CallGraph;
import dev.tactic.prolog.inspection.Inspector;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/** A player as SWI-Prolog must load it and ask it. */
final class CertifiedProgram {
  /** The predicates of library(tactic) that are written in Java. */
  private static final Set<String> IN_JAVA =
      Set.of("winning_chain", "safe_cell", "cell_weight", "heaviest_cell", "heaviest_safe_cell");

  /** The others. */
  private static final Set<String> CONVERSIONS =
      Set.of(
          "board_symbols",
          "board_sides",
          "board_numbered",
          "board_rows",
          "board_facts",
          "cell_number",
          "changed_cell");

  final ProgramPlayer player;
  private final Board board;
  private final Protocol protocol;
  private final boolean usesConversions;

  /**
   * Finds the program behind a player.
   *
   * @throws NoCertificate if it has none that SWI-Prolog can run
   */
  CertifiedProgram(Player verified, Board board) {
    this.board = board;
    player =
        programOf(verified, board)
            .orElseThrow(() -> new NoCertificate(verified.name() + " is not a Prolog program"));
    Engine engine = player.loaded(board, Mark.X).engine();
    protocol = Protocol.of(player.convention().orElseThrow(), engine, board, Mark.X);
    CallGraph graph = Inspector.callGraph(engine);
    Set<Indicator> reached = graph.reachableFrom(protocol.entry());
    boolean converts = false;
    for (CallGraph.Call call : graph.calls()) {
      String name = call.origin() == Definition.Origin.LIBRARY ? call.callee().name() : "";
      converts |= CONVERSIONS.contains(name);
      if (IN_JAVA.contains(name) && reached.contains(call.caller())) {
        throw new NoCertificate(
            "the program calls " + call.callee() + " of library(tactic), which is written in Java");
      }
    }
    usesConversions = converts;
  }

  private static Optional<ProgramPlayer> programOf(Player verified, Board board) {
    if (verified instanceof ProgramPlayer program) {
      return Optional.of(program);
    } else if (verified instanceof DiscoveredPlayer found) {
      return found.throughAdapter(board);
    } else if (verified.convention().orElse(null) != Convention.PLANS) {
      return Optional.empty();
    }
    // An agent plays by its listing.
    return verified
        .source(board)
        .map(
            listing ->
                (ProgramPlayer)
                    ProgramPlayer.trusted(verified.name(), Program.of(listing), Convention.PLANS));
  }

  /** How the checker is to ask for a move. */
  Term convention() {
    // Each has a clause of ask/4 in checker.pl.
    return switch (protocol.convention()) {
      case ROWS ->
          Term.of("rows", Term.atom(Boolean.toString(((RowsProtocol) protocol).keepsBoard())));
      case LIST -> Term.of("list", Term.atom(protocol.entry().name()));
      case PLANS, FACTS -> Term.atom(protocol.convention().toString());
    };
  }

  /**
   * All that is to be loaded for a seat, in order. What Tactic gives comes first, and gives way.
   */
  List<Source> sources(Mark mark) {
    List<Source> sources = new ArrayList<>();
    if (usesConversions) {
      sources.add(forSwiProlog("library(tactic)", BundledFiles.source("tactic.pl")));
    }
    for (Source given : player.defaults(board, mark)) {
      boolean bySeat = protocol.convention() == Convention.PLANS;
      sources.add(forSwiProlog(given.name() + (bySeat ? " of " + mark : ""), given));
    }
    Program program = player.program();
    sources.addAll(program.starters());
    sources.add(program.source());
    sources.addAll(program.adapters());
    return sources;
  }

  /**
   * One of Tactic's own files, without comments, and without its directives for Tactic's engine.
   */
  private static Source forSwiProlog(String name, Source own) {
    return Source.of(
        name,
        own.text()
            .lines()
            .filter(line -> !line.isBlank() && !line.startsWith("%") && !line.startsWith(":- '$"))
            .collect(Collectors.joining("\n")));
  }
}
