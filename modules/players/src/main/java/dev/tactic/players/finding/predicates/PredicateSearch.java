package dev.tactic.players.finding.predicates;

import dev.tactic.game.Board;
import dev.tactic.game.Mark;
import dev.tactic.players.Convention;
import dev.tactic.players.finding.exam.Exam;
import dev.tactic.players.model.CallSites;
import dev.tactic.players.model.Goals;
import dev.tactic.players.model.ProgramModel;
import dev.tactic.players.model.Words;
import dev.tactic.players.seats.LoadedProgram;
import dev.tactic.players.seats.Preset;
import dev.tactic.players.seats.ScratchEngine;
import dev.tactic.players.spelling.BoardLayout;
import dev.tactic.prolog.Indicator;
import dev.tactic.prolog.Location;
import dev.tactic.prolog.Rule;
import dev.tactic.prolog.Term;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Finds the predicate with which a program chooses its moves. Callers are tried before what they
 * call, and the outermost predicate that plays is the player: what lies beneath it only helps.
 */
final class PredicateSearch {
  /** The inferences after which no further predicate is tried. */
  private static final long BUDGET = 200_000_000;

  /** What it counts to read the clauses of one predicate. Each trial reads the whole program. */
  private static final long READING = 1_000;

  private static final int MOST_ARGUMENTS = 10;
  private static final int FEWEST_QUESTIONS = 8;

  private final LoadedProgram loaded;
  private final LayoutGuesses layouts;
  private final ProgramModel model;

  /**
   * What the search found.
   *
   * @param candidates those that could be the player. The first is, unless there is a doubt
   * @param doubt why none of them is taken, as a sentence without its full stop
   * @param outermost the program's predicates, those that reach the most first
   */
  record Outcome(List<Candidate> candidates, @Nullable String doubt, List<Indicator> outermost) {}

  PredicateSearch(LoadedProgram loaded, Board board) {
    this.loaded = loaded;
    model = loaded.model();
    layouts = new LayoutGuesses(model, board, loaded.program().source().text());
  }

  /** Whether a convention's entry shows skill on another kind of board than its convention's. */
  boolean wantsAnotherBoard(Convention convention) {
    return new WiringSearch(layouts, Exam.scratch(loaded), exams())
        .of(convention.entry())
        .filter(
            found ->
                found.kind() == Candidate.Kind.STRATEGY
                    && !isShownTheBoardAsBy(convention, found.wiring()))
        .isPresent();
  }

  /** A reading of a predicate in which it takes every win and makes every block. */
  Optional<Candidate> sharpReading(Indicator predicate) {
    WiringSearch search = new WiringSearch(layouts, Exam.scratch(loaded), exams());
    return search.of(predicate).filter(search::isSharp);
  }

  private Map<Mark, Exam> exams() {
    Map<Mark, Exam> exams = new EnumMap<>(Mark.class);
    for (Mark seat : Mark.values()) {
      exams.put(seat, Exam.of(layouts.board, seat));
    }
    return exams;
  }

  Outcome find() {
    Board board = layouts.board;
    Map<Mark, Exam> exams = exams();
    List<Indicator> order = outermostFirst();
    if (board.rows() != board.cols()
        || exams.values().stream().anyMatch(exam -> exam.questions().size() < FEWEST_QUESTIONS)) {
      return new Outcome(List.of(), null, order);
    }
    ScratchEngine prober = Exam.scratch(loaded);
    WiringSearch search = new WiringSearch(layouts, prober, exams);
    List<Candidate> found = new ArrayList<>();
    Indicator untried = null;
    long read = 0;
    for (Indicator predicate : order) {
      Optional<Candidate> outer =
          found.stream()
              .filter(one -> model.reach(one.predicate()).contains(predicate))
              .findFirst();
      // Predicates that call each other are one search, and the one that plays best is its way in.
      boolean rival =
          outer.isPresent()
              && !outer.get().isFlawless()
              && model.reach(predicate).contains(outer.get().predicate())
              && mayBeTheWayIn(predicate, outer.get().predicate());
      // What a front end calls with a depth of its own goes before a caller for which one was made
      // up.
      boolean better =
          outer.isPresent()
              && outer.get().wiring().form().madeUpName() != null
              && model.sites().outside(predicate).stream()
                  .anyMatch(site -> model.isFrontEnd(site.caller()));
      if (outer.isPresent() && !rival && !better) {
        continue;
      } else if (prober.spent() + read > BUDGET) {
        untried = predicate;
        break;
      }
      read += READING * model.predicates().size();
      Optional<Candidate> candidate = search.of(predicate);
      if (candidate.isPresent() && outer.isEmpty()) {
        found.add(candidate.get());
      } else if (candidate.isPresent()
          && (better
              ? candidate.get().kind() == Candidate.Kind.STRATEGY
                  && candidate.get().wiring().form().madeUpName() == null
              : candidate.get().faults() < outer.orElseThrow().faults())) {
        found.set(found.indexOf(outer.get()), candidate.get());
      }
    }
    List<Candidate> players = players(found);
    if (players.isEmpty()) {
      return new Outcome(players, null, order);
    }
    Candidate first = players.get(0);
    String doubt;
    if (!players.stream()
        .skip(1)
        .allMatch(other -> first.playsLike(other) && search.openAlike(first, other))) {
      doubt = names(players) + " each give moves, and they differ";
    } else {
      Optional<String> reason =
          Optional.ofNullable(untried)
              .map(next -> "the search ran out before it came to " + next)
              .or(() -> CandidateDoubts.about(first, layouts));
      doubt = reason.map(why -> first.predicate() + " gives moves, but " + why).orElse(null);
    }
    return new Outcome(players, doubt, order);
  }

