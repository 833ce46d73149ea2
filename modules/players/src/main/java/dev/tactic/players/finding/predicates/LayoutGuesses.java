package dev.tactic.players.finding.predicates;

import dev.tactic.agent.Logic;
import dev.tactic.game.Board;
import dev.tactic.players.model.ProgramModel;
import dev.tactic.players.model.Quote;
import dev.tactic.players.model.Store;
import dev.tactic.players.model.TermType;
import dev.tactic.players.model.TypeInference;
import dev.tactic.players.model.Words;
import dev.tactic.players.spelling.BoardLayout;
import dev.tactic.players.spelling.BoardLayout.FactKind;
import dev.tactic.players.spelling.BoardLayout.Grid;
import dev.tactic.players.spelling.Places;
import dev.tactic.prolog.Indicator;
import dev.tactic.prolog.Term;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Proposes the layouts that a type, or a predicate's facts, could be a board in. */
final class LayoutGuesses {
  /**
   * A layout to try.
   *
   * @param cells the types of what its cells hold
   * @param stores the predicates that it fills
   */
  record Shape(BoardLayout layout, List<TermType> cells, Set<Store> stores, int cost) {}

  /** The arguments that name a place, and how. */
  private record PlaceArguments(List<Term> args, Places places, int cost) {}

  /** The arguments of an item or a fact that gives both a place and its mark. */
  private record Item(List<Term> args, Places places, TermType mark, int cost) {}

  private static final List<Term> ROW_AND_COLUMN = List.of(Term.variable("R"), Term.variable("C"));

  final ProgramModel model;
  private final TypeInference types;
  final Board board;
  private final String source;
  private final boolean countsToFifteen;

  LayoutGuesses(ProgramModel model, Board board, String source) {
    this.source = source;
    this.model = model;
    this.types = model.types();
    this.board = board;
    countsToFifteen =
        board.cells() == Words.MAGIC_SQUARE.terms().size()
            && model.predicates().stream()
                .anyMatch(predicate -> model.constants(predicate).contains(Term.integer(15)));
  }

  /** The ways in which a term of this type could hold the board. */
  List<Shape> of(TermType type) {
    List<Shape> shapes = new ArrayList<>();
    containers(type, board.rows())
        .forEach(
            (outer, rows) -> {
              Map<String, List<TermType>> cells = new LinkedHashMap<>();
              for (TermType row : rows) {
                containers(row, board.cols())
                    .forEach(
                        (inner, parts) ->
                            cells
                                .computeIfAbsent(inner, absent -> new ArrayList<>())
                                .addAll(parts));
              }
              cells.forEach(
                  (inner, parts) ->
                      shapes.add(new Shape(new Grid(outer, inner), parts, Set.of(), 0)));
            });
    int flatCost = shapes.isEmpty() ? 0 : 1;
    containers(type, board.cells())
        .forEach(
            (outer, cells) ->
                shapes.add(new Shape(new Grid(outer, Grid.FLAT), cells, Set.of(), flatCost)));
    if (type.mayHaveLength(board.cells())) {
      addLists(type.items().get(0), shapes);
    }
    return shapes;
  }

  /** The lists and functors with this many parts that a type has, each with its parts' types. */
  private static Map<String, List<TermType>> containers(TermType type, int size) {
    Map<String, List<TermType>> containers = new LinkedHashMap<>();
    if (type.mayHaveLength(size)) {
      containers.put(Grid.LIST, type.items());
    }
    List<TermType> indexed = type.structures().getOrDefault(TypeInference.ANY_FUNCTOR, List.of());
    type.structures()
        .forEach(
            (functor, parts) -> {
              if (functor.arity() == size) {
                containers.put(
                    functor.name(), Stream.concat(parts.stream(), indexed.stream()).toList());
              }
            });
    if (containers.isEmpty() && !indexed.isEmpty()) {
      containers.put("board", indexed);
    }
    return containers;
  }

