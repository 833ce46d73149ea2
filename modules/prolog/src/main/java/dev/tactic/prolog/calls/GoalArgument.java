package dev.tactic.prolog.calls;

import dev.tactic.prolog.database.Predicate;
import java.util.List;

/**
 * An argument that a predicate calls.
 *
 * @param index its place, from 0
 * @param extra how many arguments the call adds to it
 */
public record GoalArgument(int index, int extra, Form form) {
  /** How the argument is written. */
  public enum Form {
    GOAL,
    /** A goal that may stand behind {@code Variable^}, as in {@code bagof/3}. */
    QUANTIFIED,
    /** The body of a grammar rule. */
    GRAMMAR
  }

  /** The arguments that a built-in or library predicate calls. Lambdas are left to the caller. */
  public static List<GoalArgument> of(Predicate library) {
    int arity = library.arity;
    return switch (library.name.name) {
      case ",", ";", "|", "->", "*->", "forall", "foreach", "call_cleanup" ->
          List.of(goal(0), goal(1));
      case "catch", "catch_with_backtrace" -> List.of(goal(0), goal(2));
      case "setup_call_cleanup" -> List.of(goal(0), goal(1), goal(2));
      case "\\+",
          "not",
          "once",
          "ignore",
          "assertion",
          "time",
          "call_nth",
          "truth",
          "call_with_depth_limit",
          "call_with_inference_limit" ->
          List.of(goal(0));
      case "initialization", "notrace" -> arity == 0 ? List.of() : List.of(goal(0));
      case "findall" -> List.of(goal(1));
      case "findnsols", "group_by" -> List.of(goal(2));
      case "call_with_time_limit", "distinct", "limit", "offset", "order_by" ->
          List.of(goal(arity - 1));
      case "with_mutex", "with_output_to" -> List.of(goal(1));
      case "bagof", "setof", "aggregate", "aggregate_all" ->
          List.of(new GoalArgument(arity - 2, 0, Form.QUANTIFIED));
      case "phrase", "call_dcg" -> List.of(new GoalArgument(0, 2, Form.GRAMMAR));
      case "call", "maplist", "foldl", "scanl", "map_assoc", "checklist" -> closure(arity - 1);
      case "include", "exclude", "sublist" -> closure(1);
      case "partition" -> closure(arity == 4 ? 1 : 2);
      case "convlist", "mapargs", "map_list_to_pairs" -> closure(2);
      case "max_member", "min_member" -> arity == 3 ? closure(2) : List.of();
      case "predsort" -> closure(3);
      default -> List.of();
    };
  }

  private static GoalArgument goal(int index) {
    return new GoalArgument(index, 0, Form.GOAL);
  }

  private static List<GoalArgument> closure(int extra) {
    return List.of(new GoalArgument(0, extra, Form.GOAL));
  }
}
