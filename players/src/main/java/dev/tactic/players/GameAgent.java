package dev.tactic.players;

import dev.tactic.game.Board;
import dev.tactic.game.Mark;
import dev.tactic.players.agents.AgentActor;
import dev.tactic.players.agents.PlayingAgent;
import dev.tactic.players.program.ProgramPlayer;
import dev.tactic.prolog.Diagnostic;
import dev.tactic.prolog.Host;
import dev.tactic.prolog.Limits;
import dev.tactic.prolog.Source;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiConsumer;

/**
 * A BDI agent that plays, with rules and plans that Java code generates for each board.
 *
 * <p>In a {@link Match} it runs the reasoning cycle. Its {@link #seat}, which answers single
 * questions and is what gets verified, runs the same rules and guards as a {@code plans} program,
 * and is never distracted.
 */
public final class GameAgent implements Player {
  /**
   * The size of the agent that is built for a board.
   *
   * @param rules its beliefs that have a body
   * @param plans its plans for the goal {@code move}
   */
  public record Counts(int rules, int plans) {}

  private record Built(PlayingAgent agent, Player program) {}

  private final String name;
  private final BiConsumer<Board, Strategy> design;
  private final Limits limits;
  private final Map<Board, Built> built = new HashMap<>();

  /** An agent whose design fills in a strategy, once for each board that it meets. */
  public GameAgent(String name, BiConsumer<Board, Strategy> design) {
    this(name, design, Limits.DEFAULT);
  }

  GameAgent(String name, BiConsumer<Board, Strategy> design, Limits limits) {
    this.name = name;
    this.design = design;
    this.limits = limits;
  }

  public Counts counts(Board board) {
    PlayingAgent agent = builtFor(board).agent();
    return new Counts(agent.ruleCount(), agent.planCount());
  }

  @Override
  public String name() {
    return name;
  }

  @Override
  public Seat seat(Board board, Mark mark, Host host) {
    return builtFor(board).program().seat(board, mark, host);
  }

  @Override
  public Actor actor(Board board, Mark mark, Manner manner, Host host) {
    Built parts = builtFor(board);
    return new AgentActor(parts.agent(), parts.program(), board, mark, manner, host);
  }

  @Override
  public List<Diagnostic> diagnostics(Board board) {
    return builtFor(board).program().diagnostics(board);
  }

  @Override
  public Optional<Source> source(Board board) {
    return builtFor(board).program().source(board);
  }

  @Override
  public Optional<Convention> convention() {
    return Optional.of(Convention.PLANS);
  }

  private synchronized Built builtFor(Board board) {
    return built.computeIfAbsent(board, this::build);
  }

  private Built build(Board board) {
    Strategy strategy = new Strategy();
    design.accept(board, strategy);
    StrategyListing listing = StrategyListing.of(name, board, strategy);
    Program program = Program.of(listing.source()).withLimits(limits);
    return new Built(
        new PlayingAgent(name, strategy.rules(), listing.plans()),
        ProgramPlayer.trusted(name, program, Convention.PLANS));
  }
}
