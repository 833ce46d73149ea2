package dev.tactic.plancompiler.unfold;

import dev.tactic.plancompiler.shape.CompoundShape;
import dev.tactic.plancompiler.shape.Shape;

/** The library goals whose solutions depend on their arguments alone. */
final class PureGoals {
  private static final String ORDERING =
      " @</2 @>/2 @=</2 @>=/2 compare/3 sort/2 sort/4 msort/2 keysort/2 max_member/2 min_member/2"
          + " list_to_set/2 is_set/1 list_to_ord_set/2 ord_memberchk/2 ord_union/3 ord_subtract/3"
          + " ord_intersection/3 ord_subset/2 ord_add_element/3 transpose_pairs/2 ";

  private static final String OTHERS =
      " is/2 =:=/2 =\\=/2 </2 >/2 =</2 >=/2 between/3 succ/2 plus/3 divmod/4 ==/2 \\==/2 =/2 \\=/2"
          + " atom/1 number/1 integer/1 float/1 atomic/1 compound/1 callable/1 is_list/1 ground/1"
          + " string/1 functor/3 arg/3 =../2 copy_term/2 atom_length/2 atom_chars/2 atom_codes/2"
          + " char_code/2 atom_number/2 number_codes/2 atom_string/2 atom_concat/3 sub_atom/5"
          + " atomic_list_concat/2 atomic_list_concat/3 string_concat/3 string_chars/2"
          + " string_codes/2 string_code/3 string_length/2 upcase_atom/2 length/2 member/2"
          + " memberchk/2 append/2 append/3 select/3 select/4 selectchk/3 nth0/3 nth1/3 nth0/4"
          + " nth1/4 last/2 reverse/2 nextto/3 permutation/2 flatten/2 delete/3 subtract/3"
          + " intersection/3 union/3 subset/2 numlist/3 sum_list/2 sumlist/2 max_list/2 min_list/2"
          + " same_length/2 clumped/2 pairs_keys/2 pairs_values/2 pairs_keys_values/3"
          + " group_pairs_by_key/2 ";

  /** These do no more with the items of a list than move and unify them. */
  private static final String SHUFFLING =
      " permutation/2 append/2 select/4 nth0/4 nth1/4 same_length/2 pairs_keys_values/3 ";

  private PureGoals() {}

  static boolean ignoresItems(CompoundShape goal) {
    return SHUFFLING.contains(" " + goal.name() + "/" + goal.arity() + " ");
  }

  static boolean includes(String predicate) {
    return ORDERING.contains(" " + predicate + " ") || OTHERS.contains(" " + predicate + " ");
  }

  /** Whether the age of the goal's variables, which the compiler does not know, might matter. */
  static boolean mayOrderVariables(CompoundShape goal) {
    int open = 0;
    for (Shape arg : goal.args()) {
      open += arg instanceof Shape.Variable ? 1 : arg.open() ? 2 : 0;
    }
    return open > 1 && ORDERING.contains(" " + goal.name() + "/" + goal.arity() + " ");
  }

  /** Whether arithmetic on this term might draw a number or read the clock. */
  static boolean mentionsChance(Shape shape) {
    if (shape instanceof CompoundShape compound) {
      return compound.is("random", 1)
          || compound.args().stream().anyMatch(PureGoals::mentionsChance);
    }
    return shape instanceof Shape.Atom atom
        && " random_float cputime realtime real_time ".contains(" " + atom.name() + " ");
  }
}
