package dev.tactic.players.explain;

import dev.tactic.game.Mark;
import dev.tactic.game.Position;
import dev.tactic.game.text.Numbers;
import dev.tactic.players.Clue;
import dev.tactic.players.model.ProgramModel;
import dev.tactic.prolog.Indicator;
import dev.tactic.prolog.Location;
import dev.tactic.prolog.Rule;
import dev.tactic.prolog.Term;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Words each fault of a search, and finds the clause in which it lies. */
record SearchClues(ProgramModel model, LoggedBoards boards, List<SearchNode> nodes) {
  SearchDebugger.Fault wrongLeaf(SearchNode node, Scale scale, int outcome) {
    CallLog.Invocation giver = node.call;
    for (CallLog.Invocation helper : node.helpers) {
      giver =
          !boards.in(helper, boards.inputs(helper)).isEmpty()
                  && !isInTheHead(node)
                  && numbers(helper.answer).contains(node.value())
                  && !numbers(helper.goal).contains(node.value())
              ? helper
              : giver;
    }
    String gives = node.score == null ? " gives no score" : " gives " + node.score;
    String text;
    if (node.playsOn) {
      giver = node.call;
      text =
          " searches on from "
              + board(node)
              + ", in which "
              + ending(node.position)
              + ", and"
              + gives
              + ".";
    } else if (node.position.isOver()) {
      text =
          gives
              + " for "
              + board(node)
              + ", in which "
              + ending(node.position)
              + "."
              + likeAnother(node, scale);
    } else {
      String truth =
          outcome == 0
              ? "best play draws"
              : boards.side(outcome > 0 ? scale.seat() : scale.seat().opponent())
                  + " wins with best play";
      text =
          gives
              + " for "
              + board(node)
              + " without trying a move, although the game is not over: "
              + truth
              + ".";
    }
    return fault(Clue.Kind.WRONG_LEAF, node, giver, text);
  }

  /** Another ending that gets the same score, or else the score that this one should have. */
  private String likeAnother(SearchNode node, Scale scale) {
    for (SearchNode other : nodes) {
      if (other.position.isOver()
          && node.score != null
          && other.value() == node.value()
          && !other.position.winner().equals(node.position.winner())
          && (!scale.alternates()
              || other.position.winner().isEmpty()
              || node.position.winner().isEmpty())) {
        return " It also gives " + node.score + " where " + ending(other.position) + ".";
      }
    }
    Mark favoured = scale.outcome(node) > 0 ? scale.seat() : scale.seat().opponent();
    return node.score == null
        ? ""
        : " The rest of the search reads that as "
            + (scale.outcome(node) == 0 ? "a draw." : "a win for " + boards.side(favoured) + ".");
  }

  SearchDebugger.Fault wrongChoice(SearchNode node, SearchNode better) {
    List<String> scores =
        node.children.stream()
            .map(
                child ->
                    (child.isBound() ? "the bound " : "")
                        + child.score
                        + " for cell "
                        + node.cell(child))
            .distinct()
            .toList();
    String deed =
        node.isRoot()
            ? "plays cell " + node.recording.cell()
            : node.score == null ? "gives no score" : "gives " + node.score;
    CallLog.Invocation chooser =
        node.isRoot() ? Objects.requireNonNull(better.call.caller) : node.call;
    // The scores are compared in the loop that asks for them, or in a helper that is given them.
    CallLog.Invocation loop = Objects.requireNonNull(better.call.caller);
    chooser =
        loop.answer != null
                && boards.parts(loop.answer).containsValue(node.score)
                && node.score != null
                && !isList(loop, node)
            ? loop
            : chooser;
    for (CallLog.Invocation helper : node.helpers) {
      Set<Double> given = numbers(helper.goal);
      boolean compares =
          !model.isRecursive(helper.goal.indicator())
              && helper.callees.isEmpty()
              && given.contains(Math.abs(better.value()))
              && node.children.stream()
                      .map(child -> Math.abs(child.value()))
                      .filter(given::contains)
                      .count()
                  > 1
              && boards.in(helper, boards.inputs(helper)).isEmpty();
      chooser = compares && helper.answer != null ? helper : chooser;
    }
    return fault(
        Clue.Kind.WRONG_CHOICE,
        node,
        chooser,
        " makes a wrong choice among right scores. On "
            + board(node)
            + ", with "
            + boards.side(node.position.toMove())
            + " to move, it has "
            + Numbers.listed(scores, "and")
            + ". It "
            + deed
            + ", though cell "
            + node.cell(better)
            + " is the best for "
            + node.position.toMove()
            + ".");
  }

