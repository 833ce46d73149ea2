package dev.tactic.prolog.builtins.state;

import dev.tactic.prolog.data.HeapTerm;
import dev.tactic.prolog.data.Struct;
import dev.tactic.prolog.database.Predicate;
import dev.tactic.prolog.errors.Errors;
import dev.tactic.prolog.errors.PrologError;
import dev.tactic.prolog.machine.Machine;

/** The predicates that no program may define. As in SWI-Prolog, they are those of the ISO core. */
public final class ProtectedPredicates {
  private ProtectedPredicates() {}

  public static void check(Machine machine, Predicate predicate) {
    if (covers(predicate)) {
      throw staticProcedure(machine, predicate);
    }
  }

  static PrologError staticProcedure(Machine machine, Predicate predicate) {
    return Errors.permission("modify", "static_procedure", indicator(machine, predicate));
  }

  /** {@code Name/Arity}, with its module unless that is {@code user} or the library. */
  static HeapTerm indicator(Machine machine, Predicate predicate) {
    HeapTerm indicator = Errors.indicator(predicate.name.name, predicate.arity);
    return predicate.module == machine.database.user || predicate.module.library
        ? indicator
        : Struct.of(":", predicate.module.name, indicator);
  }

  static boolean covers(Predicate predicate) {
    int arity = predicate.arity;
    return predicate.module.library
        || switch (predicate.name.name) {
          case "!", "true", "fail", "false", "repeat" -> arity == 0;
          case "nl", "halt", "flush_output", "at_end_of_stream" -> arity <= 1;
          case "\\+",
              "once",
              "throw",
              "var",
              "nonvar",
              "atom",
              "atomic",
              "number",
              "integer",
              "float",
              "compound",
              "callable",
              "ground",
              "acyclic_term",
              "asserta",
              "assertz",
              "retract",
              "retractall",
              "abolish",
              "current_predicate",
              "dynamic",
              "discontiguous",
              "multifile",
              "initialization",
              "set_input",
              "set_output",
              "current_input",
              "current_output" ->
              arity == 1;
          case "put_char",
              "put_code",
              "put_byte",
              "get_char",
              "get_code",
              "get_byte",
              "peek_char",
              "peek_code",
              "peek_byte",
              "read",
              "write",
              "writeq",
              "write_canonical",
              "close" ->
              arity == 1 || arity == 2;
          case ",",
              ";",
              "->",
              "*->",
              "=",
              "\\=",
              "==",
              "\\==",
              "@<",
              "@>",
              "@=<",
              "@>=",
              "=..",
              "is",
              "<",
              ">",
              "=<",
              ">=",
              "=:=",
              "=\\=",
              "clause",
              "predicate_property",
              "length",
              "sort",
              "keysort",
              "copy_term",
              "term_variables",
              "subsumes_term",
              "unify_with_occurs_check",
              "atom_codes",
              "atom_chars",
              "atom_length",
              "char_code",
              "number_codes",
              "number_chars",
              "set_prolog_flag",
              "current_prolog_flag",
              "char_conversion",
              "current_char_conversion",
              "stream_property",
              "set_stream_position" ->
              arity == 2;
          case "read_term", "write_term", "phrase" -> arity == 2 || arity == 3;
          case "catch",
              "findall",
              "bagof",
              "setof",
              "functor",
              "arg",
              "compare",
              "op",
              "current_op",
              "atom_concat",
              "numbervars" ->
              arity == 3;
          case "open" -> arity == 3 || arity == 4;
          case "sub_atom" -> arity == 5;
          case "call" -> arity >= 1 && arity <= 8;
          default -> false;
        };
  }
}
