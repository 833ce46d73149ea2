package dev.tactic.prolog.syntax;

import dev.tactic.prolog.Location;
import dev.tactic.prolog.data.Atom;
import dev.tactic.prolog.data.Cons;
import dev.tactic.prolog.data.HeapTerm;
import dev.tactic.prolog.data.Int;
import dev.tactic.prolog.data.Str;
import dev.tactic.prolog.data.Struct;
import dev.tactic.prolog.data.Var;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Parses one clause. It recurses only into brackets, whose depth is limited. */
final class Parser {
  private final Tokenizer tokens;
  private final Dialect dialect;
  private final Supplier<Var> freshVariable;
  private final Map<String, Var> variables = new LinkedHashMap<>();
  private final Set<String> repeated = new HashSet<>();
  private final IdentityHashMap<HeapTerm, Location> positions = new IdentityHashMap<>();
  private int depth;
  private @Nullable String unsupported;

  /** The mark that ended the latest expression. */
  private char delimiter;

  Parser(Tokenizer tokens, Dialect dialect, Supplier<Var> freshVariable) {
    this.tokens = tokens;
    this.dialect = dialect;
    this.freshVariable = freshVariable;
  }

  ReadTerm clause(Location start) {
    HeapTerm term = expression(".");
    List<String> singletons = new ArrayList<>();
    for (String name : variables.keySet()) {
      if (!repeated.contains(name) && !mayAppearOnce(name)) {
        singletons.add(name);
      }
    }
    return new ReadTerm(term, variables, singletons, start, positions, unsupported);
  }

  private static boolean mayAppearOnce(String name) {
    return name.charAt(0) == '_' && !Characters.startsName(name.codePointAt(1));
  }

  /** Reads up to and including one of the delimiters, of which the last is the closing one. */
  private HeapTerm expression(String delimiters) {
    OperatorParser expression = new OperatorParser(dialect.operators(), positions);
    while (true) {
      Token token = tokens.next(expression.afterOperand());
      if (!expression.isEmpty() && delimiters.indexOf(token.mark()) >= 0) {
        delimiter = token.mark();
        return expression.finish(token);
      }
      if (mayBeOperator(token) && expression.addOperator(token)) {
        continue;
      }
      if (".)]}".indexOf(token.mark()) >= 0) {
        throw UnexpectedToken.closing(
            token, delimiters.charAt(delimiters.length() - 1), expression.afterOperand());
      } else if (expression.afterOperand()) {
        throw UnexpectedToken.operand(token);
      } else if (++depth > TermReader.MAX_NESTING) {
        throw new ParseFailure(
            "term_too_deep", "brackets may nest at most 1,000 deep", token.offset());
      }
      expression.addOperand(operand(token), token.location());
      depth--;
    }
  }

  private static boolean mayBeOperator(Token token) {
    String name = token.text();
    return switch (token.kind()) {
      case NAME -> true;
      case PUNCTUATION -> name.equals(",") || name.equals("|");
      case QUOTED_NAME -> name.equals(",") || name.equals("|") || AtomText.needsQuotes(name);
      default -> false;
    };
  }

  private HeapTerm operand(Token token) {
    return switch (token.kind()) {
      case NAME ->
          Characters.startsName(token.text().codePointAt(0)) && tokens.skipTouchingBrace()
              ? dict(token)
              : located(atom(token.text()), token);
      case QUOTED_NAME -> located(atom(token.text()), token);
      case RATIONAL -> standIn("rational numbers");
      case FUNCTOR -> arguments(atom(token.text()), token);
      case VARIABLE -> {
        HeapTerm variable = variable(token.text());
        yield tokens.skipTouchingBrace()
            ? dict(token)
            : skipLookUps(token) ? standIn("dicts") : variable;
      }
      case NUMBER -> Objects.requireNonNull(token.number());
      case DOUBLE_QUOTED -> text(token, dialect.doubleQuotes());
      case BACK_QUOTED -> text(token, "codes");
      case PUNCTUATION, END ->
          switch (token.mark()) {
            case '(' -> expression(")");
            case '[' -> tokens.skipMark("]") ? emptyBrackets(Atom.NIL, token) : list(token);
            case '{' ->
                tokens.skipMark("}")
                    ? emptyBrackets(atom("{}"), token)
                    : located(Struct.of(Atom.CURLY, expression("}")), token);
            default -> throw UnexpectedToken.separator(token);
          };
    };
  }

  private HeapTerm emptyBrackets(Atom name, Token token) {
    if (tokens.skipTouchingBracket()) {
      return arguments(name, token);
    }
    return name.isNil() ? name : located(name, token);
  }

  /** Reads a dict from after its opening brace. */
  private HeapTerm dict(Token tag) {
    if (!tokens.skipMark("}")) {
      do {
        if (!(expression(",}") instanceof Struct entry && entry.is(":", 2))) {
          throw new ParseFailure(
              "dict",
              "a dict needs Key:Value between its braces; is a comma missing after `"
                  + tag.text()
                  + "`?",
              tag.offset());
        }
      } while (delimiter == ',');
    }
    skipLookUps(tag);
    return standIn("dicts");
  }

  /**
   * Passes over what follows a dict in {@code Dict.put(a, 1).a}, and says whether there was any.
   */
  private boolean skipLookUps(Token dict) {
    boolean found = false;
    while (tokens.skipKey()) {
      found = true;
      if (tokens.skipTouchingBracket()) {
        arguments(Atom.NIL, dict);
      }
    }
    return found;
  }

  private HeapTerm standIn(String lacking) {
    unsupported = lacking;
    return freshVariable.get();
  }

  private HeapTerm arguments(Atom name, Token token) {
    List<HeapTerm> args = new ArrayList<>();
    if (!tokens.skipMark(")")) {
      do {
        args.add(expression(",)"));
      } while (delimiter == ',');
    }
    return located(Struct.of(name, args.toArray(new HeapTerm[0])), token);
  }

  private HeapTerm list(Token token) {
    List<HeapTerm> items = new ArrayList<>();
    do {
      items.add(expression(",|]"));
    } while (delimiter == ',');
    HeapTerm list = Atom.NIL;
    if (delimiter == '|') {
      list = expression(",|]");
      if (delimiter != ']') {
        throw new ParseFailure(
            "list_rest", "only one term may follow `|` in a list", token.offset());
      }
    }
    for (int i = items.size() - 1; i >= 0; i--) {
      list = located(new Cons(items.get(i), list), token);
    }
    return list;
  }

  private HeapTerm variable(String name) {
    Var known = variables.get(name);
    if (known != null) {
      repeated.add(name);
      return known;
    }
    Var fresh = freshVariable.get();
    if (!name.equals("_")) {
      variables.put(name, fresh);
    }
    return fresh;
  }

  private HeapTerm text(Token token, String type) {
    String text = token.text();
    if (type.equals("string")) {
      return new Str(text);
    } else if (type.equals("atom")) {
      return located(atom(text), token);
    }
    tokens.countAsTokens(text.length());
    List<HeapTerm> items = new ArrayList<>();
    for (int i = 0; i < text.length(); i = text.offsetByCodePoints(i, 1)) {
      int code = text.codePointAt(i);
      items.add(type.equals("codes") ? Int.of(code) : atom(new String(Character.toChars(code))));
    }
    return Struct.list(items);
  }

  private static Atom atom(String name) {
    return Atom.of(name.intern());
  }

  private HeapTerm located(HeapTerm term, Token token) {
    positions.put(term, token.location());
    return term;
  }
}
