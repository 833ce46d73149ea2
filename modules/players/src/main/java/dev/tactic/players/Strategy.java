package dev.tactic.players;

import static dev.tactic.agent.Logic.TRUE;
import static dev.tactic.agent.Logic.and;
import static dev.tactic.agent.Logic.mentions;
import static dev.tactic.agent.Logic.prolog;
import static dev.tactic.agent.Logic.term;
import static dev.tactic.players.BoardLogic.ME;
import static dev.tactic.players.BoardLogic.THEM;

import dev.tactic.agent.Logic;
import dev.tactic.agent.Plan;
import dev.tactic.agent.Scope;
import dev.tactic.agent.Trigger;
import dev.tactic.game.Board;
import dev.tactic.players.agents.AgentDesign;
import dev.tactic.players.agents.ExceptionText;
import dev.tactic.players.agents.StrategyChecks;
import dev.tactic.players.plans.ExceptionRules;
import dev.tactic.prolog.Indicator;
import dev.tactic.prolog.Location;
import dev.tactic.prolog.Rule;
import dev.tactic.prolog.Term;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Collects the rules and plans of a {@link GameAgent} for one board. Guards see the beliefs of the
 * {@code plans} convention, {@code turn/1}, {@code distracted/1} and {@code library(tactic)}.
 *
 * <p>The rules and the guards for {@code move} alone choose the move, which is what makes it
 * provable. Bodies and other plans can speak and keep notes, and have no way to change it.
 *
 * <p>Each method throws {@link IllegalArgumentException} for a mistake that it can see.
 */
public final class Strategy {
  private static final Trigger MOVE = new Trigger(Trigger.Kind.GOAL_ADOPTED, Term.atom("move"));

  private final Board board;
  private final List<Rule> rules = new ArrayList<>();
  private final List<Indicator> expected = new ArrayList<>();
  private final List<AgentDesign.MovePlan> moves = new ArrayList<>();
  private final List<Plan> others = new ArrayList<>();
  private final IdentityHashMap<Object, Location> origins = new IdentityHashMap<>();
  private final Supplier<@Nullable Location> caller;
  private String exceptions = "";
  private @Nullable Location exceptionsOrigin;

  Strategy(Board board) {
    this(board, () -> null);
  }

  Strategy(Board board, Supplier<@Nullable Location> caller) {
    this.board = board;
    this.caller = caller;
  }

  /** Adds a rule or a fact. It cannot be about a predicate that the game provides. */
  public void believe(Rule rule) {
    StrategyChecks.rule(rule, board);
    rules.add(noted(rule, caller.get()));
  }

  /** Adds rules and facts in Prolog text. */
  public void believe(String clauses) {
    Logic.clauses(clauses).forEach(this::believe);
  }

  /** Declares a predicate whose facts come later. Until then a guard that asks for it fails. */
  public void expects(String name, int arity) {
    Indicator predicate = new Indicator(name, arity);
    StrategyChecks.own(predicate, predicate);
    expected.add(predicate);
  }

  /**
   * Adds a plan, which yields to those added before it. It plays the {@link BoardLogic#ROW} and
   * {@link BoardLogic#COL} of its guard's first solution. The guard cannot have a cut. With
   * gravity, only a {@linkplain BoardLogic#playable playable} cell is a solution.
   */
  public void move(String why, Term... guard) {
    move(Term.atom(why), guard);
  }

  /** Adds a plan whose reason holds variables of the guard. {@code Text:List} reads as a list. */
  public void move(Term why, Term... guard) {
    add(why, and(guard), null);
  }

  /** Adds a plan whose guard is Prolog text, with the variables Row, Col, Me and Them. */
  public void move(String why, String guard) {
    move(why, prolog(guard));
  }

  /**
   * Adds a plan with a body, which runs with the guard's bindings just before the cell is played.
   * If it throws, the trace says so and the move stands.
   */
  public void move(String why, Term guard, Consumer<Scope> body) {
    add(Term.atom(why), guard, body);
  }

