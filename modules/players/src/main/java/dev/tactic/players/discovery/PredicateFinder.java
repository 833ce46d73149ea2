package dev.tactic.players.discovery;

import dev.tactic.game.Board;
import dev.tactic.game.Mark;
import dev.tactic.players.Convention;
import dev.tactic.players.Program;
import dev.tactic.players.program.LoadedProgram;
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
import java.util.Set;
import java.util.stream.Collectors;

/**
 * Finds the predicate with which a program chooses its moves. Callers are tried before what they
 * call, and the outermost predicate that plays is the player: what lies beneath it only helps.
 */
final class PredicateFinder {
  /** The inferences after which no further predicate is tried. */
  private static final long BUDGET = 200_000_000;

  private static final int MOST_ARGUMENTS = 10;
  private static final int FEWEST_QUESTIONS = 8;

  /** With one of these a predicate picks among moves, and does not just list them. */
  private static final Set<String> PICKING =
      ProgramOutline.words("sort msort keysort predsort max_member min_member");

  private final Program program;
  private final LoadedProgram loaded;
  private final Evidence evidence;
  private final ProgramOutline outline;

  private PredicateFinder(Program program, LoadedProgram loaded, Board board) {
    this.program = program;
    this.loaded = loaded;
    evidence = Evidence.of(loaded.engine(), board);
    outline = evidence.outline();
  }

  static SearchOutcome find(Program program, LoadedProgram loaded, Board board) {
    return new PredicateFinder(program, loaded, board).find();
  }

  private SearchOutcome find() {
    Board board = evidence.board();
    Map<Mark, Exam> exams = new EnumMap<>(Mark.class);
    for (Mark seat : Mark.values()) {
      exams.put(seat, Exam.of(board, seat));
    }
    List<Indicator> order = outermostFirst();
    if (board.rows() != board.cols()
        || exams.values().stream().anyMatch(exam -> exam.questions().size() < FEWEST_QUESTIONS)) {
      return new SearchOutcome(List.of(), null, order);
    }
    GoalProber prober = new GoalProber(loaded.engine());
    WiringSearch search = new WiringSearch(evidence, prober, exams);
    List<Candidate> found = new ArrayList<>();
    Indicator untried = null;
    for (Indicator predicate : order) {
      Optional<Candidate> outer =
          found.stream()
              .filter(one -> outline.reach(one.predicate()).contains(predicate))
              .findFirst();
      // Predicates that call each other are one search, and the one that plays best is its way in.
      boolean rival =
          outer.isPresent()
              && !outer.get().isFlawless()
              && outline.reach(predicate).contains(outer.get().predicate());
      if (outer.isPresent() && !rival) {
        continue;
      } else if (prober.spent() > BUDGET) {
        untried = predicate;
        break;
      }
      Optional<Candidate> candidate = search.of(predicate);
      if (candidate.isPresent() && outer.isEmpty()) {
        found.add(candidate.get());
      } else if (candidate.isPresent() && candidate.get().faults() < outer.orElseThrow().faults()) {
        found.set(found.indexOf(outer.get()), candidate.get());
      }
    }
    List<Candidate> players = players(found);
    if (players.isEmpty()) {
      return new SearchOutcome(players, null, order);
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
              .or(() -> CandidateDoubts.about(first, evidence));
      doubt = reason.map(why -> first.predicate() + " gives moves, but " + why).orElse(null);
    }
    return new SearchOutcome(players, doubt, order);
  }

  /** The student's own predicates: starter code may hold a player too, but not theirs. */
  private List<Indicator> outermostFirst() {
    Comparator<Indicator> byReach = Comparator.comparingInt(own -> -outline.reach(own).size());
    return outline.predicates().stream()
        .filter(own -> own.arity() <= MOST_ARGUMENTS && !outline.isStored(own) && !isHandedOut(own))
        .sorted(byReach.thenComparing(own -> evidence.sites().outside(own).isEmpty()))
        .toList();
  }

  private boolean isHandedOut(Indicator predicate) {
    List<Rule> rules = outline.rules(predicate);
    Location at = rules.isEmpty() ? null : rules.get(0).location();
    return at == null
        || program.starters().stream().anyMatch(file -> file.name().equals(at.file()));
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
   * A convention's entry that failed its trial is still the player if it only misnames its cell,
   * and its helpers must not stand in for it: it has a bug, and is to be refuted.
   */
  private boolean isOwnPlayer(Candidate candidate) {
    for (Convention convention : loaded.conventions()) {
      Indicator entry = convention.entry();
      if (entry.equals(candidate.predicate())
          ? EntryTrial.isShownTheBoardAsBy(convention, candidate.wiring())
          : outline.reach(entry).contains(candidate.predicate())
              || outline.slipFor(candidate.predicate(), entry).isPresent()) {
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
          && evidence.sites().isGiven(candidate.predicate(), index)) {
        return !outline.reach(candidate.predicate()).stream().anyMatch(outline::draws);
      }
    }
    return false;
  }

  /** Taking the first free cell is a strategy too, where the program shows that it is meant. */
  private boolean isUsedAsAPlayer(Candidate candidate) {
    Indicator predicate = candidate.predicate();
    List<CallSites.Site> calls = evidence.sites().outside(predicate);
    if (calls.isEmpty()) {
      return loaded.conventions().stream().anyMatch(named -> named.entry().equals(predicate))
          || outline.calls(predicate, PICKING);
    }
    boolean answers = true;
    for (int index = 0; index < predicate.arity(); index++) {
      if (candidate
          .wiring()
          .form()
          .outputs()
          .contains(candidate.wiring().form().args().get(index))) {
        answers &= evidence.sites().isOutput(predicate, index);
      }
    }
    return answers
        && calls.stream()
            .allMatch(
                call -> call.goal().use() == Goals.Use.CALLED && outline.isFrontEnd(call.caller()));
  }

  private boolean isInAGame(Candidate candidate) {
    return outline.above(candidate.predicate()).stream().anyMatch(outline::isFrontEnd);
  }

  private static String names(List<Candidate> candidates) {
    return candidates.stream()
        .map(candidate -> candidate.predicate().toString())
        .collect(Collectors.joining(" and "));
  }
}
