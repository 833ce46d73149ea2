package dev.tactic.players.discovery;

import static dev.tactic.players.conventions.ClauseTerms.arguments;
import static dev.tactic.players.conventions.ClauseTerms.indicator;

import dev.tactic.prolog.Indicator;
import dev.tactic.prolog.Rule;
import dev.tactic.prolog.Term;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Infers what each argument of each predicate may hold, by unification as in Steensgaard's
 * analysis. The types only suggest what to try: a wrong one costs time or a find, never a verdict.
 */
final class TypeInference {
  /** Stands for a term that is only ever taken apart by {@code arg/3} or {@code =..}. */
  static final Indicator ANY_FUNCTOR = new Indicator("arg", 1);

  /**
   * What built-ins do with each argument: {@code L} is a list of {@code e}, {@code R} a list of
   * such lists, {@code F} a compound of {@code e}, {@code i} a number and {@code n} an expression.
   */
  private static final Map<String, String> SIGNATURES =
      signatures(
          "ee = \\= == \\== dif copy_term =@= duplicate_term",
          "nn is < > =< >= =:= =\\= succ",
          "iii between random_between random plus",
          "eL member memberchk random_member max_member min_member",
          "eLL select selectchk",
          "eLeL select",
          "iLe nth0 nth1 nth",
          "iLeL nth0 nth1",
          "LLL append subtract union intersection",
          "RL append flatten",
          "RR transpose",
          "LeL delete",
          "LL reverse sort msort keysort permutation random_permutation list_to_set subset",
          "Le last max_list min_list",
          "Li length sum_list sumlist",
          "iiL numlist",
          "e_L findall bagof setof",
          "_LL include exclude predsort",
          "__LL sort",
          "iFe arg setarg nb_setarg",
          "F_ functor");

  private static final Set<String> GLOBALS =
      Set.of("nb_getval", "b_getval", "nb_setval", "b_setval");

  private final ProgramOutline outline;
  private final Map<Indicator, List<TermType>> types = new HashMap<>();
  private final Map<Term, TermType> globals = new HashMap<>();

  TypeInference(ProgramOutline outline) {
    this.outline = outline;
    for (Indicator predicate : outline.predicates()) {
      infer(predicate, of(predicate));
    }
  }

  /** The types of a predicate's arguments. */
  List<TermType> of(Indicator predicate) {
    return types.computeIfAbsent(predicate, absent -> TermType.fresh(predicate.arity()));
  }

  /** The type of a global variable. */
  TermType ofGlobal(Term key) {
    return globals.computeIfAbsent(key, absent -> new TermType());
  }

  private void infer(Indicator predicate, List<TermType> parameters) {
    for (Rule rule : outline.rules(predicate)) {
      Map<String, TermType> variables = new HashMap<>();
      constrain(arguments(rule.head()), parameters, variables);
      for (Goals.Goal goal : Goals.of(rule)) {
        Indicator callee = indicator(goal.term());
        List<Term> args = arguments(goal.term());
        if (callee.equals(predicate)) {
          constrain(args, parameters, variables);
        } else if (isGeneric(callee)) {
          List<TermType> own = TermType.fresh(args.size());
          infer(callee, own);
          constrain(args, own, variables);
        } else if (outline.isOwn(callee)) {
          constrain(args, of(callee), variables);
        } else {
          builtIn(callee.name(), args, variables);
        }
      }
    }
  }

  /** A small helper such as {@code replace/4} gets new types at each call, or it would join all. */
  private boolean isGeneric(Indicator predicate) {
    List<Rule> rules = outline.rules(predicate);
    return !rules.isEmpty()
        && rules.size() <= 3
        && !outline.isStored(predicate)
        && outline.reach(predicate).size() == 1
        && outline.constants(predicate).stream().allMatch(Term.Int.class::isInstance)
        && rules.stream().anyMatch(rule -> !Goals.of(rule).isEmpty());
  }

  private void builtIn(String name, List<Term> args, Map<String, TermType> variables) {
    if (GLOBALS.contains(name) && args.size() == 2) {
      constrain(args.get(1), ofGlobal(args.get(0)), variables);
    } else if (name.equals("=..") && args.size() == 2) {
      TermType whole = new TermType();
      TermType list = new TermType();
      list.parts(TermType.PAIR).get(1).asList().unify(whole.parts(ANY_FUNCTOR).get(0));
      constrain(args, List.of(whole, list), variables);
    } else if (name.equals("maplist") && args.size() >= 2) {
      mapped(args, variables);
    } else {
      String signature = SIGNATURES.getOrDefault(name + "/" + args.size(), "");
      TermType item = new TermType();
      for (int index = 0; index < signature.length(); index++) {
        TermType type = new TermType();
        switch (signature.charAt(index)) {
          case 'e' -> type.unify(item);
          case 'L' -> type.asList().unify(item);
          case 'R' -> type.asList().asList().unify(item);
          case 'F' -> type.parts(ANY_FUNCTOR).get(0).unify(item);
          case 'i' -> type.markEvaluated();
          case 'n' -> {
            evaluate(args.get(index), variables);
            continue;
          }
          default -> {
            continue;
          }
        }
        constrain(args.get(index), type, variables);
      }
    }
  }

  private void mapped(List<Term> args, Map<String, TermType> variables) {
    List<Term> given = arguments(args.get(0));
    Indicator callee = new Indicator(indicator(args.get(0)).name(), given.size() + args.size() - 1);
    List<TermType> parameters = outline.isOwn(callee) ? of(callee) : TermType.fresh(callee.arity());
    if (callee.name().equals("=") && callee.arity() == 2) {
      parameters.get(0).unify(parameters.get(1));
    }
    constrain(given, parameters, variables);
    for (int index = 1; index < args.size(); index++) {
      TermType list = new TermType();
      list.asList().unify(parameters.get(given.size() + index - 1));
      constrain(args.get(index), list, variables);
    }
  }

  private static void evaluate(Term expression, Map<String, TermType> variables) {
    for (Term part : Goals.subterms(expression)) {
      if (part instanceof Term.Variable variable) {
        variables.computeIfAbsent(variable.name(), absent -> new TermType()).markEvaluated();
      }
    }
  }

  private static void constrain(
      List<Term> terms, List<TermType> types, Map<String, TermType> variables) {
    for (int index = 0; index < terms.size(); index++) {
      constrain(terms.get(index), types.get(index), variables);
    }
  }

  private static void constrain(Term term, TermType type, Map<String, TermType> variables) {
    if (term instanceof Term.Variable variable) {
      if (!variable.name().equals("_")) {
        variables.computeIfAbsent(variable.name(), absent -> type).unify(type);
      }
    } else if (term instanceof Term.Compound compound) {
      constrain(compound.args(), type.parts(indicator(term)), variables);
    } else if (term instanceof Term.Items list) {
      TermType rest = type;
      for (Term item : list.items()) {
        List<TermType> pair = rest.parts(TermType.PAIR);
        constrain(item, pair.get(0), variables);
        rest = pair.get(1);
      }
      constrain(list.tail(), rest, variables);
    } else if (Goals.isConstant(term)) {
      type.constants().add(term);
    }
  }

  private static Map<String, String> signatures(String... rows) {
    Map<String, String> table = new HashMap<>();
    for (String row : rows) {
      List<String> words = List.of(row.split(" ", -1));
      for (String name : words.subList(1, words.size())) {
        table.put(name + "/" + words.get(0).length(), words.get(0));
      }
    }
    return Map.copyOf(table);
  }
}