  /** Whether a loop only collects the scores. */
  private static boolean isList(CallLog.Invocation loop, SearchNode node) {
    return loop.answer != null
        && node.score != null
        && !loop.answer.args().contains(node.score)
        && loop.answer.args().get(loop.answer.args().size() - 1) instanceof Term.Items;
  }

  SearchDebugger.Fault cutOff(SearchNode node, int best) {
    List<Integer> tried = node.children.stream().map(node::cell).distinct().toList();
    SearchNode last = node.children.get(node.children.size() - 1);
    return fault(
        Clue.Kind.CUT_OFF,
        node,
        Objects.requireNonNull(last.call.caller),
        " cuts off the best move. On "
            + board(node)
            + " it stops after "
            + (tried.size() == 1 ? "cell " : "cells ")
            + Numbers.listed(tried, "and")
            + ", and never tries cell "
            + best
            + ", the best for "
            + boards.side(node.position.toMove())
            + ".");
  }

  SearchDebugger.Fault sideNotSwapped(SearchNode node) {
    String side = boards.side(node.position.toMove().opponent());
    CallLog.Invocation passer = node.isRoot() ? node.sameSide.get(0).call.caller : node.call.caller;
    return fault(
        Clue.Kind.SIDE_NOT_SWAPPED,
        node,
        Objects.requireNonNull(passer),
        " makes a call in which the sides are not swapped. "
            + side
            + " has just moved on "
            + board(node)
            + ", and the search lets "
            + side
            + " move again.");
  }

  SearchDebugger.Fault horizon(SearchNode node, int plies) {
    SearchDebugger.Fault fault =
        fault(
            Clue.Kind.HORIZON,
            node,
            node.call,
            " looks "
                + Numbers.counted(plies, "ply", "plies")
                + " ahead. There it gives "
                + (node.score == null ? "no score" : node.score)
                + " for "
                + board(node)
                + ", which best play does not bear out.");
    return new SearchDebugger.Fault(fault.clue(), fault.predicates(), plies);
  }

  private SearchDebugger.Fault fault(
      Clue.Kind kind, SearchNode node, CallLog.Invocation blamed, String text) {
    Indicator predicate = blamed.goal.indicator();
    Set<Indicator> involved = new LinkedHashSet<>(List.of(predicate, node.call.goal.indicator()));
    node.helpers.forEach(helper -> involved.add(helper.goal.indicator()));
    List<Rule> rules = model.rules(predicate);
    Location place =
        blamed.clause != null
            ? blamed.clause.location()
            : rules.isEmpty() ? null : rules.get(0).location();
    return new SearchDebugger.Fault(
        new Clue(predicate + text, place, kind, node.position), involved, 0);
  }

  /** The numbers in a goal, with either sign. */
  private static Set<Double> numbers(@Nullable Term goal) {
    Set<Double> numbers = new HashSet<>();
    for (Term part : goal == null ? List.<Term>of() : goal.subterms()) {
      if (ScoringCall.isNumber(part)) {
        numbers.addAll(List.of(ScoringCall.number(part), 0 - ScoringCall.number(part)));
      }
    }
    return numbers;
  }

  private static String board(SearchNode node) {
    return "this board (" + node.position + ")";
  }

  private String ending(Position position) {
    return position
        .winner()
        .map(winner -> boards.side(winner) + " has won")
        .orElse("the game is drawn");
  }

  private static boolean isInTheHead(SearchNode node) {
    return node.call.clause != null && node.call.clause.head().subterms().contains(node.score);
  }
}
