package dev.tactic.players.finding.predicates;

import dev.tactic.game.Board;
import dev.tactic.players.finding.predicates.LayoutGuesses.Shape;
import dev.tactic.players.model.CallSites;
import dev.tactic.players.model.ProgramModel;
import dev.tactic.players.model.Quote;
import dev.tactic.players.model.Store;
import dev.tactic.players.model.TermType;
import dev.tactic.players.spelling.BoardLayout;
import dev.tactic.players.spelling.Symbols;
import dev.tactic.prolog.Indicator;
import dev.tactic.prolog.Term;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Lists the ways to call one predicate, the likeliest first. */
final class CallForms {
  private static final int MOST_FORMS = 300;
  private static final int HIGHEST_COST = 8;
  private static final int MOST_WORDS = 5;
  private static final long FAR = 1_000_000;
  private static final Symbols UNSEEN =
      new Symbols(Term.atom("x"), Term.atom("o"), Symbols.LEFT_OUT);

  /**
   * An argument, or a part of the argument that holds the board, which is still to be filled.
   *
   * @param position the argument's, or -1 for a part
   */
  private record Hole(Term.Variable variable, TermType type, int position) {}

  /** A call with its board in place. */
  private record Frame(Shape shape, List<Term> args, List<Hole> holes, @Nullable Store holder) {}

  /** What fills a hole. */
  private record Filling(Term value, int cost, boolean guessed, boolean isMark) {}

  /** A frame with its symbols, and what each of its holes may then take. */
  private record Draft(
      Frame frame,
      Symbols symbols,
      @Nullable Indicator setUp,
      List<List<Filling>> options,
      int cost) {}

  private final LayoutGuesses layouts;
  private final Indicator predicate;
  private final Board board;
  private final SymbolGuesses symbolGuesses;
  private final Map<Integer, Set<Term>> shown = new HashMap<>();
  private final List<Frame> frames = new ArrayList<>();

  CallForms(LayoutGuesses layouts, Indicator predicate) {
    this.layouts = layouts;
    this.predicate = predicate;
    board = layouts.board;
    symbolGuesses = new SymbolGuesses(layouts.model, predicate);
    List<TermType> types = layouts.model.types().of(predicate);
    for (int position = 0; position < types.size(); position++) {
      if (!layouts.model.sites().isOutput(predicate, position)) {
        addFrames(types.get(position), position, null);
      }
    }
    for (Store store : layouts.model.read(layouts.model.reach(predicate))) {
      if (store.name().arity() == 1) {
        addFrames(layouts.model.types().of(store), types.size(), store);
      }
    }
    for (Shape shape : layouts.ofFacts(predicate)) {
      frames.add(frame(shape, -1, Term.NIL, List.of(), null));
    }
  }

  /** The board is the argument at this position, or one part of it. */
  private void addFrames(TermType type, int position, @Nullable Store holder) {
    LayoutGuesses.tuples(type)
        .forEach(
            (sample, parts) -> {
              for (int at = 0; at < parts.size(); at++) {
                List<Term> inner = new ArrayList<>();
                List<Hole> holes = new ArrayList<>();
                for (int part = 0; part < parts.size(); part++) {
                  Term.Variable open = Term.variable(CallForm.OUTPUT + "Part" + (part + 1));
                  inner.add(part == at ? CallForm.BOARD : open);
                  if (part != at) {
                    holes.add(new Hole(open, parts.get(part), -1));
                  }
                }
                for (Shape shape : layouts.of(parts.get(at))) {
                  frames.add(frame(shape, position, sample.withParts(inner), holes, holder));
                }
              }
            });
    for (Shape shape : layouts.of(type)) {
      frames.add(frame(shape, position, CallForm.BOARD, List.of(), holder));
    }
  }

  private Frame frame(
      Shape shape, int position, Term value, List<Hole> inner, @Nullable Store holder) {
    List<Term> args = new ArrayList<>();
    List<Hole> holes = new ArrayList<>(inner);
    for (int index = 0; index < predicate.arity(); index++) {
      Term.Variable open = Term.variable(CallForm.OUTPUT + (index + 1));
      args.add(index == position ? value : open);
      if (index != position) {
        holes.add(new Hole(open, layouts.model.types().of(predicate).get(index), index));
      }
    }
    if (holder != null) {
      args.add(value);
    }
    return new Frame(shape, args, holes, holder);
  }

  boolean isEmpty() {
    return frames.isEmpty();
  }

