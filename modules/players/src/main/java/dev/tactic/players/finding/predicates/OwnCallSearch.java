package dev.tactic.players.finding.predicates;

import dev.tactic.agent.Logic;
import dev.tactic.game.Board;
import dev.tactic.game.Cells;
import dev.tactic.game.Dice;
import dev.tactic.game.Mark;
import dev.tactic.game.Position;
import dev.tactic.players.MoveFailure;
import dev.tactic.players.SeededHost;
import dev.tactic.players.finding.exam.Exam;
import dev.tactic.players.keyboard.play.Breach;
import dev.tactic.players.keyboard.play.GameSeat;
import dev.tactic.players.keyboard.terminal.Response;
import dev.tactic.players.model.CallSites;
import dev.tactic.players.model.ProgramModel;
import dev.tactic.players.model.Store;
import dev.tactic.players.model.TermType;
import dev.tactic.players.model.Words;
import dev.tactic.players.seats.BareSeat;
import dev.tactic.players.seats.ChoosingPredicate;
import dev.tactic.players.seats.Entry;
import dev.tactic.players.seats.Preset;
import dev.tactic.players.seats.ScratchEngine;
import dev.tactic.players.spelling.Places;
import dev.tactic.prolog.Debugger;
import dev.tactic.prolog.Engine;
import dev.tactic.prolog.Indicator;
import dev.tactic.prolog.Solution;
import dev.tactic.prolog.Term;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Finds the predicate that makes the moves of a game or an adapter. The exam here is not to play
 * well, but to play as the entry was seen to, faults and all. Explaining and repairing use it; no
 * verdict does.
 */
public final class OwnCallSearch {
  /**
   * A move that was seen.
   *
   * @param cell 0 for a fault
   * @param state goals that bring back the program's other facts, each followed by a comma
   */
  private record Seen(Position position, int cell, String state) {}

  private static final int GAMES = 12;
  private static final int FEWEST_MOVES = 5;
  private static final int MOST_ARGUMENTS = 10;
  private static final int MOST_SILENT_FORMS = 120;
  private static final int FORMS_IN_TURN = 20;
  private static final long LONGEST_MOVE = 300_000;
  private static final int TOO_LONG = -1;
  private static final long BUDGET_PER_PREDICATE = 2_000_000;
  private static final long BUDGET = 12_000_000;

  /** A predicate that draws lots is asked so often for the move that was seen. */
  private static final int TRIES_WITH_LUCK = 40;

  private final Entry entry;
  private final ProgramModel model;
  private final LayoutGuesses layouts;
  private final ScratchEngine prober;
  private final List<Seen> seen = new ArrayList<>();
  private final List<Position> late;

  private OwnCallSearch(Entry entry) {
    this.entry = entry;
    model = entry.loaded().model();
    layouts = new LayoutGuesses(model, entry.board(), entry.loaded().program().source().text());
    prober = Exam.scratch(entry.loaded());
    late =
        Exam.of(entry.board(), entry.seat()).questions().stream()
            .map(Exam.Question::position)
            .limit(FEWEST_MOVES)
            .toList();
  }

  /**
   * Searches, the outermost predicates first. It knows no spelling of a board with gravity.
   *
   * @param seat one that is about to move, whose state the call is to have
   */
  public static Optional<OwnCall> find(BareSeat seat) {
    Entry entry = Objects.requireNonNull(seat.entry());
    if (entry.board().gravity()) {
      return Optional.empty();
    }
    OwnCallSearch search = new OwnCallSearch(entry);
    String state = search.watch(seat);
    ProgramModel model = search.model;
    Set<Indicator> printing = model.reaching(Words.WRITERS);
    List<Indicator> order =
        model.predicates().stream()
            .filter(
                own ->
                    own.arity() <= MOST_ARGUMENTS
                        && !model.rules(own).isEmpty()
                        && !model.isStored(own)
                        && !model.isFrontEnd(own))
            .filter(own -> !search.entry.loaded().isInAnAdapter(model.rules(own).get(0).location()))
            .sorted(
                Comparator.comparingInt((Indicator own) -> -model.reach(own).size())
                    .thenComparing(own -> model.sites().outside(own).isEmpty()))
            .toList();
    List<Wiring> found = List.of();
    for (Indicator predicate : order) {
      // A predicate that only prints or stores the move of another is not the one that chooses.
      Indicator outer = found.isEmpty() ? null : found.get(0).form().predicate();
      boolean wanted =
          outer == null
              || (model.graph().callees(outer).contains(predicate)
                  && ((printing.contains(outer) && model.rules(outer).size() == 1)
                      || (!model.isRecursive(outer)
                          && search.alternatives(predicate) > search.alternatives(outer))));
      List<Wiring> wirings =
          wanted && search.prober.spent() < BUDGET ? search.wirings(predicate) : List.of();
      found = wirings.isEmpty() ? found : wirings;
    }
    if (found.isEmpty() && !search.seen.isEmpty() && search.seen.get(0).cell() == 0) {
      found =
          order.stream()
              .filter(search::isAskedByTheGame)
              .limit(1)
              .flatMap(own -> search.silent(own).stream())
              .toList();
    }
    return found.isEmpty() ? Optional.empty() : Optional.of(describe(found, state));
  }

