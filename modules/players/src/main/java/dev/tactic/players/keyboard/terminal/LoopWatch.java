package dev.tactic.players.keyboard.terminal;

import dev.tactic.game.Board;
import dev.tactic.players.model.ProgramModel;
import dev.tactic.players.model.Words;
import dev.tactic.prolog.Engine;
import dev.tactic.prolog.Indicator;
import dev.tactic.prolog.Rule;
import dev.tactic.prolog.Term;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Shows what a game's loop does with its state. In a copy of the program, each goal of the loop's
 * own clauses is wrapped in calls that report it. The search beneath those goals runs as it is.
 */
public final class LoopWatch {
  /** When a goal is reported. */
  public enum Port {
    /** A predicate that will read again is called. */
    ENTER,
    /** Any other of the program's predicates has succeeded. */
    EXIT,
    /** A fact or a global variable is stored. */
    STORE
  }

  /**
   * One report.
   *
   * @param site for an exit, the place of the goal; else the predicate that is entered or stored
   */
  public record Note(Port port, String site, Term goal) {}

  /** Answers a goal in the program's place. */
  public interface StandIn {
    /** The goal with its answer, or null to let the program run it. */
    @Nullable Term answer(String site, Term call);
  }

  private static final Set<String> CONTROL =
      Set.of(",/2", ";/2", "|/2", "->/2", "*->/2", "once/1", "ignore/1", "time/1");
  private static final Indicator CALL = new Indicator("$loop_call", 2);
  private static final Indicator NOTE = new Indicator("$loop_note", 3);

  final List<Note> notes = new ArrayList<>();
  private final ProgramModel model;
  StandIn standIn;

  private int sites;

  private final Set<Indicator> affected = new HashSet<>();

  LoopWatch(ProgramModel model, StandIn standIn) {
    this.model = model;
    this.standIn = standIn;
  }

  /** Rewrites the loop of an engine that is about to start its game. */
  void install(Engine engine) {
    engine.define(
        CALL,
        (args, charge) -> {
          Term answer = standIn.answer(args.get(0).unquoted(), args.get(1));
          return answer == null ? List.of() : List.of(List.of(args.get(0), answer));
        });
    engine.define(
        NOTE,
        (args, charge) -> {
          String site = args.get(1).unquoted();
          notes.add(new Note(Port.valueOf(args.get(0).unquoted()), site, args.get(2)));
          return List.of(args);
        });
    Set<Indicator> changing = model.reaching(Words.CHANGERS);
    for (Indicator predicate : model.predicates()) {
      boolean inTheLoop =
          model.reading().contains(predicate)
              || (changing.contains(predicate) && !isInASearch(predicate));
      if (inTheLoop && model.isFixed(predicate) && model.qualifier(predicate).isEmpty()) {
        affected.add(predicate);
        engine.supply(predicate, List.of());
        model
            .rules(predicate)
            .forEach(
                rule -> engine.add(new Rule(rule.head(), watched(rule.body()), rule.location())));
      }
    }
    affected.addAll(model.graph().reaching(List.copyOf(affected)));
  }

  /** The predicates that were rewritten, and all that call them. */
  Set<Indicator> affected() {
    return affected;
  }

  private boolean isInASearch(Indicator predicate) {
    return model.graph().reaching(List.of(predicate)).stream()
        .anyMatch(above -> !model.reading().contains(above) && model.isRecursive(above));
  }

  private Term watched(Term goal) {
    if (!(goal instanceof Term.Compound)) {
      return goal;
    }
    Indicator called = goal.indicator();
    if (CONTROL.contains(called.toString())) {
      return goal.withParts(goal.args().stream().map(this::watched).toList());
    } else if (model.reading().contains(called)) {
      return Term.of(",", note(Port.ENTER, called.toString(), goal), goal);
    } else if (Words.ASSERTS.has(called.name()) || Words.GLOBAL_WRITES.has(called.name())) {
      Term stored = goal.args().get(0);
      return stored instanceof Term.Variable
          ? goal
          : Term.of(
              ",",
              goal,
              note(
                  Port.STORE, "stored " + stored.indicator(), called.arity() == 1 ? stored : goal));
    } else if (model.rules(called).isEmpty()) {
      return goal;
    }
    String site = called + " #" + sites++;
    Term answered = Term.of("->", Term.of(CALL.name(), Term.atom(site), goal), Term.atom("true"));
    return Term.of(",", Term.of(";", answered, goal), note(Port.EXIT, site, goal));
  }

  private static Term note(Port port, String site, Term goal) {
    return Term.of(NOTE.name(), Term.atom(port.name()), Term.atom(site), goal);
  }

  /** The constants and variables of a term, from left to right. */
  public static List<Term> leaves(Term term) {
    return term.parts().isEmpty()
        ? List.of(term)
        : term.parts().stream().flatMap(part -> leaves(part).stream()).toList();
  }

  /** Draws each board that the loop has handed on or stored, for a game that draws none itself. */
  String drawn(Board board) {
    StringBuilder text = new StringBuilder();
    for (Note note : notes) {
      for (Term part : note.port() == Port.EXIT ? List.<Term>of() : note.goal().subterms()) {
        List<Term> cells = leaves(part);
        boolean isWhole =
            part.parts().size() > 1 && cells.size() == board.cells() && !part.equals(note.goal());
        for (int at = 0; isWhole && at < cells.size(); at++) {
          String symbol =
              cells.get(at) instanceof Term.Variable
                  ? "_"
                  : cells.get(at).unquoted().replaceAll("\\W", "~");
          text.append(at % board.cols() == 0 ? "\n" : "")
              .append("|\u00a7|")
              .append(symbol)
              .append(at + 1 == cells.size() ? "|\n" : "");
        }
      }
    }
    return text.toString();
  }
}