  /** The calls in which the predicate plays the first player's mark, or the second's. */
  List<CallForm> playing(boolean firstMark) {
    List<Draft> drafts = new ArrayList<>();
    List<Indicator> setUps = setUps();
    for (Frame frame : frames) {
      Shape shape = frame.shape();
      List<Guess<Symbols>> guesses =
          shape.cells().isEmpty()
              ? List.of(new Guess<>(UNSEEN, 0))
              : symbolGuesses.of(shape.cells(), !shape.layout().isGrid());
      for (Guess<Symbols> guess : guesses) {
        Symbols symbols = firstMark ? guess.value() : guess.value().swapped();
        List<List<Filling>> options =
            frame.holes().stream().map(hole -> fillings(hole, shape, symbols)).toList();
        int cost = shape.cost() + guess.cost();
        drafts.add(new Draft(frame, symbols, null, options, cost));
        setUps.forEach(setUp -> drafts.add(new Draft(frame, symbols, setUp, options, cost + 1)));
      }
    }
    List<CallForm> forms = new ArrayList<>();
    for (int cost = 0; cost <= HIGHEST_COST; cost++) {
      for (Draft draft : drafts) {
        fill(draft, new ArrayList<>(), cost - draft.cost(), forms);
      }
    }
    return forms;
  }

  /** Goals without arguments that fill state which the predicate reads. */
  private List<Indicator> setUps() {
    ProgramModel model = layouts.model;
    Set<Store> read = model.read(model.reach(predicate));
    return model.predicates().stream()
        .filter(
            other ->
                other.arity() == 0
                    && !model.isFrontEnd(other)
                    && !model.reach(other).contains(predicate)
                    && !model.reach(predicate).contains(other)
                    && !Collections.disjoint(read, model.written(model.reach(other))))
        .limit(2)
        .toList();
  }

  /** Adds each way to fill the remaining holes at exactly this cost. */
  private void fill(Draft draft, List<Filling> chosen, int cost, List<CallForm> forms) {
    if (cost < 0 || forms.size() == MOST_FORMS) {
      return;
    }
    if (chosen.size() == draft.options().size()) {
      CallForm form = cost == 0 ? form(draft, chosen) : null;
      if (form != null) {
        forms.add(form);
      }
      return;
    }
    for (Filling filling : draft.options().get(chosen.size())) {
      boolean once =
          filling.value().equals(CallForm.OTHERS) || filling.value().equals(CallForm.THEIRS);
      if (!once || chosen.stream().noneMatch(earlier -> earlier.value().equals(filling.value()))) {
        chosen.add(filling);
        fill(draft, chosen, cost - filling.cost(), forms);
        chosen.remove(chosen.size() - 1);
      }
    }
  }

  private @Nullable CallForm form(Draft draft, List<Filling> chosen) {
    Frame frame = draft.frame();
    Map<Term, Term> values = new LinkedHashMap<>();
    List<String> guessed = new ArrayList<>();
    int madeUp = -1;
    String madeUpName = null;
    for (int index = 0; index < chosen.size(); index++) {
      Hole hole = frame.holes().get(index);
      Filling filling = chosen.get(index);
      values.put(hole.variable(), filling.value());
      if (filling.guessed() && hole.position() >= 0) {
        String name = layouts.model.sites().name(predicate, hole.position());
        String called = name.isEmpty() ? "argument " + (hole.position() + 1) : name;
        guessed.add(inWords(filling.value()) + " for " + called);
        if (madeUp < 0 && isMadeUpNumber(filling.value(), hole, name)) {
          madeUp = hole.position();
          madeUpName = called;
        }
      }
    }
    List<Term> args =
        frame.args().stream()
            .map(arg -> arg.substitute(open -> values.getOrDefault(open, open)))
            .toList();
    CallForm form =
        new CallForm(
            predicate,
            layouts.model.qualifier(predicate),
            draft.setUp(),
            frame.shape(),
            draft.symbols(),
            args,
            frame.holder(),
            guessed,
            chosen.stream().anyMatch(Filling::isMark),
            madeUp,
            madeUpName);
    boolean complete =
        !(form.layout() instanceof BoardLayout.CellLists) || values.containsValue(CallForm.OTHERS);
    boolean canAnswer =
        !form.outputs().isEmpty()
            || frame.holder() != null
            || form.layout() instanceof BoardLayout.Facts
            || draft.symbols().empty().equals(Symbols.UNBOUND);
    return complete && canAnswer ? form : null;
  }

  private static String inWords(Term value) {
    return Map.<Term, String>of(
            CallForm.LEFT, "the number of free cells",
            CallForm.PLAYED, "the number of marks",
            CallForm.TURN, "the number of the move")
        .getOrDefault(value, Quote.argument(value));
  }

  private List<Filling> fillings(Hole hole, Shape shape, Symbols symbols) {
    CallSites sites = layouts.model.sites();
    int position = hole.position();
    Filling open = new Filling(hole.variable(), 0, false, false);
    if (position >= 0 && sites.isOutput(predicate, position)) {
      return List.of(open);
    }
    Map<Term, Filling> fillings = new LinkedHashMap<>();
    Set<Term> passed = passed(position);
    List<Filling> given =
        passed.isEmpty() ? byType(hole, shape, symbols) : asPassed(passed, symbols);
    boolean likelyInput = given.stream().anyMatch(filling -> filling.cost() == 0);
    if (position < 0 || !sites.isComputedWith(predicate, position)) {
      fillings.put(open.value(), new Filling(open.value(), likelyInput ? 2 : 0, false, false));
    }
    given.forEach(filling -> fillings.putIfAbsent(filling.value(), filling));
    return List.copyOf(fillings.values());
  }

