package dev.tactic.players.model;

import dev.tactic.prolog.Indicator;
import dev.tactic.prolog.Rule;
import dev.tactic.prolog.Term;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Infers what each argument of each predicate may hold, by unification as in Steensgaard's
 * analysis. The types only suggest what to try: a wrong one costs time or a find, never a verdict.
 */
public final class TypeInference {
  /** Stands for a term that is only ever taken apart by {@code arg/3} or {@code =..}. */
  public static final Indicator ANY_FUNCTOR = new Indicator("arg", 1);

  private static final Map<String, String> SIGNATURES = signatures();

  private final ProgramModel model;
  private final Map<Indicator, List<TermType>> types = new HashMap<>();
  private final Map<Term, TermType> globals = new HashMap<>();

  TypeInference(ProgramModel model) {
    this.model = model;
    for (Indicator predicate : model.predicates()) {
      infer(predicate, of(predicate));
    }
  }

  /** The types of a predicate's arguments. */
  public List<TermType> of(Indicator predicate) {
    return types.computeIfAbsent(predicate, absent -> TermType.fresh(predicate.arity()));
  }

  /** The type of a global variable, or of a predicate's only argument. */
  public TermType of(Store store) {
    return store.isGlobal() ? ofGlobal(Term.atom(store.name().name())) : of(store.name()).get(0);
  }

  private TermType ofGlobal(Term key) {
    return globals.computeIfAbsent(key, absent -> new TermType());
  }

  private void infer(Indicator predicate, List<TermType> parameters) {
    for (Rule rule : model.rules(predicate)) {
      Map<String, TermType> variables = new HashMap<>();
      constrain(rule.head().args(), parameters, variables);
      for (Goals.Goal goal : Goals.of(rule)) {
        Indicator callee = goal.term().indicator();
        List<Term> args = goal.term().args();
        if (callee.equals(predicate)) {
          constrain(args, parameters, variables);
        } else if (isGeneric(callee)) {
          List<TermType> own = TermType.fresh(args.size());
          infer(callee, own);
          constrain(args, own, variables);
        } else if (model.isOwn(callee)) {
          constrain(args, of(callee), variables);
        } else {
          builtIn(callee.name(), args, variables);
        }
      }
    }
  }

  /** A small helper such as {@code replace/4} gets new types at each call, or it would join all. */
  private boolean isGeneric(Indicator predicate) {
    List<Rule> rules = model.rules(predicate);
    return !rules.isEmpty()
        && rules.size() <= 3
        && !model.isStored(predicate)
        && model.reach(predicate).size() == 1
        && model.constants(predicate).stream().allMatch(Term.Int.class::isInstance)
        && rules.stream().anyMatch(rule -> !Goals.of(rule).isEmpty());
  }

  private void builtIn(String name, List<Term> args, Map<String, TermType> variables) {
    if ((Words.GLOBAL_READS.has(name) || Words.GLOBAL_WRITES.has(name)) && args.size() == 2) {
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
    List<Term> given = args.get(0).args();
    Indicator callee =
        new Indicator(args.get(0).indicator().name(), given.size() + args.size() - 1);
    List<TermType> parameters = model.isOwn(callee) ? of(callee) : TermType.fresh(callee.arity());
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
    for (Term part : expression.subterms()) {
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
      constrain(compound.args(), type.parts(term.indicator()), variables);
    } else if (term instanceof Term.Items list) {
      TermType rest = type;
      for (Term item : list.items()) {
        List<TermType> pair = rest.parts(TermType.PAIR);
        constrain(item, pair.get(0), variables);
        rest = pair.get(1);
      }
      constrain(list.tail(), rest, variables);
    } else if (term.isConstant()) {
      type.constants().add(term);
    }
  }

  private static Map<String, String> signatures() {
    Map<String, String> table = new HashMap<>();
    for (List<Term> row : Words.SIGNATURES.rows()) {
      String signature = row.get(0).unquoted();
      for (Term name : row.subList(1, row.size())) {
        table.put(name.unquoted() + "/" + signature.length(), signature);
      }
    }
    return Map.copyOf(table);
  }
}
