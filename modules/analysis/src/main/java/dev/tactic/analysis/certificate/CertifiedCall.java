package dev.tactic.analysis.certificate;

import dev.tactic.players.seats.Call;
import dev.tactic.players.spelling.BoardSpelling;
import dev.tactic.prolog.Term;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** A call as SWI-Prolog must make it. */
record CertifiedCall(Call call) {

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
}
