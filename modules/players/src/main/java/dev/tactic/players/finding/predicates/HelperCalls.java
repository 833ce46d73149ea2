package dev.tactic.players.finding.predicates;

import dev.tactic.game.Board;
import dev.tactic.game.Mark;
import dev.tactic.game.Position;
import dev.tactic.players.SeededHost;
import dev.tactic.players.model.ProgramModel;
import dev.tactic.players.model.Store;
import dev.tactic.players.model.Words;
import dev.tactic.players.seats.LoadedProgram;
import dev.tactic.players.seats.ScratchEngine;
import dev.tactic.players.spelling.BoardLayout;
import dev.tactic.players.spelling.Symbols;
import dev.tactic.prolog.Indicator;
import dev.tactic.prolog.Term;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Calls a program's small predicates on many boards, in the spellings that its text suggests. */
public final class HelperCalls {
  /** One way to write a board, with x as {@code mine}. */
  public record Spelling(BoardLayout layout, Symbols symbols) {}

  /**
   * One way to call a predicate.
   *
   * @param mark the argument that is told a side, or -1
   * @param open how many arguments are left for it to fill
   */
  public record Way(
      Indicator predicate,
      Spelling spelling,
      int mark,
      int open,
      String opening,
      String goal,
      String outputs) {}

  private static final int MOST_ARGUMENTS = 5;
  private static final int MOST_GUESSES = 4;
  private static final int MOST_ANSWERS = 40;
  private static final long INFERENCES_PER_BOARD = 3_000;
  private static final long COST_OF_A_QUERY = 3_000;
  private static final Indicator BOARDS = new Indicator("$board", 1);
  private static final Term SIDE = Term.variable("Side");

  private final ProgramModel model;
  private final LayoutGuesses layouts;
  private final ScratchEngine program;
  private final Map<Position, Term> shown = new HashMap<>();

  public HelperCalls(LoadedProgram loaded, Board board) {
    model = loaded.model();
    layouts = new LayoutGuesses(model, board, loaded.program().source().text());
    program = new ScratchEngine(loaded.engine(), new SeededHost(0), COST_OF_A_QUERY);
  }

  /** The inferences of all calls so far. */
  public long spent() {
    return program.spent();
  }

  /** The predicates that only compute: they neither read, print, draw lots nor change the state. */
  public List<Indicator> helpers() {
    Set<Indicator> printing = model.reaching(Words.WRITERS);
    return model.predicates().stream()
        .filter(
            own ->
                own.arity() <= MOST_ARGUMENTS
                    && !model.isStored(own)
                    && !model.rules(own).isEmpty()
                    && !printing.contains(own)
                    && !model.isFrontEnd(own))
        .filter(
            own ->
                model.written(model.reach(own)).isEmpty()
                    && model.reach(own).stream().noneMatch(model::draws))
        .toList();
  }

  /** The spellings that a predicate may take, the likeliest first. */
  public List<Spelling> spellings(Indicator predicate) {
    SymbolGuesses guesses = new SymbolGuesses(model, predicate);
    Set<Spelling> spellings = new LinkedHashSet<>();
    for (Slot slot : slots(predicate)) {
      LayoutGuesses.Shape shape = slot.shape();
      List<Symbols> symbols =
          shape.cells().isEmpty()
              ? List.of(new Symbols(Term.atom("x"), Term.atom("o"), Symbols.LEFT_OUT))
              : guesses.of(shape.cells(), !shape.layout().isGrid()).stream()
                  .sorted(Comparator.comparingInt(Guess::cost))
                  .map(Guess::value)
                  .limit(MOST_GUESSES)
                  .toList();
      symbols.forEach(each -> spellings.add(new Spelling(shape.layout(), each)));
    }
    return List.copyOf(spellings);
  }

