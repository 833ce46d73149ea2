package dev.tactic.analysis.certificate;

import dev.tactic.players.library.BundledFiles;
import dev.tactic.players.model.ProgramModel;
import dev.tactic.players.seats.Call;
import dev.tactic.players.seats.Entry;
import dev.tactic.prolog.Definition;
import dev.tactic.prolog.Source;
import dev.tactic.prolog.calls.CallGraph;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/** The sources of an entry, as SWI-Prolog must load them. */
final class CertifiedSources {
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

  private CertifiedSources() {}

  /**
   * All that is to be loaded, in order. What Tactic gives comes first, and gives way.
   *
   * @throws NoCertificate if SWI-Prolog cannot run it
   */
  static List<Source> of(Entry entry) {
    Call call = entry instanceof Call own ? own : null;
    ProgramModel model = entry.loaded().model();
    List<Source> sources = new ArrayList<>();
    for (CallGraph.Call made : model.graph().calls()) {
      String name = made.origin() == Definition.Origin.LIBRARY ? made.callee().name() : "";
      if (IN_JAVA.contains(name)
          && (call == null || model.reach(call.predicate()).contains(made.caller()))) {
        throw new NoCertificate(
            "the program calls " + made.callee() + " of library(tactic), which is written in Java");
      } else if (CONVERSIONS.contains(name) && sources.isEmpty()) {
        sources.add(forSwiProlog("library(tactic)", BundledFiles.source("tactic.pl")));
      }
    }
    for (Source given : entry.loaded().given()) {
      sources.add(
          forSwiProlog(
              given.name() + (call != null && call.givesReasons() ? " of " + call.seat() : ""),
              given));
    }
    sources.addAll(entry.loaded().sources());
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
