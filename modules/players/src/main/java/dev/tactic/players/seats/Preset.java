package dev.tactic.players.seats;

import static dev.tactic.players.seats.Call.BOARD;
import static dev.tactic.players.seats.Call.CELL;
import static dev.tactic.players.seats.Call.COL;
import static dev.tactic.players.seats.Call.ME;
import static dev.tactic.players.seats.Call.ROW;
import static dev.tactic.players.seats.Call.WHY;

import dev.tactic.game.Board;
import dev.tactic.game.Mark;
import dev.tactic.players.Convention;
import dev.tactic.players.PlayerEntry;
import dev.tactic.players.library.BundledFiles;
import dev.tactic.players.spelling.BoardLayout;
import dev.tactic.players.spelling.BoardLayout.FactKind;
import dev.tactic.players.spelling.BoardSpelling;
import dev.tactic.players.spelling.Places;
import dev.tactic.players.spelling.Symbols;
import dev.tactic.prolog.Definition;
import dev.tactic.prolog.Diagnostic;
import dev.tactic.prolog.Engine;
import dev.tactic.prolog.Indicator;
import dev.tactic.prolog.Rule;
import dev.tactic.prolog.Source;
import dev.tactic.prolog.Term;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/**
 * A convention as an entry. This is the one place that knows how each of them asks a program.
 *
 * @param roles the arguments of its predicate
 * @param symbols as seat x sees them
 * @param provided the predicates that only this convention gives a program
 */
public record Preset(
    Convention convention,
    List<Term> roles,
    BoardLayout layout,
    Symbols symbols,
    List<String> provided) {
  /** What an adapter defines in place of choose/3, where the program has that name itself. */
  public static final Indicator ADAPTER_ENTRY = new Indicator("adapter_choose", 3);

  private static final Indicator CURRENT_BOARD = new Indicator("board", 1);

  public static Preset of(Convention convention) {
    Symbols letters = new Symbols(Term.atom("x"), Term.atom("o"), Term.atom("e"));
    return switch (convention) {
      case LIST ->
          new Preset(
              convention, List.of(BOARD, ME, CELL), BoardLayout.Grid.OF_CELLS, letters, List.of());
      case PLANS -> {
        Term cell = Term.of("cell", Term.variable("R"), Term.variable("C"), FactKind.M);
        BoardLayout beliefs =
            new BoardLayout.Facts(
                List.of(new FactKind("", cell, FactKind.M)), Places.counted(true, 1));
        yield new Preset(
            convention,
            List.of(WHY, ROW, COL),
            beliefs,
            letters,
            List.of("cell/3", "aligned/1", "line/1", "me/1", "opponent/1", "playable/2"));
      }
      case ROWS -> {
        Symbols pieces = new Symbols(Term.integer(1), Term.integer(0), Term.atom("-"));
        yield new Preset(
            convention,
            List.of(BOARD, ME, ROW, COL),
            BoardLayout.Grid.OF_ROWS,
            pieces,
            List.of("get/4", "update/5"));
      }
      case FACTS -> {
        FactKind own = new FactKind("", Term.of("x", Term.variable("P")), BoardSpelling.MINE);
        FactKind other = new FactKind("", Term.of("o", Term.variable("P")), BoardSpelling.THEIRS);
        yield new Preset(
            convention,
            List.of(CELL),
            new BoardLayout.Facts(List.of(own, other), Places.CELLS),
            letters,
            List.of());
      }
    };
  }

  /**
   * The conventions whose entries a program defines, in their order. A name alone proves nothing.
   */
  public static List<Convention> definedBy(LoadedProgram loaded) {
    List<Convention> defined = new ArrayList<>();
    for (Convention convention : Convention.values()) {
      if (loaded.defines(of(convention).predicate(loaded))) {
        defined.add(convention);
      }
    }
    // Where an adapter has an entry, the program's own names say nothing.
    List<Convention> adapted =
        defined.stream()
            .filter(
                each ->
                    loaded.isInAnAdapter(
                        loaded
                            .engine()
                            .definition(of(each).predicate(loaded))
                            .rules()
                            .get(0)
                            .location()))
            .toList();
    return adapted.isEmpty() ? defined : adapted;
  }

  /** The homework's predicates, for a program with a move/4: any entry may lead to that. */
  public static List<Source> kitFor(LoadedProgram bare) {
    return bare.defines(Convention.ROWS.entry()) ? List.of(BundledFiles.homeworkKit()) : List.of();
  }

  private Indicator predicate(LoadedProgram loaded) {
    Indicator usual = convention.entry();
    Indicator apart = new Indicator(AdapterNames.PREFIX + usual.name(), usual.arity());
    return loaded.defines(apart) ? apart : usual;
  }

  /** Whether directives can see the board and the seat, so that each needs a load of its own. */
  public boolean holdsBeliefs() {
    return roles.contains(WHY);
  }

  /**
   * The predicates that are there unless the program defines them.
   *
   * @param kit as {@link #kitFor} gives it
   */
  public List<Source> given(List<Source> kit, Board board, Mark seat) {
    return switch (convention) {
      case LIST -> kit;
      case PLANS -> List.of(Beliefs.source(board, seat));
      case ROWS -> List.of(BundledFiles.homeworkKit());
      case FACTS ->
          Stream.concat(kit.stream(), Stream.of(Source.of("facts", ":- dynamic x/1, o/1.\n")))
              .toList();
    };
  }

  /** What its author should hear beside the messages of loading. */
  public List<Diagnostic> warnings(LoadedProgram loaded) {
    return holdsBeliefs() ? Beliefs.warnings(loaded.engine()) : List.of();
  }

  /**
   * The entry into a program that was loaded with what is {@link #given}.
   *
   * @throws dev.tactic.players.NoPlayer if it was generated for another board
   */
  public Call call(LoadedProgram loaded, Board board, Mark seat, Set<PlayerEntry.Guess> guessed) {
    Engine engine = loaded.engine();
    List<Term> beliefs = List.of();
    if (holdsBeliefs()) {
      Beliefs.requireMadeFor(board, engine, loaded.program().source().name());
      beliefs = Beliefs.corrections(engine, board, seat);
    } else if (convention == Convention.ROWS
        && holdsTheCurrentBoard(engine.definition(CURRENT_BOARD))) {
      beliefs = List.of(Term.of(CURRENT_BOARD.name(), BOARD));
    }
    // With a predicate for each side, the program's own marks are x in either seat.
    boolean swaps = seat == Mark.O && convention != Convention.FACTS;
    BoardSpelling spelling = new BoardSpelling(board, layout, swaps ? symbols.swapped() : symbols);
    Term goal = new Term.Compound(predicate(loaded).name(), roles);
    return new Call(
        loaded, seat, spelling, goal, beliefs, ChoosingPredicate.of(loaded, goal, seat), guessed);
  }

  /**
   * The starter code holds the current board in a dynamic {@code board/1}, and a game must show up
   * there. A static one, or one that holds anything but a board, is the program's own.
   */
  private static boolean holdsTheCurrentBoard(Definition definition) {
    boolean current = definition.dynamic() || definition.origin() != Definition.Origin.PROGRAM;
    for (Rule rule : definition.rules()) {
      current &=
          rule.isFact()
              && rule.head().args().get(0) instanceof Term.Items rows
              && rows.items().get(0) instanceof Term.Items;
    }
    return current;
  }
}
