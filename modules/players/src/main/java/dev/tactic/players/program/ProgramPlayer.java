package dev.tactic.players.program;

import dev.tactic.game.Board;
import dev.tactic.game.Mark;
import dev.tactic.players.Convention;
import dev.tactic.players.Player;
import dev.tactic.players.PlayerEntry;
import dev.tactic.players.Program;
import dev.tactic.players.Seat;
import dev.tactic.players.SeededHost;
import dev.tactic.players.conventions.GeneratedFor;
import dev.tactic.players.conventions.PlansProtocol;
import dev.tactic.players.conventions.Protocol;
import dev.tactic.players.conventions.SeatSetup;
import dev.tactic.players.library.BundledFiles;
import dev.tactic.players.library.TacticLibrary;
import dev.tactic.prolog.Diagnostic;
import dev.tactic.prolog.Engine;
import dev.tactic.prolog.Host;
import dev.tactic.prolog.Indicator;
import dev.tactic.prolog.Location;
import dev.tactic.prolog.Rule;
import dev.tactic.prolog.Source;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;

/**
 * A Prolog program as a player. It is loaded once (once for each board and mark, where directives
 * can see those) and every seat starts from a copy, unless loading itself involves chance.
 */
public final class ProgramPlayer implements Player {
  private final String name;
  private final Program program;
  private final Convention convention;
  private final boolean usesHomeworkKit;
  private final Function<Board, Optional<Player>> ownGame;
  private final Map<String, LoadedProgram> loads = new HashMap<>();

  /** Of the one load that all seats share, in any convention but {@code plans}. */
  private final SpareEngines spares = new SpareEngines();

  private ProgramPlayer(
      String name,
      Program program,
      Convention convention,
      boolean usesHomeworkKit,
      Function<Board, Optional<Player>> ownGame) {
    this.name = name;
    this.program = program;
    this.convention = convention;
    this.usesHomeworkKit = usesHomeworkKit;
    this.ownGame = ownGame;
  }

  /** A program that is known to follow the convention. It is loaded when first needed. */
  public static Player trusted(String name, Program program, Convention convention) {
    return new ProgramPlayer(
        name, program, convention, convention == Convention.ROWS, board -> Optional.empty());
  }

  /**
   * A program that is asked by this convention.
   *
   * @param bare the program, loaded with nothing provided
   * @param ownGame gives {@link #ownGame}
   */
  public static ProgramPlayer of(
      Program program,
      LoadedProgram bare,
      Convention convention,
      Function<Board, Optional<Player>> ownGame) {
    // An adapter may stand between us and a move/4 that relies on get/4.
    boolean usesKit =
        convention != Convention.PLANS && bare.conventions().contains(Convention.ROWS);
    ProgramPlayer player =
        new ProgramPlayer(program.source().name(), program, convention, usesKit, ownGame);
    if (convention == Convention.LIST && !usesKit) {
      player.loads.put("", bare);
    }
    return player;
  }

  /** An engine with {@code library(tactic)}. */
  public static Engine newEngine(Host host) {
    Engine engine = Engine.create(host);
    TacticLibrary.install(engine);
    return engine;
  }

  public Program program() {
    return program;
  }

  @Override
  public String name() {
    return name;
  }

  @Override
  public synchronized Seat seat(Board board, Mark mark, Host host) {
    LoadedProgram loaded = loaded(board, mark);
    boolean shared = !loaded.byChance();
    if (!shared) {
      loaded = LoadedProgram.of(program, defaults(board, mark), host);
    }
    loaded.caveats().forEach(host::caveat);
    Protocol protocol = Protocol.of(convention, loaded.engine(), board, mark);
    SeatSetup seating = new SeatSetup(program, board, mark, protocol, loaded.limitReached());
    return convention == Convention.PLANS
        ? new PlanSeat(seating, loaded.engine(), host)
        : new ProgramSeat(seating, loaded.engine(), shared ? spares : new SpareEngines(), host);
  }

  @Override
  public synchronized List<Diagnostic> diagnostics(Board board) {
    LoadedProgram first = loaded(board, Mark.X);
    if (convention != Convention.PLANS) {
      return first.diagnostics();
    }
    List<Diagnostic> all = new ArrayList<>(first.diagnostics());
    for (Diagnostic diagnostic : loaded(board, Mark.O).diagnostics()) {
      if (!all.contains(diagnostic)) {
        all.add(diagnostic);
      }
    }
    all.addAll(PlansProtocol.warnings(first.engine()));
    return List.copyOf(all);
  }

  /** The program as it stands before a game in this seat. */
  public synchronized LoadedProgram loaded(Board board, Mark mark) {
    String key = convention == Convention.PLANS ? board + " " + mark : "";
    LoadedProgram loaded = loads.get(key);
    if (loaded == null) {
      loaded = LoadedProgram.of(program, defaults(board, mark), new SeededHost(0));
      if (convention == Convention.PLANS) {
        GeneratedFor.check(loaded.engine(), board, name);
      }
      loads.put(key, loaded);
    }
    return loaded;
  }

  /** The predicates that are there unless the program defines them. */
  public List<Source> defaults(Board board, Mark mark) {
    List<Source> defaults = new ArrayList<>();
    if (usesHomeworkKit) {
      defaults.add(BundledFiles.homeworkKit());
    }
    if (convention == Convention.PLANS) {
      defaults.add(PlansProtocol.source(board, mark));
    } else if (convention == Convention.FACTS) {
      defaults.add(Source.of("facts", ":- dynamic x/1, o/1.\n"));
    }
    return defaults;
  }

  @Override
  public Optional<Source> source(Board board) {
    return Optional.of(program.source());
  }

  @Override
  public Optional<Convention> convention() {
    return Optional.of(convention);
  }

  @Override
  public Optional<PlayerEntry> entry(Board board) {
    Engine engine = loaded(board, Mark.X).engine();
    Indicator entry = Protocol.of(convention, engine, board, Mark.X).entry();
    List<Rule> rules = engine.definition(entry).rules();
    Location at = rules.isEmpty() ? null : rules.get(0).location();
    if (at != null && program.adapters().stream().anyMatch(file -> file.name().equals(at.file()))) {
      String description = "Played through " + entry + " of the adapter " + at.file() + ".";
      return Optional.of(new PlayerEntry(PlayerEntry.Kind.ADAPTER, entry.toString(), description));
    }
    String description = "Played through " + entry + ", by the " + convention + " convention.";
    return Optional.of(new PlayerEntry(PlayerEntry.Kind.CONVENTION, entry.toString(), description));
  }

  @Override
  public Optional<Player> ownGame(Board board) {
    return ownGame.apply(board);
  }
}
