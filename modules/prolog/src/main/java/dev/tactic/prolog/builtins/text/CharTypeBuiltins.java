package dev.tactic.prolog.builtins.text;

import dev.tactic.prolog.builtins.support.Arguments;
import dev.tactic.prolog.data.Atom;
import dev.tactic.prolog.data.Int;
import dev.tactic.prolog.errors.Errors;
import dev.tactic.prolog.solver.BuiltinRegistry;
import dev.tactic.prolog.syntax.Characters;

/** The tests behind {@code char_type/2} and {@code code_type/2}. */
public final class CharTypeBuiltins {
  private CharTypeBuiltins() {}

  public static void install(BuiltinRegistry library) {
    library.deterministic(
        "$character_code", 2, (m, args) -> m.unify(args[1], Int.of(Arguments.character(args[0]))));
    library.deterministic(
        "$has_character_type",
        2,
        (m, args) -> has(Arguments.character(args[0]), Arguments.atom(args[1])));
    library.deterministic(
        "$character_cases",
        3,
        (m, args) -> {
          int code = Arguments.character(args[0]);
          return m.unify(args[1], Int.of(Character.toLowerCase(code)))
              && m.unify(args[2], Int.of(Character.toUpperCase(code)));
        });
  }

  private static boolean has(int code, Atom type) {
    return switch (type.name) {
      case "alnum" -> Character.isLetterOrDigit(code);
      case "alpha" -> Character.isLetter(code);
      case "csym", "prolog_identifier_continue" -> Characters.isAlphanumeric(code);
      case "csymf" -> Character.isLetter(code) || code == '_';
      case "prolog_var_start" -> Characters.startsVariable(code);
      case "prolog_atom_start" -> Characters.startsName(code);
      case "prolog_symbol" -> Characters.isSymbol(code);
      case "ascii" -> code < 128;
      case "white" -> code == ' ' || code == '\t';
      case "cntrl" -> Character.isISOControl(code);
      case "digit", "decimal" -> Characters.isDigit(code);
      case "space" -> Characters.isBlank(code) && code != 0xA0;
      case "print" -> Characters.isVisible(code) || code == ' ';
      case "graph" -> Characters.isVisible(code);
      case "punct" -> Characters.isVisible(code) && !Character.isLetterOrDigit(code);
      case "lower" -> Character.isLowerCase(code);
      case "upper" -> Character.isUpperCase(code);
      case "end_of_file" -> false;
      case "end_of_line" -> code == '\n' || code == '\r';
      case "newline" -> code == '\n';
      case "period" -> code == '.' || code == '!' || code == '?';
      case "quote" -> code == '\'' || code == '"' || code == '`';
      case "paren" -> "()[]{}".indexOf(code) >= 0;
      default -> throw Errors.type("char_type", type);
    };
  }
}
