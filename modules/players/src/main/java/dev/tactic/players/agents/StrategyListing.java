package dev.tactic.players.agents;

import static dev.tactic.agent.Logic.rule;
import static dev.tactic.agent.Logic.term;
import static dev.tactic.players.BoardLogic.COL;
import static dev.tactic.players.BoardLogic.ROW;

import dev.tactic.agent.Logic;
import dev.tactic.game.Board;
import dev.tactic.players.MindState;
import dev.tactic.players.model.Quote;
import dev.tactic.players.seats.Beliefs;
import dev.tactic.prolog.Indicator;
import dev.tactic.prolog.Location;
import dev.tactic.prolog.Rule;
import dev.tactic.prolog.Source;
import dev.tactic.prolog.Term;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A strategy printed as a {@code plans} file: its rules, then a clause for each of its guards. This
 * text chooses the agent's moves, in a match as in a proof.
 *
 * @param plans the plans for {@code move}, each with its place in the source
 */
public record StrategyListing(Source source, List<MindState.Option> plans) {
  public static StrategyListing of(AgentDesign design, Board board) {
    String file = design.name() + ".pl";
    StringBuilder text = new StringBuilder();
    text.append("% The agent " + Term.atom(design.name()) + ". It refuses any other board.\n");
    text.append(Logic.text(Beliefs.generatedFor(board)) + "\n");
    text.append(
        "% It is asked on its turn, and perceives distracted(Me) when it is to move at random.\n");
    text.append("turn(Me) :- me(Me).\n");
    text.append(":- dynamic distracted/1.\n");
    Map<Indicator, List<Rule>> predicates = new LinkedHashMap<>();
    for (Rule rule : design.rules()) {
      predicates.computeIfAbsent(rule.head().indicator(), first -> new ArrayList<>()).add(rule);
    }
    Set<Indicator> dynamic = new LinkedHashSet<>(design.expected());
    // An agent's beliefs are all dynamic, but the listing says so only where a guard could tell.
    if (design.usesDatabase()) {
      dynamic.addAll(predicates.keySet());
    }
    for (Indicator predicate : dynamic) {
      Term name = term("/", Term.atom(predicate.name()), Term.integer(predicate.arity()));
      text.append(":- dynamic(" + name + ").\n");
    }
    List<Location> origins = new ArrayList<>();
    for (List<Rule> clauses : predicates.values()) {
      text.append('\n');
      clauses.forEach(rule -> append(text, origins, Logic.text(rule), design.origins().get(rule)));
    }
    text.append("\n% plan(-Why, -Row, -Col): the first that applies is played.\n");
    List<MindState.Option> plans = new ArrayList<>();
    int line = 1 + lineEnds(text);
    for (AgentDesign.MovePlan move : design.moves()) {
      String clause = Logic.text(rule(term("plan", move.why(), ROW, COL), move.guard()));
      plans.add(
          new MindState.Option(
              Quote.reason(move.why()),
              Term.toSource(move.guard(), 1200),
              new Location(file, line, 1, design.origins().get(move)),
              MindState.Status.NOT_TRIED));
      append(text, origins, clause, design.origins().get(move));
      line += lineEnds(clause);
    }
    return new StrategyListing(
        new Source(file, file, text.toString(), List.copyOf(origins)), List.copyOf(plans));
  }

  /** The index of the plan at a place in the source, or -1. */
  int indexAt(@Nullable Location place) {
    for (int index = 0; index < plans.size(); index++) {
      if (Objects.equals(plans.get(index).source(), place)) {
        return index;
      }
    }
    return -1;
  }

  private static int lineEnds(CharSequence text) {
    int count = 0;
    for (int at = 0; at < text.length(); at++) {
      count += text.charAt(at) == '\n' ? 1 : 0;
    }
    return count;
  }

  /** Adds a clause. Its lines have its origin, and so have those before it that have none. */
  private static void append(
      StringBuilder text, List<Location> origins, String clause, @Nullable Location origin) {
    text.append(clause);
    if (origin != null) {
      origins.addAll(Collections.nCopies(lineEnds(text) - origins.size(), origin));
    }
  }
}
