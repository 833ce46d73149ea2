package dev.tactic.prolog.compiler;

import dev.tactic.prolog.database.Predicate;
import dev.tactic.prolog.unification.Bindings;

/**
 * The built-ins whose answers, errors and cost follow from their arguments alone, and that change
 * nothing else. A built-in that is missing here only keeps its callers from being remembered.
 *
 * <p>Some are pure only most of the time, and raise {@link Bindings#effects} when they are not:
 * arithmetic that draws or reads the clock, a {@code dif/2} that has to wait, an order that rests
 * on the age of variables, every tabled call, and anything that reports a caveat. A change to a
 * dynamic predicate counts too: a key names that predicate, and an outcome holds the change.
 */
final class PureBuiltins {
  /** Each name stands for all its arities, between two spaces. */
  private static final String NAMES =
      " call catch throw >> / repeat between compare copy_term $copy_term_nat duplicate_term dif"
          + " $first_item $must_be_partial_list $no_matching_rule $usual_list $reversed is_list length"
          + " memberchk member nth0 nth1 $first_occurrences $merge_sets keysort msort sort"
          + " =.. arg compound_name_arguments compound_name_arity functor =@= \\=@= ground"
          + " numbervars term_variables unify_with_occurs_check $bags $extend $free_variables"
          + " $without_carets $doubtful_lambda plus succ atom_chars atom_codes atom_length"
          + " atom_number atom_string char_code downcase_atom name number_chars number_codes"
          + " number_string string_chars string_codes string_length string_lower string_upper"
          + " text_to_string upcase_atom atom_concat atomic_list_concat split_string"
          + " string_concat sub_atom sub_string $imported"
          + " $table $table_round $table_add $table_done $table_abandon $table_answer"
          + " $shuffle $character_code $character_cases $has_character_type"
          + " assert asserta assertz retract retractall ";

  private PureBuiltins() {}

  /** The library uses {@code nb_setarg/3} only on counters that the same call has made. */
  static boolean includes(Predicate builtin, boolean calledByLibrary) {
    String name = builtin.name.name;
    return (name.indexOf(' ') < 0 && NAMES.contains(" " + name + " "))
        || (calledByLibrary && name.equals("nb_setarg"));
  }
}