  /** A part of a search with more arguments than another, and no caller outside it, is a loop. */
  private boolean mayBeTheWayIn(Indicator part, Indicator other) {
    return part.arity() <= other.arity() || !model.sites().outside(part).isEmpty();
  }

  /** The student's own predicates: starter code may hold a player too, but not theirs. */
  private List<Indicator> outermostFirst() {
    Comparator<Indicator> byReach = Comparator.comparingInt(own -> -model.reach(own).size());
    return model.predicates().stream()
        .filter(own -> own.arity() <= MOST_ARGUMENTS && !model.isStored(own) && !isHandedOut(own))
        .sorted(byReach.thenComparing(own -> layouts.model.sites().outside(own).isEmpty()))
        .toList();
  }

  private boolean isHandedOut(Indicator predicate) {
    List<Rule> rules = model.rules(predicate);
    Location at = rules.isEmpty() ? null : rules.get(0).location();
    return at == null
        || loaded.program().starters().stream().anyMatch(file -> file.name().equals(at.file()));
  }

  /** Those that could be the player, by how the program itself uses them. */
  private List<Candidate> players(List<Candidate> found) {
    List<Candidate> players = found.stream().filter(this::isOwnPlayer).toList();
    List<Candidate> choosers = players.stream().filter(one -> !isHelper(one)).toList();
    if (choosers.isEmpty()) {
      return players.stream().filter(this::isUsedAsAPlayer).toList();
    }
    List<Candidate> inAGame = choosers.stream().filter(this::isInAGame).toList();
    return inAGame.isEmpty() ? choosers : inAGame;
  }

  /**
   * A convention's entry that failed the exam is still the player if it only misnames its cell, and
   * its helpers must not stand in for it: it has a bug, and is to be refuted.
   */
  private boolean isOwnPlayer(Candidate candidate) {
    for (Convention convention : Preset.definedBy(loaded)) {
      Indicator entry = convention.entry();
      if (entry.equals(candidate.predicate())
          ? isShownTheBoardAsBy(convention, candidate.wiring())
          : model.reach(entry).contains(candidate.predicate())
              || model.slipFor(candidate.predicate(), entry).isPresent()) {
        return false;
      }
    }
    return true;
  }

  /** It lists the free cells, or checks or places a move that it is given. */
  private boolean isHelper(Candidate candidate) {
    if (candidate.kind() != Candidate.Kind.BLIND) {
      return candidate.kind() == Candidate.Kind.GENERATOR;
    }
    List<Term> args = candidate.wiring().form().args();
    for (int index = 0; index < candidate.predicate().arity(); index++) {
      if (candidate.wiring().form().outputs().contains(args.get(index))
          && layouts.model.sites().isGiven(candidate.predicate(), index)) {
        return !model.reach(candidate.predicate()).stream().anyMatch(model::draws);
      }
    }
    return false;
  }

  /** Taking the first free cell is a strategy too, where the program shows that it is meant. */
  private boolean isUsedAsAPlayer(Candidate candidate) {
    Indicator predicate = candidate.predicate();
    List<CallSites.Site> calls = layouts.model.sites().outside(predicate);
    if (calls.isEmpty()) {
      return Preset.definedBy(loaded).stream().anyMatch(named -> named.entry().equals(predicate))
          || model.calls(predicate, Words.PICKERS)
          || hasRulesAboveItsFallback(predicate);
    }
    boolean answers = true;
    for (int index = 0; index < predicate.arity(); index++) {
      if (candidate
          .wiring()
          .form()
          .outputs()
          .contains(candidate.wiring().form().args().get(index))) {
        answers &= layouts.model.sites().isOutput(predicate, index);
      }
    }
    return answers
        && calls.stream()
            .allMatch(
                call -> call.goal().use() == Goals.Use.CALLED && model.isFrontEnd(call.caller()));
  }

  private boolean isInAGame(Candidate candidate) {
    return model.isInAFrontEnd(candidate.predicate());
  }

  private static String names(List<Candidate> candidates) {
    return candidates.stream()
        .map(candidate -> candidate.predicate().toString())
        .collect(Collectors.joining(" and "));
  }

  /**
   * Whether an entry understands the board just as its convention shows it, and answers with
   * numbers. If it still failed the exam, it is that convention's entry with a bug.
   */
  private static boolean isShownTheBoardAsBy(Convention convention, Wiring wiring) {
    CallForm form = wiring.form();
    boolean boardFirst = form.args().get(0).equals(CallForm.BOARD);
    Term empty = form.symbols().empty();
    return wiring.reading().places() != null
        && switch (convention) {
          case LIST ->
              boardFirst
                  && form.layout().equals(BoardLayout.Grid.OF_CELLS)
                  && empty.equals(Term.atom("e"))
                  && form.symbols().has(Term.atom("x"));
          case ROWS ->
              boardFirst
                  && form.layout().equals(BoardLayout.Grid.OF_ROWS)
                  && empty.equals(Term.atom("-"))
                  && (form.symbols().has(Term.integer(1))
                      || form.shape().cells().stream()
                          .noneMatch(cell -> cell.constants().contains(form.symbols().mine())));
          case FACTS ->
              form.shape().stores().stream()
                  .anyMatch(store -> store.name().toString().equals("x/1"));
          case PLANS ->
              form.shape().stores().stream()
                  .anyMatch(store -> store.name().toString().equals("cell/3"));
        };
  }

  /** Earlier clauses that cut and look at the board show a chooser, even if they never fire. */
  private boolean hasRulesAboveItsFallback(Indicator predicate) {
    List<Rule> rules = model.rules(predicate);
    return rules.size() > 1
        && !model.isRecursive(predicate)
        && rules.get(0).conjuncts().contains(Term.atom("!"))
        && model.reach(predicate).size() > 1;
  }
}
