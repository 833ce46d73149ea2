package dev.tactic.players.seats;

import dev.tactic.players.Program;
import dev.tactic.prolog.Definition;
import dev.tactic.prolog.Engine;
import dev.tactic.prolog.Indicator;
import dev.tactic.prolog.Location;
import dev.tactic.prolog.Rule;
import dev.tactic.prolog.Source;
import dev.tactic.prolog.data.Atom;
import dev.tactic.prolog.data.HeapTerm;
import dev.tactic.prolog.data.Struct;
import dev.tactic.prolog.data.Var;
import dev.tactic.prolog.syntax.Dialect;
import dev.tactic.prolog.syntax.ReadTerm;
import dev.tactic.prolog.syntax.SyntaxError;
import dev.tactic.prolog.syntax.TermReader;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Keeps adapters from replacing a program's predicates. Where both define {@code choose/3}, the
 * adapters' is called {@code adapter_choose/3}, in its clauses and wherever the adapters call it.
 */
final class AdapterNames {
  static final String PREFIX = "adapter_";

  private final Engine program;
  private final List<Source> starters;
  private final Set<Indicator> own = new HashSet<>();
  private final Set<Indicator> clashing = new HashSet<>();

  private AdapterNames(Engine program, List<Source> starters) {
    this.program = program;
    this.starters = starters;
  }

  /** The program's adapters as they are to be loaded into an engine that holds the rest of it. */
  static List<Source> apart(Program program, Engine loaded) {
    AdapterNames names = new AdapterNames(loaded, program.starters());
    program.adapters().forEach(adapter -> clauses(adapter).forEach(names::note));
    return names.clashing.isEmpty()
        ? program.adapters()
        : program.adapters().stream().map(names::renamed).toList();
  }

  private void note(ReadTerm clause) {
    boolean isRule = clause.term() instanceof Struct rule && rule.is(":-", 2);
    Indicator head = indicator(isRule ? ((Struct) clause.term()).arg(0) : clause.term());
    if (head == null) {
      return;
    }
    own.add(head);
    Definition theirs = program.definition(head);
    // A fact for a dynamic predicate is data for the program, and starter code is the teacher's to
    // replace.
    if (theirs.origin() == Definition.Origin.PROGRAM
        && (isRule || !theirs.dynamic())
        && theirs.rules().stream().noneMatch(this::isStarterCode)) {
      clashing.add(head);
    }
  }

  private boolean isStarterCode(Rule rule) {
    Location place = rule.location();
    return place != null && starters.stream().anyMatch(file -> file.name().equals(place.file()));
  }

  private Source renamed(Source adapter) {
    List<Location> places = new ArrayList<>();
    for (ReadTerm clause : clauses(adapter)) {
      clause
          .positions()
          .forEach(
              (term, place) -> {
                if (isClashing(indicator(term))) {
                  places.add(place);
                }
              });
    }
    places.sort(Comparator.comparingInt(place -> -place.column()));
    String[] lines = adapter.text().split("\n", -1);
    for (Location place : places) {
      String line = lines[place.line() - 1];
      int at = place.column() - (line.startsWith("'", place.column() - 1) ? 0 : 1);
      lines[place.line() - 1] = line.substring(0, at) + PREFIX + line.substring(at);
    }
    // It is no longer the text on disk, so a certificate has to hold a copy.
    return new Source(adapter.name(), "renamed:" + adapter.path(), String.join("\n", lines));
  }

  /** A term with fewer arguments is a closure for the predicate, unless it names one itself. */
  private boolean isClashing(@Nullable Indicator term) {
    return term != null
        && (clashing.contains(term)
            || (!own.contains(term)
                && clashing.stream()
                    .anyMatch(
                        each -> each.name().equals(term.name()) && each.arity() > term.arity())
                && program.definition(term).origin() == Definition.Origin.UNDEFINED));
  }

  private static @Nullable Indicator indicator(HeapTerm term) {
    if (term instanceof Struct struct) {
      return new Indicator(struct.name().name, struct.arity());
    }
    return term instanceof Atom atom ? new Indicator(atom.name, 0) : null;
  }

  private static List<ReadTerm> clauses(Source adapter) {
    TermReader reader = new TermReader(adapter.name(), adapter.text(), () -> new Var(0));
    List<ReadTerm> clauses = new ArrayList<>();
    while (true) {
      try {
        ReadTerm clause = reader.next(Dialect.STANDARD);
        if (clause == null) {
          return clauses;
        }
        clauses.add(clause);
      } catch (SyntaxError unread) {
        // Loading reports it.
      }
    }
  }
}
