package dev.tactic.players;

import dev.tactic.game.Board;
import dev.tactic.game.Mark;
import dev.tactic.players.agents.AgentActor;
import dev.tactic.players.agents.AgentDesign;
import dev.tactic.players.agents.StrategyListing;
import dev.tactic.players.finding.ProgramPlayer;
import dev.tactic.prolog.Diagnostic;
import dev.tactic.prolog.Host;
import dev.tactic.prolog.Limits;
import dev.tactic.prolog.Location;
import dev.tactic.prolog.Source;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * A BDI agent that plays, with rules and plans that Java code generates for each board.
 *
 * <p>Its rules and its guards for {@code move} are printed as a {@code plans} program, whose {@link
 * #seat} is what gets verified. In a {@link Match} it runs the reasoning cycle, and that same seat
 * selects the plan for each move.
 */
public final class GameAgent implements Player {
  /**
   * The size of the agent that is built for a board.
   *
   * @param rules its beliefs that have a body
   * @param plans its plans for the goal {@code move}
   */
  public record Counts(int rules, int plans) {}

  private record Built(AgentDesign design, StrategyListing listing, Player program) {}

  private final String name;
  private final BiConsumer<Board, Strategy> design;
  private final Limits limits;
  private final Supplier<@Nullable Location> caller;
  private final Map<Board, Built> built = new HashMap<>();

  /** An agent whose design fills in a strategy, once for each board that it meets. */
  public GameAgent(String name, BiConsumer<Board, Strategy> design) {
    this(name, design, Limits.DEFAULT);
  }

  /** An agent with other limits on what one move may use. */
  public GameAgent(String name, BiConsumer<Board, Strategy> design, Limits limits) {
    this(name, design, limits, () -> null);
  }

  /**
   * An agent whose messages cite its Java source.
   *
   * @param caller the line of the design that is running, asked as each rule or plan is added
   */
  public GameAgent(
      String name,
      BiConsumer<Board, Strategy> design,
      Limits limits,
      Supplier<@Nullable Location> caller) {
    this.caller = caller;
    this.name = name;
    this.design = design;
    this.limits = limits;
  }

  public Counts counts(Board board) {
    AgentDesign parts = builtFor(board).design();
    long rules = parts.rules().stream().filter(rule -> !rule.isFact()).count();
    return new Counts((int) rules, parts.moves().size());
  }

  /**
   * Whether it has a plan for when it is distracted, without which it ignores the {@link
   * Difficulty}.
   */
  public boolean isDistractible(Board board) {
    return builtFor(board).design().isDistractible();
  }

  /** The text of the {@linkplain Strategy#exceptions(String) exceptions} that its design loads. */
  public String exceptions(Board board) {
    return builtFor(board).design().exceptions();
  }

  /** The same agent, with these exceptions in the place of its own. */
  public GameAgent withExceptions(String list) {
    BiConsumer<Board, Strategy> replacing =
        (board, strategy) -> {
          strategy.forgetExceptions();
          strategy.exceptions(list);
        };
    return new GameAgent(name, design.andThen(replacing), limits, caller);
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
    return new AgentActor(
        parts.design(), parts.listing(), parts.program(), board, mark, manner, host);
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
    Strategy strategy = new Strategy(board, caller);
    design.accept(board, strategy);
    AgentDesign finished = strategy.finish(name);
    StrategyListing listing = StrategyListing.of(finished, board);
    Program program = Program.of(listing.source()).withLimits(limits);
    return new Built(finished, listing, ProgramPlayer.trusted(name, program, Convention.PLANS));
  }
}
