package dev.tactic.players;

import static dev.tactic.agent.Logic.rule;
import static dev.tactic.agent.Logic.term;
import static dev.tactic.players.BoardLogic.COL;
import static dev.tactic.players.BoardLogic.ROW;

import dev.tactic.agent.Logic;
import dev.tactic.game.Board;
import dev.tactic.players.agents.MovePlan;
import dev.tactic.prolog.Location;
import dev.tactic.prolog.Rule;
import dev.tactic.prolog.Source;
import dev.tactic.prolog.Term;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * A strategy printed as a {@code plans} file: its rules, then a clause for each of its guards.
 *
 * @param plans each with its place in the source
 */
record StrategyListing(Source source, List<MovePlan> plans) {
  static StrategyListing of(String name, Board board, Strategy strategy) {
    String file = name + ".pl";
    StringBuilder text = new StringBuilder();
    text.append("% The agent " + Term.atom(name) + ", as generated for " + board + ".\n\n");
    text.append("% In play, it perceives distracted(Me) when it is to move at random.\n");
    text.append(":- dynamic distracted/1.\n");
    for (List<Rule> predicate : byPredicate(strategy.rules())) {
      text.append('\n');
      predicate.forEach(rule -> text.append(Logic.text(rule)));
    }
    text.append("\n% plan(-Why, -Row, -Col): the first that applies is played.\n");
    List<MovePlan> plans = new ArrayList<>();
    int line = 1 + lineEnds(text);
    for (Strategy.Move move : strategy.moves()) {
      String clause = Logic.text(rule(term("plan", move.why(), ROW, COL), move.guard()));
      plans.add(new MovePlan(move.why(), move.guard(), new Location(file, line, 1)));
      text.append(clause);
      line += lineEnds(clause);
    }
    return new StrategyListing(Source.of(file, text.toString()), List.copyOf(plans));
  }

  private static Iterable<List<Rule>> byPredicate(List<Rule> rules) {
    Map<String, List<Rule>> predicates = new LinkedHashMap<>();
    for (Rule rule : rules) {
      String key =
          rule.head() instanceof Term.Compound head
              ? head.name() + "/" + head.args().size()
              : rule.head().toString();
      predicates.computeIfAbsent(key, first -> new ArrayList<>()).add(rule);
    }
    return predicates.values();
  }

  private static int lineEnds(CharSequence text) {
    int count = 0;
    for (int at = 0; at < text.length(); at++) {
      count += text.charAt(at) == '\n' ? 1 : 0;
    }
    return count;
  }
}