  /** The symbol with which the program writes out an empty board, if it does so in one way. */
  public Optional<Term> writtenEmpty() {
    Set<Term> empties = new HashSet<>();
    for (Indicator own : model.predicates()) {
      for (Term term : model.data(own)) {
        List<Term> cells =
            term.parts().stream()
                .flatMap(part -> part.parts().isEmpty() ? Stream.of(part) : part.parts().stream())
                .toList();
        if (cells.size() == layouts.board.cells()
            && cells.get(0).isConstant()
            && new HashSet<>(cells).size() == 1) {
          empties.add(cells.get(0));
        }
      }
    }
    return empties.size() == 1 ? empties.stream().findFirst() : Optional.empty();
  }

  /** Where a predicate gets its board: in an argument, from a holder, or from the facts. */
  private record Slot(LayoutGuesses.Shape shape, int argument, @Nullable Store holder) {}

  private List<Slot> slots(Indicator predicate) {
    List<Slot> slots = new ArrayList<>();
    for (int index = 0; index < predicate.arity(); index++) {
      for (LayoutGuesses.Shape shape : layouts.of(model.types().of(predicate).get(index))) {
        slots.add(new Slot(shape, index, null));
      }
    }
    for (Store store : model.read(model.reach(predicate))) {
      if (store.name().arity() == 1) {
        layouts.of(model.types().of(store)).forEach(shape -> slots.add(new Slot(shape, -1, store)));
      }
    }
    layouts.ofFacts(predicate).forEach(shape -> slots.add(new Slot(shape, -1, null)));
    slots.removeIf(slot -> slot.shape().layout() instanceof BoardLayout.CellLists);
    return slots;
  }

  /** The ways to call a predicate with a board in this spelling, those that name a side first. */
  public List<Way> ways(Indicator predicate, Spelling spelling) {
    List<Way> ways = new ArrayList<>();
    for (Slot slot : slots(predicate)) {
      for (int mark = predicate.arity() - 1;
          mark >= -1 && slot.shape().layout().equals(spelling.layout());
          mark--) {
        if (mark >= 0 && mark == slot.argument()) {
          continue;
        }
        List<Term> args = new ArrayList<>();
        for (int index = 0; index < predicate.arity(); index++) {
          args.add(
              index == slot.argument()
                  ? CallForm.BOARD
                  : index == mark ? SIDE : Term.variable(CallForm.OUTPUT + index));
        }
        if (slot.holder() != null) {
          args.add(CallForm.BOARD);
        }
        CallForm form =
            new CallForm(
                predicate,
                model.qualifier(predicate),
                null,
                slot.shape(),
                spelling.symbols(),
                args,
                slot.holder(),
                List.of(),
                mark >= 0,
                -1,
                null);
        List<String> outputs = form.outputs().stream().map(Term.Variable::name).toList();
        ways.add(
            new Way(
                predicate,
                spelling,
                mark,
                outputs.size(),
                form.opening(),
                form.goal(args),
                String.join(", ", outputs)));
      }
    }
    return ways;
  }

  /**
   * For each board, the values of the open arguments in each answer. Empty after an error or a
   * limit.
   *
   * @param numbered whether the one open argument is given each number of a cell in turn
   */
  public List<List<Term>> answers(Way way, Mark side, boolean numbered, List<Position> boards) {
    program
        .reset()
        .supply(
            BOARDS,
            boards.stream()
                .map(
                    board ->
                        shown.computeIfAbsent(
                            board,
                            it ->
                                Term.of(
                                    BOARDS.name(),
                                    Term.list(it.letters().stream().map(Term::atom).toList()))))
                .toList());
    String given =
        numbered ? "between(0, " + layouts.board.cells() + ", " + way.outputs() + "), " : "";
    String query =
        "'$board'(Shown), findall(["
            + way.outputs()
            + "], (Cells = Shown, Me = x, "
            + way.opening()
            + ", Side = "
            + (side == Mark.X ? "Mine, " : "Theirs, ")
            + given
            + "limit("
            + (way.open() == 0 ? 1 : MOST_ANSWERS)
            + ", "
            + way.goal()
            + ")), Answers)";
    ScratchEngine.Trial trial =
        program.run(
            engine -> engine.query(query), boards.size(), INFERENCES_PER_BOARD * boards.size());
    return trial.solutions().size() < boards.size()
        ? List.of()
        : trial.solutions().stream().map(solution -> solution.get("Answers").parts()).toList();
  }
}