  private void addLists(TermType element, List<Shape> shapes) {
    tuples(element)
        .forEach(
            (sample, parts) -> {
              for (Item item : items(parts)) {
                String text = Quote.argument(sample.withParts(item.args()));
                for (BoardLayout.Order order : BoardLayout.Order.values()) {
                  int cost = 1 + item.cost() + (order == BoardLayout.Order.BY_CELL ? 0 : 1);
                  BoardLayout layout = new BoardLayout.Items(text, item.places(), order);
                  shapes.add(new Shape(layout, List.of(item.mark()), Set.of(), cost));
                }
              }
            });
    if (element.isNumeric() || element.constants().size() >= board.cells()) {
      for (Guess<Places> places : numberings(element)) {
        shapes.add(
            new Shape(
                new BoardLayout.CellLists(places.value()), List.of(), Set.of(), places.cost()));
      }
    }
  }

  /** The short lists and small terms of a type: a sample of each, and its parts' types. */
  static Map<Term, List<TermType>> tuples(TermType type) {
    Map<Term, List<TermType>> tuples = new LinkedHashMap<>();
    type.structures()
        .forEach(
            (functor, parts) -> {
              boolean isList = functor.equals(TermType.PAIR);
              List<TermType> types = isList ? type.items() : parts;
              List<Term> open = Collections.nCopies(types.size(), Term.variable("_"));
              if (types.size() <= 5
                  && !functor.equals(TypeInference.ANY_FUNCTOR)
                  && !(isList && type.mayHaveLength(Integer.MAX_VALUE))) {
                tuples.put(
                    isList ? Term.list(open) : new Term.Compound(functor.name(), open), types);
              }
            });
    return tuples;
  }

  /** The mark comes first or last, and the rest name the place. */
  private List<Item> items(List<TermType> parts) {
    List<Item> items = new ArrayList<>();
    for (int at : parts.size() < 2 ? List.<Integer>of() : List.of(parts.size() - 1, 0)) {
      List<TermType> rest = new ArrayList<>(parts);
      TermType mark = rest.remove(at);
      for (PlaceArguments place : placeArguments(rest)) {
        List<Term> args = new ArrayList<>(place.args());
        args.add(at, FactKind.M);
        items.add(new Item(args, place.places(), mark, place.cost() + (mark.isNumeric() ? 1 : 0)));
      }
    }
    return items;
  }

  private List<PlaceArguments> placeArguments(List<TermType> parts) {
    List<List<Term>> pairs = new ArrayList<>();
    List<PlaceArguments> ways = new ArrayList<>();
    if (parts.size() == 2) {
      pairs.add(ROW_AND_COLUMN);
    } else if (parts.size() == 1) {
      tuples(parts.get(0)).keySet().stream()
          .filter(sample -> sample.parts().size() == 2)
          .forEach(sample -> pairs.add(List.of(sample.withParts(ROW_AND_COLUMN))));
      for (Guess<Places> places : numberings(parts.get(0))) {
        int cost = places.cost() + pairs.size();
        ways.add(new PlaceArguments(List.of(Term.variable("P")), places.value(), cost));
      }
    }
    for (List<Term> pair : pairs) {
      ways.add(new PlaceArguments(pair, Places.counted(true, 1), 0));
      ways.add(new PlaceArguments(pair, Places.counted(true, 0), 1));
    }
    return ways;
  }

  /** The ways in which one value of this type could name a cell. */
  List<Guess<Places>> numberings(TermType place) {
    List<Guess<Places>> ways = new ArrayList<>();
    List<Term> names = List.copyOf(place.constants());
    if (names.size() == board.cells() && !names.contains(Term.integer(1))) {
      List<Term> sorted = names.stream().sorted(Comparator.comparing(Term::toString)).toList();
      ways.add(new Guess<>(new Places(false, 1, names), 0));
      ways.add(new Guess<>(new Places(false, 1, sorted), 0));
    } else {
      ways.add(new Guess<>(Places.counted(false, 1), 0));
      ways.add(new Guess<>(Places.counted(false, 0), 1));
      if (countsToFifteen) {
        ways.add(new Guess<>(new Places(false, 1, Words.MAGIC_SQUARE.terms()), 1));
      }
    }
    return ways;
  }

