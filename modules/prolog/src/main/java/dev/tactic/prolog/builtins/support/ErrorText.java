package dev.tactic.prolog.builtins.support;

import dev.tactic.prolog.data.Atom;
import dev.tactic.prolog.data.HeapTerm;
import dev.tactic.prolog.data.Int;
import dev.tactic.prolog.data.Str;
import dev.tactic.prolog.data.Struct;
import dev.tactic.prolog.machine.Machine;
import dev.tactic.prolog.syntax.TermWriter;
import dev.tactic.prolog.syntax.WriteOptions;
import java.util.List;

/** Puts an uncaught ball into plain words. */
public final class ErrorText {
  private static final WriteOptions BRIEF = WriteOptions.WRITEQ.withMaxDepth(12).withMaxLength(200);

  private ErrorText() {}

  public static String describe(Machine machine, HeapTerm ball) {
    if (!(ball.deref() instanceof Struct error) || !error.is("error", 2)) {
      return "uncaught exception: " + quote(machine, ball);
    }
    HeapTerm formal = error.arg(0).deref();
    String text =
        formal instanceof Struct struct
            ? describeFormal(machine, struct)
            : describeAtomic(machine, formal);
    if (error.arg(1).deref() instanceof Struct context && context.is("context", 2)) {
      HeapTerm where = withoutModule(context.arg(0));
      if (where instanceof Struct indicator
          && indicator.is("/", 2)
          && !isUnknownProcedure(formal)
          && !plain(machine, indicator.arg(0)).startsWith("$")) {
        text =
            plain(machine, indicator.arg(0)) + "/" + plain(machine, indicator.arg(1)) + ": " + text;
      }
      if (context.arg(1).deref() instanceof Atom || context.arg(1).deref() instanceof Str) {
        text += " (" + plain(machine, context.arg(1)) + ")";
      }
    }
    return text;
  }

  public static String quote(Machine machine, HeapTerm term) {
    return TermWriter.write(term, machine.dialect().operators(), BRIEF);
  }

  private static String plain(Machine machine, HeapTerm term) {
    return TermWriter.write(
        term, machine.dialect().operators(), WriteOptions.WRITE.withMaxLength(300));
  }

  private static String words(Machine machine, HeapTerm term) {
    return plain(machine, term).replace('_', ' ');
  }

  private static String describeAtomic(Machine machine, HeapTerm formal) {
    return Atom.of("instantiation_error").equals(formal)
        ? "arguments are not sufficiently instantiated: a variable has no value yet"
        : "error: " + quote(machine, formal);
  }

  private static String describeFormal(Machine machine, Struct formal) {
    if (isUnknownProcedure(formal)) {
      return unknownPredicate(machine, formal.arg(1));
    }
    String first = formal.arity() == 0 ? "" : words(machine, formal.arg(0));
    String culprit = formal.arity() == 0 ? "" : quote(machine, formal.arg(formal.arity() - 1));
    return switch (formal.name().name + "/" + formal.arity()) {
      case "type_error/2" ->
          first.equals("evaluable")
              ? "type error: " + culprit + " is not a number or an arithmetic function"
              : "type error: expected " + first + ", found " + culprit;
      case "domain_error/2" -> "domain error: expected " + first + ", found " + culprit;
      case "existence_error/2" ->
          missing(
              first,
              first.equals("matching rule")
                  ? quote(machine, withoutModule(formal.arg(1)))
                  : culprit);
      case "permission_error/3" -> permission(first, words(machine, formal.arg(1)), culprit);
      case "evaluation_error/1" ->
          first.equals("zero divisor") ? "division by zero" : "arithmetic error: " + first;
      case "representation_error/1" -> "cannot represent the value: " + first;
      case "resource_error/1" -> "out of " + first;
      case "syntax_error/1" -> "syntax error: " + first;
      case "uninstantiation_error/1" -> "expected an unbound variable, found " + culprit;
      case "format_argument_type/2" -> "format: ~" + first + " cannot print " + culprit;
      case "format/1" -> "format: " + plain(machine, formal.arg(0));
      default -> "error: " + quote(machine, formal);
    };
  }

  private static String missing(String kind, String culprit) {
    return switch (kind) {
      case "matching rule" -> culprit + " needs a proper list";
      case "source sink" -> "file " + culprit + " does not exist";
      default -> kind + " " + culprit + " does not exist";
    };
  }

  private static String permission(String action, String kind, String culprit) {
    String text = "no permission to " + action + " " + kind + " " + culprit;
    if (!kind.equals("static procedure")) {
      return text;
    }
    return text
        + (culprit.equals("(',')/2")
            ? ": a clause may have a full stop where it needs a comma, or lack its :-"
            : ": it is built in, or it has clauses in a file and is not declared dynamic");
  }

  private static boolean isUnknownProcedure(HeapTerm formal) {
    return formal instanceof Struct struct
        && struct.is("existence_error", 2)
        && Atom.of("procedure").equals(struct.arg(0).deref());
  }

  private static String unknownPredicate(Machine machine, HeapTerm culprit) {
    String text = "unknown predicate " + quote(machine, culprit);
    if (withoutModule(culprit) instanceof Struct indicator
        && indicator.is("/", 2)
        && indicator.arg(0).deref() instanceof Atom name
        && indicator.arg(1).deref() instanceof Int arity) {
      if (name.name.equals("+") && arity.value == 1) {
        return text + "; did you mean \\+ (not)? Its backslash is often lost in pasting";
      }
      List<String> near = NearNames.of(machine, name.name, (int) arity.value);
      return near.isEmpty() ? text : text + "; did you mean " + String.join(" or ", near) + "?";
    }
    return text;
  }

  private static HeapTerm withoutModule(HeapTerm term) {
    return term.deref() instanceof Struct qualified && qualified.is(":", 2)
        ? qualified.arg(1).deref()
        : term.deref();
  }
}