  private int alternatives(Indicator predicate) {
    Engine engine = entry.loaded().engine();
    return ChoosingPredicate.beneath(engine, predicate).variety(engine);
  }

  /** Plays a few games against random replies, and returns the state of the seat. */
  private String watch(BareSeat seat) {
    Board board = entry.board();
    Dice dice = new Dice(1);
    Map<Position, Seen> moves = new LinkedHashMap<>();
    String state = state(seat);
    for (int game = 0; game < GAMES; game++) {
      BareSeat playing = entry.sit(new SeededHost(game));
      // The first move of a search is its longest, so the games share two openings.
      Position position =
          entry.seat() == Mark.X
              ? Position.empty(board)
              : Position.after(board, List.of(1 + game % 2));
      while (!position.isOver()) {
        String before = state(playing);
        int cell = 0;
        try {
          cell = Cells.lowest(playing.choose(position.mine(), position.theirs(), false));
        } catch (MoveFailure failure) {
          if (failure.kind() == MoveFailure.Kind.INTERRUPTED) {
            throw failure;
          }
          if (!failure.kind().isFault()) {
            break;
          }
        }
        before = before.isEmpty() ? state(playing) : before;
        state = state.isEmpty() ? before : state;
        // After a game is called off, the moves are no longer the program's.
        boolean own = !(playing instanceof GameSeat route) || cell == 0 || route.thinking() != null;
        if (own) {
          moves.putIfAbsent(position, new Seen(position, cell, before));
        }
        if (cell == 0) {
          break;
        }
        Position after = position.play(cell);
        // A reply that blocks, and does not win, keeps the game going.
        long replies = after.winningMoves(entry.seat()) & after.moves();
        position =
            after.isOver()
                ? after
                : after.play(
                    dice.pick(Cells.list(replies != 0 && game % 3 != 0 ? replies : after.moves())));
      }
    }
    seen.addAll(moves.values());
    seen.sort(
        Comparator.comparing((Seen move) -> move.cell() == 0)
            .thenComparingInt(move -> Math.abs(move.position().legalCells().size() - 3)));
    return state;
  }

  /**
   * What a game has stored since the program was loaded, such as a level or a symbol that was
   * picked.
   */
  private String state(BareSeat seat) {
    Engine now = seat instanceof GameSeat game ? game.database().orElse(null) : null;
    if (now == null) {
      return "";
    }
    StringBuilder goals = new StringBuilder();
    for (Store store : model.read(model.predicates())) {
      store.restoring(now).forEach(goal -> goals.append(goal).append(", "));
    }
    return goals.toString();
  }

  /**
   * The first call that agrees, with each way to read its move: it may give both a cell and a
   * board.
   */
  private List<Wiring> wirings(Indicator predicate) {
    CallForms forms = new CallForms(layouts, predicate);
    // Where it was seldom seen to move, much would agree that gives no moves at all.
    if (forms.isEmpty()
        || seen.isEmpty()
        || (moves() < FEWEST_MOVES && !isAskedByTheGame(predicate))) {
      return List.of();
    }
    int tries = model.reach(predicate).stream().anyMatch(model::draws) ? TRIES_WITH_LUCK : 1;
    long end = prober.spent() + BUDGET_PER_PREDICATE;
    List<CallForm> order = inTurn(forms);
    for (int index = 0; index < order.size() && prober.spent() < end; index++) {
      CallForm form = order.get(index);
      List<Wiring> agreeing =
          readings(form).stream()
              .map(reading -> new Wiring(form, reading))
              .filter(wiring -> agrees(wiring, tries))
              .toList();
      if (!agreeing.isEmpty()) {
        return agreeing;
      }
    }
    return List.of();
  }

