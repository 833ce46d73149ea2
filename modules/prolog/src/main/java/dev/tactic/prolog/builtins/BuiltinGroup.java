package dev.tactic.prolog.builtins;

import dev.tactic.prolog.builtins.debugging.DebuggingBuiltins;
import dev.tactic.prolog.builtins.io.InputBuiltins;
import dev.tactic.prolog.builtins.io.OutputBuiltins;
import dev.tactic.prolog.builtins.io.StreamBuiltins;
import dev.tactic.prolog.builtins.io.SystemBuiltins;
import dev.tactic.prolog.builtins.loading.LoadingBuiltins;
import dev.tactic.prolog.builtins.state.ControlBuiltins;
import dev.tactic.prolog.builtins.state.DatabaseBuiltins;
import dev.tactic.prolog.builtins.state.DeclarationBuiltins;
import dev.tactic.prolog.builtins.state.FlagBuiltins;
import dev.tactic.prolog.builtins.state.GlobalBuiltins;
import dev.tactic.prolog.builtins.state.LimitBuiltins;
import dev.tactic.prolog.builtins.state.ReflectionBuiltins;
import dev.tactic.prolog.builtins.tabling.TablingBuiltins;
import dev.tactic.prolog.builtins.terms.IntegerBuiltins;
import dev.tactic.prolog.builtins.terms.LambdaBuiltins;
import dev.tactic.prolog.builtins.terms.ListBuiltins;
import dev.tactic.prolog.builtins.terms.MemberBuiltins;
import dev.tactic.prolog.builtins.terms.SolutionBuiltins;
import dev.tactic.prolog.builtins.terms.SortBuiltins;
import dev.tactic.prolog.builtins.terms.StructureBuiltins;
import dev.tactic.prolog.builtins.terms.VariableBuiltins;
import dev.tactic.prolog.builtins.testing.TestingBuiltins;
import dev.tactic.prolog.builtins.text.CharTypeBuiltins;
import dev.tactic.prolog.builtins.text.ConcatBuiltins;
import dev.tactic.prolog.builtins.text.ConversionBuiltins;
import dev.tactic.prolog.builtins.text.SubAtomBuiltins;
import dev.tactic.prolog.database.Library;
import dev.tactic.prolog.solver.BuiltinRegistry;
import java.util.Locale;

/**
 * A group of predicates that is installed as one: a Java class, or the Prolog file among the
 * resources that has the group's name. After adding a predicate, rewrite {@code index.txt} as
 * {@code IndexTest} says.
 */
enum BuiltinGroup {
  CORE_CONTROL,
  DATABASE,
  DECLARATIONS,
  REFLECTION,
  GLOBALS,
  FLAGS,
  LOADING,
  TABLING,
  LIMITS,
  LIST_PRIMITIVES,
  MEMBERS,
  SORTING,
  STRUCTURE,
  VARIABLES,
  SOLUTIONS,
  LAMBDAS,
  COUNTING,
  CONVERSIONS,
  CONCATENATION,
  SLICES,
  CHARACTER_TYPES,
  OUTPUT,
  INPUT,
  REDIRECTION,
  SURROUNDINGS,
  TESTING,
  DEBUGGING,
  LISTS,
  LIST_EDITS,
  LIST_SETS,
  LIST_TOTALS,
  APPLY,
  CONTROL,
  ERROR,
  PAIRS,
  SORT,
  ORDSETS,
  ASSOC,
  AGGREGATE,
  RANDOM,
  SOLUTION_SEQUENCES,
  OPTION,
  OCCURS,
  GRAMMAR,
  TERMS,
  TEXT,
  STREAMS,
  LISTING,
  ENVIRONMENT,
  DEBUG_MESSAGES,
  RECORDS,
  OLD_NAMES;

  void install(Library library) {
    if (!library.opensOnce(this)) {
      return;
    }
    BuiltinRegistry registry = new BuiltinRegistry(library);
    switch (this) {
      case CORE_CONTROL -> ControlBuiltins.install(registry);
      case DATABASE -> DatabaseBuiltins.install(registry);
      case DECLARATIONS -> DeclarationBuiltins.install(registry);
      case REFLECTION -> ReflectionBuiltins.install(registry);
      case GLOBALS -> GlobalBuiltins.install(registry);
      case FLAGS -> FlagBuiltins.install(registry);
      case LOADING -> LoadingBuiltins.install(registry);
      case LIMITS -> LimitBuiltins.install(registry);
      case TABLING -> TablingBuiltins.install(registry);
      case LIST_PRIMITIVES -> ListBuiltins.install(registry);
      case MEMBERS -> MemberBuiltins.install(registry);
      case SORTING -> SortBuiltins.install(registry);
      case STRUCTURE -> StructureBuiltins.install(registry);
      case VARIABLES -> VariableBuiltins.install(registry);
      case SOLUTIONS -> SolutionBuiltins.install(registry);
      case LAMBDAS -> LambdaBuiltins.install(registry);
      case COUNTING -> IntegerBuiltins.install(registry);
      case CONVERSIONS -> ConversionBuiltins.install(registry);
      case CONCATENATION -> ConcatBuiltins.install(registry);
      case SLICES -> SubAtomBuiltins.install(registry);
      case CHARACTER_TYPES -> CharTypeBuiltins.install(registry);
      case OUTPUT -> OutputBuiltins.install(registry);
      case INPUT -> InputBuiltins.install(registry);
      case REDIRECTION -> StreamBuiltins.install(registry);
      case SURROUNDINGS -> SystemBuiltins.install(registry);
      case TESTING -> TestingBuiltins.install(registry);
      case DEBUGGING -> DebuggingBuiltins.install(registry);
      default -> library.prolog(name().toLowerCase(Locale.ROOT));
    }
  }
}
