package dev.tactic.analysis.certificate;

import dev.tactic.players.library.BundledFiles;
import dev.tactic.players.model.ProgramModel;
import dev.tactic.players.seats.Call;
import dev.tactic.players.spelling.BoardSpelling;
import dev.tactic.prolog.Definition;
import dev.tactic.prolog.Source;
import dev.tactic.prolog.Term;
import dev.tactic.prolog.calls.CallGraph;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/** A call as SWI-Prolog must load it and make it. */
record CertifiedCall(Call call) {

  /** The predicates of library(tactic) that are written in Java. */
  private static final Set<String> IN_JAVA =
      Set.of("winning_chain", "safe_cell", "cell_weight", "heaviest_cell", "heaviest_safe_cell");

  /** The others. */
  private static final Set<String> CONVERSIONS =
      Set.of(
          "board_symbols",
          "board_sides",
          "board_numbered",
          "board_rows",
          "board_facts",
          "cell_number",
          "changed_cell");

  /** As in {@code entry(Claim, Goal, Move, Symbols, Layout, Beliefs)}, which the checker reads. */
  Term entry(int claim) {
    BoardSpelling spelling = call.spelling();
    List<Term> symbols = new ArrayList<>();
    for (Term symbol : spelling.symbols().inOrderFor(call.seat())) {
      symbols.add(
          Term.of("-", Term.atom("xoe".substring(symbols.size(), symbols.size() + 1)), symbol));
    }
    List<Term> kinds =
        spelling.kinds().stream()
            .map(
                kind ->
                    Term.of(
                        "kind",
                        kind.pattern(),
                        Term.variable("R"),
                        Term.variable("C"),
                        Term.variable("P"),
                        kind.mark()))
            .toList();
    Term layout =
        kinds.isEmpty()
            ? Term.of(spelling.isFlat() ? "cells" : "rows", Call.BOARD)
            : Term.of("facts", Term.list(kinds));
    Term move =
        call.byRowAndCol() ? Term.of("place", Call.ROW, Call.COL) : Term.of("number", Call.CELL);
    Map<Term, Term> sides =
        Map.of(
            Call.ME,
            spelling.symbols().mine(),
            BoardSpelling.MINE,
            spelling.symbols().mine(),
            BoardSpelling.THEIRS,
            spelling.symbols().theirs());
    return Term.of(
            "entry",
            Term.integer(claim),
            call.goal(),
            move,
            Term.list(symbols),
            layout,
            Term.list(call.beliefs()))
        .substitute(role -> sides.getOrDefault(role, role));
  }

  /**
   * All that is to be loaded, in order. What Tactic gives comes first, and gives way.
   *
   * @throws NoCertificate if SWI-Prolog cannot run it
   */
  List<Source> sources() {
    ProgramModel model = call.loaded().model();
    List<Source> sources = new ArrayList<>();
    for (CallGraph.Call made : model.graph().calls()) {
      String name = made.origin() == Definition.Origin.LIBRARY ? made.callee().name() : "";
      if (IN_JAVA.contains(name) && model.reach(call.predicate()).contains(made.caller())) {
        throw new NoCertificate(
            "the program calls " + made.callee() + " of library(tactic), which is written in Java");
      } else if (CONVERSIONS.contains(name) && sources.isEmpty()) {
        sources.add(forSwiProlog("library(tactic)", BundledFiles.source("tactic.pl")));
      }
    }
    for (Source given : call.loaded().given()) {
      sources.add(
          forSwiProlog(given.name() + (call.givesReasons() ? " of " + call.seat() : ""), given));
    }
    sources.addAll(call.loaded().sources());
    return sources;
  }

  /**
   * One of Tactic's own files, without comments, and without its directives for Tactic's engine.
   */
  private static Source forSwiProlog(String name, Source own) {
    return Source.of(
        name,
        own.text()
            .lines()
            .filter(line -> !line.isBlank() && !line.startsWith("%") && !line.startsWith(":- '$"))
            .collect(Collectors.joining("\n")));
  }
}