  /** The program's own calls fix a depth or a level, and its game may fix the mark. */
  private List<Filling> asPassed(Set<Term> passed, Symbols symbols) {
    boolean marks = List.of(symbols.mine(), symbols.theirs()).containsAll(passed);
    boolean inAGame = layouts.model.isInAFrontEnd(predicate);
    List<Filling> fillings = new ArrayList<>();
    if (marks && (passed.size() == 2 || !inAGame)) {
      fillings.add(new Filling(CallForm.MINE, 0, false, true));
      fillings.add(new Filling(CallForm.THEIRS, 3, false, false));
    }
    int cost = fillings.isEmpty() ? 0 : 3;
    if (fillings.isEmpty() || !(symbols.mine() instanceof Term.Atom)) {
      List<Term> values = new ArrayList<>(passed);
      Collections.reverse(values);
      values.forEach(value -> fillings.add(new Filling(value, cost, passed.size() > 1, false)));
    }
    return fillings;
  }

  private List<Filling> byType(Hole hole, Shape shape, Symbols symbols) {
    TermType type = hole.type();
    List<Filling> fillings = new ArrayList<>();
    boolean isMark =
        shape.cells().stream().anyMatch(type::isSame)
            || type.constants().containsAll(List.of(symbols.mine(), symbols.theirs()));
    boolean unknown = type.structures().isEmpty() && type.constants().isEmpty();
    if (isMark
        || type.constants().contains(symbols.mine())
        || type.constants().contains(symbols.theirs())
        || (unknown && (!type.isNumeric() || symbols.mine() instanceof Term.Int))) {
      fillings.add(new Filling(CallForm.MINE, isMark ? 0 : 1, false, isMark));
      fillings.add(new Filling(CallForm.THEIRS, 3, false, false));
    }
    // Levels are mostly written from the weakest up, so among equals the last is taken.
    List<Term> words = new ArrayList<>(type.constants());
    words.removeIf(word -> word instanceof Term.Int || symbols.has(word));
    Collections.reverse(words);
    for (Term word : words.subList(0, Math.min(MOST_WORDS, words.size()))) {
      fillings.add(new Filling(word, isMark || type.isNumeric() ? 2 : 0, true, false));
    }
    if (type.isNumeric()) {
      addNumbers(hole, fillings);
    }
    if (type.mayHaveLength(board.cells())) {
      if (shape.layout() instanceof BoardLayout.CellLists) {
        fillings.add(new Filling(CallForm.OTHERS, 0, false, false));
      }
      fillings.add(new Filling(CallForm.FREE, 1, false, false));
      fillings.add(new Filling(Term.NIL, 2, false, false));
    }
    return fillings;
  }

  private void addNumbers(Hole hole, List<Filling> fillings) {
    String name =
        hole.position() < 0
            ? ""
            : layouts.model.sites().name(predicate, hole.position()).toLowerCase(Locale.ROOT);
    Map<Term, Integer> costs = new LinkedHashMap<>();
    costs.put(Term.integer(-FAR), name.equals("a") || name.startsWith("al") ? 0 : 3);
    costs.put(Term.integer(FAR), name.equals("b") || name.startsWith("bet") ? 0 : 3);
    costs.put(Term.integer(board.cells()), 1);
    costs.put(Term.integer(0), 1);
    for (Term count : List.of(CallForm.LEFT, CallForm.TURN, CallForm.PLAYED)) {
      costs.put(count, 2);
    }
    costs.put(Term.integer(board.rows()), 2);
    costs.put(Term.integer(board.line()), 2);
    costs.put(Term.integer(1), 2);
    hole.type().constants().stream()
        .filter(Term.Int.class::isInstance)
        .limit(MOST_WORDS)
        .forEach(number -> costs.putIfAbsent(number, 3));
    costs.forEach((value, cost) -> fillings.add(new Filling(value, cost, true, false)));
  }

  /** The constants that the program passes at a position, or else those that its comments show. */
  private Set<Term> passed(int position) {
    Set<Term> own = position < 0 ? Set.of() : layouts.model.sites().constants(predicate, position);
    return position < 0 || !own.isEmpty()
        ? own
        : shown.computeIfAbsent(position, at -> layouts.shownInComments(predicate, at));
  }

  /**
   * An open window for alpha and beta, and the board's size, are the only numbers that need no
   * source.
   */
  private boolean isMadeUpNumber(Term value, Hole hole, String name) {
    boolean isNumber = value instanceof Term.Int || value instanceof Term.Variable;
    boolean isBound = value.equals(Term.integer(FAR)) || value.equals(Term.integer(-FAR));
    boolean isSize =
        value.equals(Term.integer(board.rows())) && name.matches("(?i)n|size.*|dim.*|width");
    return isNumber && !isBound && !isSize && passed(hole.position()).isEmpty();
  }
}