  /**
   * The readings of its answer in a position in which the entry moved; or in any, if the entry
   * never did.
   */
  private List<Reading> readings(CallForm form) {
    Seen first = seen.get(0);
    String kept = form.holder() == null ? "" : ", ignore(" + form.holder().get(CallForm.KEPT) + ")";
    for (Position position : first.cell() != 0 ? List.of(first.position()) : late) {
      Optional<Solution> answer =
          Exam.ask(
                  prober,
                  position,
                  first.state() + form.opening() + ", " + form.goal(form.args()) + kept,
                  2 * LONGEST_MOVE)
              .first();
      if (answer.isPresent()) {
        return Reading.of(form, answer.get(), layouts);
      }
    }
    return List.of();
  }

  /**
   * For a program that never makes a move: the predicate that its game asks, with the answer that
   * the types suggest.
   */
  private List<Wiring> silent(Indicator predicate) {
    List<CallSites.Site> sites = model.sites().outside(predicate);
    List<TermType> types = model.types().of(predicate);
    for (CallForm form : asTheGameCalls(predicate)) {
      Map<String, Term> answer = new HashMap<>();
      form.outputs().forEach(output -> answer.put(output.name(), Term.NIL));
      answer.put(CallForm.KEPT.name(), Term.NIL);
      int board = form.args().indexOf(CallForm.BOARD);
      int numbers = 0;
      for (int index = 0; index < predicate.arity(); index++) {
        if (form.outputs().contains(form.args().get(index))
            && !sites.get(0).argument(index).equals(Logic.ANY)) {
          TermType type = types.get(index);
          boolean isBoard = board >= 0 && board < types.size() && type.isSame(types.get(board));
          Term value =
              isBoard
                  ? Term.list(Collections.nCopies(entry.board().cells(), Term.NIL))
                  : LayoutGuesses.tuples(type).keySet().stream()
                      .filter(pair -> pair.parts().size() == 2 && !type.isNumeric())
                      .findFirst()
                      .map(pair -> pair.withParts(List.of(Term.integer(1), Term.integer(1))))
                      .orElse(Term.integer(1));
          numbers += (int) value.subterms().stream().filter(Term.Int.class::isInstance).count();
          answer.put(form.args().get(index).toString(), value);
        }
      }
      boolean fromZero =
          model.graph().called().contains(new Indicator("nth0", 3))
              || model.graph().called().contains(new Indicator("nth0", 4));
      Places expected = Places.counted(numbers > 1, fromZero ? 0 : 1);
      Optional<Wiring> wiring =
          Reading.of(form, new Solution(answer, null, List.of()), layouts).stream()
              .filter(reading -> reading.places() == null || reading.places().equals(expected))
              .findFirst()
              .map(reading -> new Wiring(form, reading));
      if (wiring.isPresent()
          && seen.stream()
              .allMatch(move -> ask(wiring.get(), move.position(), move.state()) <= 0)) {
        return List.of(wiring.get());
      }
    }
    return List.of();
  }

  /** The forms that are the very call which the game makes in its first turn. */
  private List<CallForm> asTheGameCalls(Indicator predicate) {
    Seen first = seen.get(0);
    String call =
        entry.sit(new SeededHost(0)) instanceof GameSeat game
            ? firstCall(game, first.position(), predicate)
            : null;
    List<CallForm> forms = inTurn(new CallForms(layouts, predicate));
    // The game may spell out more of the answer than a form does.
    for (String test : call == null ? List.<String>of() : List.of("=@=", "subsumes_term")) {
      List<CallForm> same =
          forms.stream()
              .limit(MOST_SILENT_FORMS)
              .filter(
                  form ->
                      Exam.ask(
                              prober,
                              first.position(),
                              form.opening()
                                  + ", "
                                  + test
                                  + "("
                                  + form.goal(form.args())
                                  + ", "
                                  + form.qualifier()
                                  + call
                                  + ")",
                              LONGEST_MOVE)
                          .succeeded())
              .toList();
      if (!same.isEmpty()) {
        return same;
      }
    }
    return List.of();
  }

