package dev.tactic.grading.judge;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tactic.prolog.Source;
import dev.tactic.prolog.data.Atom;
import dev.tactic.prolog.data.HeapTerm;
import dev.tactic.prolog.data.Numeric;
import dev.tactic.prolog.data.Str;
import dev.tactic.prolog.data.Struct;
import dev.tactic.prolog.data.Var;
import dev.tactic.prolog.syntax.Dialect;
import dev.tactic.prolog.syntax.ReadTerm;
import dev.tactic.prolog.syntax.SyntaxError;
import dev.tactic.prolog.syntax.TermReader;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Digests of a program that stay the same when its variables, predicates and words are renamed, its
 * comments and layout are changed, or its predicates are put in another order.
 */
final class CodeFingerprint {
  /** A predicate's digest takes in what it calls, and what those call, to this depth. */
  private static final int ROUNDS = 4;

  private static final Set<String> CONTROL_WORDS = Set.of("true", "fail", "false", "nl", "halt");

  private final Map<String, List<HeapTerm>> predicates = new LinkedHashMap<>();
  private Map<String, String> digests = new HashMap<>();

  private CodeFingerprint(List<HeapTerm> clauses) {
    for (HeapTerm clause : clauses) {
      HeapTerm head = clause instanceof Struct rule && rule.is(":-", 2) ? rule.arg(0) : clause;
      predicates.computeIfAbsent(name(head), name -> new ArrayList<>()).add(clause);
    }
    predicates.keySet().forEach(name -> digests.put(name, ""));
    digests.remove(":-");
  }

  /**
   * One digest of the whole, and one of what the student added to the code that was handed out.
   * There is none where nothing was added. Text that cannot be read counts as it is written.
   */
  static List<String> of(List<Source> own, List<Source> handedOut) {
    List<HeapTerm> all;
    Set<String> given = new HashSet<>();
    try {
      all = clauses(own);
      clauses(handedOut).forEach(clause -> given.add(literal(clause)));
    } catch (SyntaxError unreadable) {
      String text = own.stream().map(Source::text).collect(Collectors.joining());
      return List.of(digest(text.replaceAll("(?m)%.*$|\\s+", "")));
    }
    List<HeapTerm> added = all.stream().filter(clause -> !given.contains(literal(clause))).toList();
    return added.isEmpty()
        ? List.of()
        : Stream.of(all, added).map(some -> new CodeFingerprint(some).whole()).distinct().toList();
  }

  /**
   * A file's clauses without its comments, layout and variables' names, less those with these
   * names.
   */
  static List<String> clausesAsWritten(Source file, Set<String> leftOut) {
    try {
      return clauses(List.of(file)).stream()
          .filter(clause -> !leftOut.contains(name(clause)))
          .map(CodeFingerprint::literal)
          .toList();
    } catch (SyntaxError unreadable) {
      return List.of(file.text());
    }
  }

  /**
   * The shape of each rule, in which all the program's own predicates look alike. What cannot be
   * read has none.
   */
  static Set<String> rules(List<Source> sources) {
    try {
      List<HeapTerm> clauses = clauses(sources);
      Map<String, String> own = new CodeFingerprint(clauses).digests;
      return clauses.stream()
          .filter(clause -> clause instanceof Struct rule && rule.is(":-", 2))
          .map(clause -> shape(clause, own, new HashMap<>()))
          .collect(Collectors.toSet());
    } catch (SyntaxError unreadable) {
      return Set.of();
    }
  }

  private String whole() {
    List<String> latest = List.of();
    for (int round = 0; round < ROUNDS; round++) {
      Map<String, String> next = new HashMap<>();
      predicates.forEach(
          (name, clauses) -> {
            Map<String, Integer> words = new HashMap<>();
            next.put(
                name,
                digest(
                    clauses.stream()
                        .map(clause -> shape(clause, digests, words))
                        .collect(Collectors.joining("."))));
          });
      latest = next.values().stream().sorted().toList();
      next.remove(":-");
      digests = next;
    }
    return digest(String.join(" ", latest));
  }

  /** A clause with only its variables' names taken out. */
  private static String literal(HeapTerm clause) {
    return shape(clause, Map.of(), null);
  }

  /**
   * A clause in prefix form. A variable is its number, and a predicate of the program its digest.
   *
   * @param words numbers the atoms and strings that could be any others; null keeps them
   */
  private static String shape(
      HeapTerm clause, Map<String, String> digests, @Nullable Map<String, Integer> words) {
    StringBuilder shape = new StringBuilder();
    IdentityHashMap<HeapTerm, Integer> variables = new IdentityHashMap<>();
    Deque<HeapTerm> open = new ArrayDeque<>(List.of(clause));
    while (!open.isEmpty()) {
      HeapTerm term = open.pop();
      String name = name(term);
      boolean isWord =
          term instanceof Str
              || (term instanceof Atom
                  && name.matches("(?s).*\\p{L}\\p{L}.*")
                  && !CONTROL_WORDS.contains(name));
      if (term instanceof Var) {
        variables.putIfAbsent(term, variables.size());
        shape.append('_').append(variables.get(term));
      } else if (!(term instanceof Numeric) && digests.containsKey(name)) {
        shape.append('@').append(digests.get(name));
      } else if (isWord && words != null) {
        words.putIfAbsent(name, words.size());
        shape.append('#').append(words.get(name));
      } else {
        shape.append(name);
      }
      if (term instanceof Struct struct) {
        shape.append('/').append(struct.arity());
        for (int index = struct.arity() - 1; index >= 0; index--) {
          open.push(struct.arg(index));
        }
      }
      shape.append(' ');
    }
    return shape.toString();
  }

  private static String name(HeapTerm term) {
    if (term instanceof Struct struct) {
      return struct.name().name;
    } else if (term instanceof Atom atom) {
      return atom.name;
    } else if (term instanceof Numeric number) {
      return Double.toString(number.toDouble());
    }
    return term instanceof Str string ? string.text : "";
  }

  private static List<HeapTerm> clauses(List<Source> sources) {
    List<HeapTerm> clauses = new ArrayList<>();
    for (Source source : sources) {
      TermReader reader = new TermReader(source.name(), source.text(), () -> new Var(0));
      for (ReadTerm read; (read = reader.next(Dialect.STANDARD)) != null; ) {
        clauses.add(read.term());
      }
    }
    return clauses;
  }

  private static String digest(String text) {
    return UUID.nameUUIDFromBytes(text.getBytes(UTF_8)).toString();
  }
}