  /** The ways in which the facts that a predicate reads could be the board. */
  List<Shape> ofFacts(Indicator predicate) {
    List<Store> stores =
        model.read(model.reach(predicate)).stream().filter(store -> !store.isGlobal()).toList();
    List<Shape> shapes = new ArrayList<>();
    for (int index = 0; index < stores.size(); index++) {
      Store store = stores.get(index);
      for (Item item : items(types.of(store.name()))) {
        BoardLayout layout =
            new BoardLayout.Facts(List.of(kind(store, item.args(), FactKind.M)), item.places());
        shapes.add(new Shape(layout, List.of(item.mark()), Set.of(store), item.cost()));
      }
      for (Store other : stores.subList(index + 1, stores.size())) {
        if (other.name().arity() == store.name().arity()) {
          addSides(predicate, store, other, stores, shapes);
        }
      }
    }
    return shapes;
  }

  /** One predicate for each side, and perhaps a third for the empty cells. */
  private void addSides(
      Indicator predicate, Store first, Store second, List<Store> all, List<Shape> shapes) {
    int lead = ownership(predicate, first) - ownership(predicate, second);
    boolean secondIsX = words(second).contains("x") || words(first).contains("o");
    List<Term> marks =
        new ArrayList<>(lead != 0 ? List.of(CallForm.MINE, CallForm.THEIRS) : Words.MARKS.terms());
    if (lead != 0 ? lead < 0 : secondIsX) {
      Collections.reverse(marks);
    }
    for (PlaceArguments place : placeArguments(types.of(first.name()))) {
      List<FactKind> sides =
          List.of(
              kind(first, place.args(), marks.get(0)), kind(second, place.args(), marks.get(1)));
      Function<List<FactKind>, BoardLayout> facts =
          kinds -> new BoardLayout.Facts(kinds, place.places());
      shapes.add(new Shape(facts.apply(sides), List.of(), Set.of(first, second), place.cost()));
      for (Store third : all) {
        if (third.name().arity() == first.name().arity()
            && !third.equals(first)
            && !third.equals(second)) {
          BoardLayout layout =
              facts.apply(
                  List.of(sides.get(0), sides.get(1), kind(third, place.args(), Term.atom("e"))));
          shapes.add(new Shape(layout, List.of(), Set.of(first, second, third), place.cost()));
        }
      }
    }
  }

  /** Above 0 for facts that seem to hold the program's own marks, below 0 for the person's. */
  private int ownership(Indicator chooser, Store store) {
    int evidence = 0;
    for (Indicator writer : model.predicates()) {
      if (model.written(Set.of(writer)).contains(store)) {
        evidence += model.listens(writer) ? -2 : 0;
        evidence += model.reach(writer).contains(chooser) ? 2 : 0;
      }
    }
    for (String word : words(store)) {
      evidence += Words.OWN_SIDE.has(word) ? 1 : Words.OTHER_SIDE.has(word) ? -1 : 0;
    }
    return evidence;
  }

  private static List<String> words(Store store) {
    return List.of(store.name().name().toLowerCase(Locale.ROOT).split("_", -1));
  }

  private static FactKind kind(Store store, List<Term> args, Term mark) {
    return new FactKind(store.qualifier(), new Term.Compound(store.name().name(), args), mark);
  }

  /** A pattern for a whole block would use up the page's stack. */
  private List<String> comments() {
    List<String> comments = new ArrayList<>();
    Matcher opening = Pattern.compile("%|/\\*").matcher(source);
    for (int end = 0; opening.find(end); ) {
      end = source.indexOf(opening.group().equals("%") ? "\n" : "*/", opening.end());
      end = end < 0 ? source.length() : end;
      comments.add(source.substring(opening.end(), end));
    }
    return comments;
  }

  /** The numbers that the source's comments pass to a predicate at this position. */
  Set<Term> shownInComments(Indicator predicate, int position) {
    Set<Term> numbers = new LinkedHashSet<>();
    for (String text : comments()) {
      for (int start = text.indexOf(predicate.name() + "(");
          start >= 0;
          start = text.indexOf(predicate.name() + "(", start + 1)) {
        int end = start + predicate.name().length() + 1;
        for (int open = 1; open > 0 && end < text.length(); end++) {
          open += text.charAt(end) == '(' ? 1 : text.charAt(end) == ')' ? -1 : 0;
        }
        try {
          Term call = Logic.prolog(text.substring(start, end));
          if (call.indicator().equals(predicate)
              && call.args().get(position) instanceof Term.Int number) {
            numbers.add(number);
          }
        } catch (IllegalArgumentException prose) {
          // Most comments are no Prolog.
        }
      }
    }
    return numbers;
  }
}