  /** Adds a plan with a body, and a guard in Prolog text. */
  public void move(String why, String guard, Consumer<Scope> body) {
    move(why, prolog(guard), body);
  }

  /**
   * Adds a plan for another event: a change of {@code cell/3}, {@code turn/1} or {@code
   * distracted/1}, the belief {@code game_over(Result)}, or a goal or belief of its own. {@link
   * BoardLogic#ME} and {@link BoardLogic#THEM} are bound in all of it.
   */
  public void plan(Plan plan) {
    if (plan.trigger().equals(MOVE)) {
      throw new IllegalArgumentException(
          "Add a plan for the goal move with move(why, guard, body), so that it can be proved");
    }
    Term goals = and(plan.trigger().term(), plan.guard());
    StrategyChecks.onTheBoard(goals, board, "The plan " + plan.trigger());
    others.add(plan.given(term("me", ME), term("opponent", THEM)));
  }

  /**
   * Adds the exceptions that {@code tactic repair} wrote. Those for this board come before every
   * plan but the distracted ones at the top, wherever this is called.
   */
  public void exceptions(String list) {
    ExceptionText.facts(list, board, new ExceptionRules(ExceptionRules.USUAL_PREFIX, board));
    exceptions += list.isEmpty() || list.endsWith("\n") ? list : list + "\n";
    exceptionsOrigin = exceptionsOrigin == null ? caller.get() : exceptionsOrigin;
  }

  /** Adds the exceptions in a file beside a class: beside its source, or on its class path. */
  public void exceptions(Class<?> beside, String file) {
    try (InputStream stream = beside.getResourceAsStream(file)) {
      if (stream == null) {
        throw new IllegalArgumentException(
            "There is no file " + file + " beside the class " + beside.getName());
      }
      exceptions(new String(stream.readAllBytes(), StandardCharsets.UTF_8));
    } catch (IOException cause) {
      throw new UncheckedIOException(cause);
    }
  }

  void forgetExceptions() {
    exceptions = "";
  }

  AgentDesign finish(String name) {
    if (moves.isEmpty()) {
      throw new NoPlayer(name + " has no plan for the goal move on " + board, List.of());
    }
    List<Rule> allRules = new ArrayList<>(rules);
    List<AgentDesign.MovePlan> allMoves = new ArrayList<>(moves);
    ExceptionRules pictures = new ExceptionRules(ExceptionRules.USUAL_PREFIX, board);
    List<Rule> facts = ExceptionText.facts(exceptions, board, pictures);
    if (!facts.isEmpty()) {
      facts.forEach(fact -> allRules.add(noted(fact, exceptionsOrigin)));
      pictures.forAnAgent().forEach(rule -> allRules.add(noted(rule, exceptionsOrigin)));
      int place = (int) moves.stream().takeWhile(Strategy::needsDistraction).count();
      allMoves.add(
          place,
          noted(
              new AgentDesign.MovePlan(Term.atom(ExceptionRules.REASON), pictures.guard(), null),
              exceptionsOrigin));
    }
    return new AgentDesign(name, allRules, expected, allMoves, others, exceptions, origins);
  }

  private static boolean needsDistraction(AgentDesign.MovePlan move) {
    return Logic.rule(TRUE, move.guard()).conjuncts().stream()
        .anyMatch(goal -> goal.is("distracted/1"));
  }

  private void add(Term why, Term guard, @Nullable Consumer<Scope> body) {
    StrategyChecks.guard(why, guard, board);
    Term whole = term("plan", why, guard);
    Term me = mentions(whole, ME) ? term("me", ME) : TRUE;
    Term them = mentions(whole, THEM) ? term("opponent", THEM) : TRUE;
    Term falls = board.gravity() ? BoardLogic.playable(BoardLogic.ROW, BoardLogic.COL) : TRUE;
    moves.add(
        noted(new AgentDesign.MovePlan(why, and(me, them, guard, falls), body), caller.get()));
  }

  private <T> T noted(T part, @Nullable Location origin) {
    if (origin != null) {
      origins.put(part, origin);
    }
    return part;
  }
}
