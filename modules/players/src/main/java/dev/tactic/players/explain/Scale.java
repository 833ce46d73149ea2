package dev.tactic.players.explain;

import dev.tactic.game.Mark;
import dev.tactic.prolog.Rule;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * What a search's scores mean. An outcome is 1, 0 or -1, for the seat whose move is searched.
 *
 * @param draw the score of a draw
 * @param sign 1 where a high score is good for the seat, in a position in which it is to move
 * @param alternates whether a score changes sides with each ply, as in negamax
 */
record Scale(Mark seat, double draw, int sign, boolean alternates) {
  /** With more wrong than this, the numbers are taken for something other than scores. */
  private static final double WORST_FIT = 3.2;

  /** Two scales whose misfits differ by less explain a search as well as each other. */
  private static final double AS_GOOD = 0.3;

  /** The scales under which the least of the search is wrong; none if none makes sense of it. */
  static List<Scale> of(Mark seat, List<SearchNode> nodes) {
    List<Double> draws = new ArrayList<>(List.of(0.0));
    nodes.stream()
        .filter(
            node ->
                node.score != null && node.position.isOver() && node.position.winner().isEmpty())
        .limit(1)
        .forEach(
            node ->
                draws.add(
                    nodes.stream().anyMatch(other -> other.value() < 0) ? 1 : 0, node.value()));
    Map<Scale, Double> misfits = new LinkedHashMap<>();
    for (double draw : draws) {
      for (boolean alternates : List.of(false, true)) {
        for (int sign : List.of(1, -1)) {
          misfits.computeIfAbsent(
              new Scale(seat, draw, sign, alternates), scale -> scale.misfit(nodes));
        }
      }
    }
    double enough = Math.min(WORST_FIT, Collections.min(misfits.values()) + AS_GOOD);
    return misfits.entrySet().stream()
        .filter(fit -> fit.getValue() < enough)
        .sorted(Comparator.comparingDouble(Map.Entry::getValue))
        .map(Map.Entry::getKey)
        .toList();
  }

  /**
   * Adds up the share that is wrong in each of six parts of a search: the three ways in which a
   * game ends, the choices of each side, and the choice of the move. Parts that one clause spoils
   * count little more than once.
   */
  double misfit(List<SearchNode> nodes) {
    int[] seen = new int[6];
    int[] wrong = new int[6];
    @Nullable Rule[] clauses = new Rule[6];
    for (SearchNode node : nodes) {
      if (node.position.isOver() && node.isFinished()) {
        int outcome = node.position.winner().map(winner -> winner == seat ? 1 : -1).orElse(0);
        seen[outcome + 1]++;
        clauses[outcome + 1] = node.call.clause;
        wrong[outcome + 1] += allows(node, outcome) ? 0 : 1;
      } else if (node.isFinished()
          && node.children.stream().map(this::outcome).distinct().count() > 1) {
        int part = node.isRoot() ? 3 : node.position.toMove() == seat ? 4 : 5;
        seen[part]++;
        clauses[part] = Objects.requireNonNull(node.children.get(0).call.caller).clause;
        wrong[part] += choosesWell(node) ? 0 : 1;
      }
    }
    double misfit = 0;
    double sum = 0;
    Set<@Nullable Rule> blamed = new HashSet<>();
    for (int part = 0; part < seen.length; part++) {
      double share = seen[part] == 0 ? 0 : (double) wrong[part] / seen[part];
      sum += share;
      misfit += share > 0.5 && !blamed.add(clauses[part]) ? share / 10 : share;
    }
    // Numbers that never tell one board from another are no scores, unless no game is seen to end.
    boolean flat =
        seen[3] + seen[4] + seen[5] == 0
            && wrong[0] + wrong[2] > 0
            && nodes.stream().noneMatch(node -> node.playsOn)
            && nodes.stream().allMatch(node -> node.score == null || node.value() == draw);
    return flat || sum >= WORST_FIT ? WORST_FIT : misfit;
  }

  private int factor(SearchNode node) {
    return alternates && node.position.toMove() != seat ? -sign : sign;
  }

  int outcome(SearchNode node) {
    return factor(node) * Double.compare(node.value() - draw + 0.0, 0);
  }

  /** Whether a node's score is right for this outcome: exactly, or as the bound that it is. */
  boolean allows(SearchNode node, int outcome) {
    int excess = factor(node) * (outcome(node) - outcome);
    return node.score != null
        && (excess == 0 || (excess > 0 ? node.value() <= node.alpha : node.value() >= node.beta));
  }

  /** The child whose score is best for the side that moves. */
  SearchNode bestChild(SearchNode node) {
    int side = node.position.toMove() == seat ? 1 : -1;
    return Collections.max(node.children, Comparator.comparingInt(child -> side * outcome(child)));
  }

  /** Whether a node passes on the best of its children's scores, be they right or wrong. */
  boolean choosesWell(SearchNode node) {
    int best = outcome(bestChild(node));
    return node.isRoot()
        ? node.children.stream()
            .anyMatch(child -> node.cell(child) == node.recording.cell() && outcome(child) == best)
        : allows(node, best);
  }
}