  private @Nullable String firstCall(GameSeat game, Position position, Indicator predicate) {
    try {
      game.choose(position.mine(), position.theirs(), false);
    } catch (Breach expected) {
      // The turn is then run again, and watched.
    }
    Set<Indicator> leadingThere = model.graph().reaching(List.of(predicate));
    List<String> calls = new ArrayList<>();
    Debugger watcher =
        new Debugger() {
          @Override
          public Action at(Port port, Activation goal, boolean leashed) {
            if (port == Port.CALL && goal.predicate().equals(predicate)) {
              calls.add(goal.goal());
              return Action.SKIP;
            }
            return goal.isMeta() || goal.mayRead() || leadingThere.contains(goal.predicate())
                ? Action.CREEP
                : Action.SKIP;
          }

          @Override
          public boolean tracesAll() {
            return true;
          }
        };
    Response thinking = game.thinking();
    if (thinking != null) {
      game.terminal().trace(thinking, watcher, calls::clear, game.host());
    }
    return calls.isEmpty() ? null : calls.get(0);
  }

  private boolean isAskedByTheGame(Indicator predicate) {
    return model.sites().outside(predicate).stream()
        .anyMatch(site -> model.isFrontEnd(site.caller()));
  }

  private boolean agrees(Wiring wiring, int tries) {
    int agreed = 0;
    int tooEarly = -1;
    for (Seen move : seen) {
      if (move.position().plies() <= tooEarly) {
        continue;
      }
      int cell = ask(wiring, move.position(), move.state());
      // The first moves of a search take too long to compare.
      if (cell == TOO_LONG && agreed >= FEWEST_MOVES) {
        tooEarly = move.position().plies();
        continue;
      }
      for (int again = 1; again < tries && cell > 0 && cell != move.cell(); again++) {
        cell = ask(wiring, move.position(), move.state());
      }
      if (Math.max(cell, 0) != move.cell()) {
        return false;
      }
      agreed++;
    }
    return moves() > 0
        || late.stream().filter(position -> ask(wiring, position, seen.get(0).state()) > 0).count()
            > 1;
  }

  private long moves() {
    return seen.stream().filter(move -> move.cell() != 0).count();
  }

  /** The cell; 0 for no legal move, or {@link #TOO_LONG}. */
  private int ask(Wiring wiring, Position position, String state) {
    ScratchEngine.Trial trial = Exam.ask(prober, position, state + goals(wiring), LONGEST_MOVE);
    int cell =
        trial
            .first()
            .map(solution -> Places.numbered(position.board(), solution.get("Cell")))
            .orElse(0);
    return position.isLegal(cell) ? cell : trial.hitLimit() ? TOO_LONG : 0;
  }

  private static String goals(Wiring wiring) {
    return String.join(", ", wiring.form().sides())
        + ", "
        + String.join(", ", wiring.goals(wiring.args()));
  }

  private static OwnCall describe(List<Wiring> wirings, String state) {
    CallForm form = wirings.get(0).form();
    Map<Term.Variable, Term> patterns = new HashMap<>();
    Places places = null;
    boolean stores = false;
    for (Reading reading : wirings.stream().map(Wiring::reading).toList()) {
      boolean isNew =
          Collections.disjoint(patterns.keySet(), reading.patterns().keySet())
              && (places == null || reading.places() == null);
      patterns.putAll(isNew ? reading.patterns() : Map.of());
      places = isNew && places == null ? reading.places() : places;
      stores |=
          reading.places() == null
              && (reading.patterns().isEmpty() || reading.patterns().containsKey(CallForm.KEPT));
    }
    Term[] args =
        form.args().subList(0, form.predicate().arity()).stream()
            .map(
                arg ->
                    arg.substitute(
                        open ->
                            patterns.getOrDefault(
                                open, open.name().startsWith(CallForm.OUTPUT) ? Logic.ANY : open)))
            .toArray(Term[]::new);
    String adapter =
        Preset.ADAPTER_ENTRY.name()
            + "(Cells, Me, Cell) :- "
            + state
            + goals(wirings.get(0))
            + ".\n";
    return new OwnCall(
        Term.of(form.predicate().name(), args),
        form.layout(),
        form.symbols(),
        form.holder(),
        places,
        stores,
        adapter);
  }

  /**
   * A program may well agree with its marks the other way round too, so the usual way goes first.
   */
  private List<CallForm> inTurn(CallForms forms) {
    List<CallForm> natural = forms.playing(entry.seat() == Mark.X);
    List<CallForm> swapped = forms.playing(entry.seat() != Mark.X);
    List<CallForm> order = new ArrayList<>();
    for (int first = 0; first < Math.max(natural.size(), swapped.size()); first += FORMS_IN_TURN) {
      for (List<CallForm> list : List.of(natural, swapped)) {
        list.stream().skip(first).limit(FORMS_IN_TURN).forEach(order::add);
      }
    }
    return order;
  }
}
