package dev.tactic.players.model;

import dev.tactic.players.library.BundledFiles;
import dev.tactic.prolog.Term;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The word lists and spellings of {@code words.txt}, which says what each is for. */
public enum Words {
  FRONT_ENDS,
  WRITERS,
  NO_DATA,
  ASSERTS,
  CHANGERS,
  GLOBAL_READS,
  GLOBAL_WRITES,
  ARITHMETIC,
  EQUALITIES,
  PICKERS,
  GATHERERS,
  UNBOUND_TESTS,
  NUMBER_TESTS,
  CONVERSIONS,
  SIGNATURES,
  MARKS,
  EMPTIES,
  START_EMPTIES,
  MAGIC_SQUARE,
  OWN_SIDE,
  OTHER_SIDE,
  FULL,
  FREE,
  FILLERS,
  STARTS,
  TERM_MOVES,
  TEXT_MOVES;

  private static final Map<String, List<List<Term>>> ROWS = read();

  public List<List<Term>> rows() {
    return Objects.requireNonNull(ROWS.get(name()), name());
  }

  /** The words of a list that has one row. */
  public List<Term> terms() {
    return rows().get(0);
  }

  public List<String> texts() {
    return terms().stream().map(Term::unquoted).toList();
  }

  public boolean has(String word) {
    for (Term term : terms()) {
      if (term.unquoted().equals(word)) {
        return true;
      }
    }
    return false;
  }

  private static Map<String, List<List<Term>>> read() {
    Map<String, List<List<Term>>> rows = new HashMap<>();
    Pattern word = Pattern.compile("'([^']*)'|\"([^\"]*)\"|(-?\\d+)|\\S+");
    for (String line : BundledFiles.source("words.txt").text().split("\n", -1)) {
      if (line.isBlank() || line.startsWith("#")) {
        continue;
      }
      List<Term> row = new ArrayList<>();
      for (Matcher next = word.matcher(line); next.find(); ) {
        row.add(term(next));
      }
      rows.computeIfAbsent(row.remove(0).unquoted(), name -> new ArrayList<>())
          .add(List.copyOf(row));
    }
    return rows;
  }

  private static Term term(Matcher word) {
    if (word.group(2) != null) {
      return new Term.Text(word.group(2));
    } else if (word.group(3) != null) {
      return Term.integer(Long.parseLong(word.group(3)));
    }
    return Term.atom(word.group(1) != null ? word.group(1) : word.group());
  }
}
