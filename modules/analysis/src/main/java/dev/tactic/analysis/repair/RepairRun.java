package dev.tactic.analysis.repair;

import dev.tactic.analysis.Goal;
import dev.tactic.analysis.Mistake;
import dev.tactic.analysis.Monitor;
import dev.tactic.analysis.Refutation;
import dev.tactic.analysis.Repair;
import dev.tactic.analysis.Repair.Correction;
import dev.tactic.analysis.Report;
import dev.tactic.analysis.SeatResult;
import dev.tactic.analysis.Verifier;
import dev.tactic.game.Board;
import dev.tactic.game.Mark;
import dev.tactic.game.Solver;
import dev.tactic.players.Conduct;
import dev.tactic.players.MoveFailure;
import dev.tactic.players.NoPlayer;
import dev.tactic.players.Player;
import dev.tactic.players.PlayerEntry;
import dev.tactic.players.Players;
import dev.tactic.players.Program;
import dev.tactic.players.SeededHost;
import dev.tactic.players.explain.ExplainedSeat;
import dev.tactic.players.finding.predicates.OwnCall;
import dev.tactic.players.finding.predicates.OwnCallSearch;
import dev.tactic.players.seats.BareSeat;
import dev.tactic.players.seats.Beliefs;
import dev.tactic.players.seats.Call;
import dev.tactic.players.seats.CallSeat;
import dev.tactic.players.seats.Entry;
import dev.tactic.prolog.Indicator;
import dev.tactic.prolog.Location;
import dev.tactic.prolog.Source;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * One repair. It first tries an {@link EditRepair}, and else adds general rules. A walk of each
 * seat that is still refuted then finds nearly always all the exceptions that are needed. The
 * verifier judges each text as written, and whatever it still finds, through memory in the program,
 * say, gets an exception too.
 */
public final class RepairRun {
  private final Program program;
  private final Board board;

  private final Goal goal;
  private final Verifier verifier;
  private final Monitor monitor;
  private final SoundMoves soundMoves;
  private final ExceptionList exceptions = new ExceptionList();
  private final Map<Mark, UnrepairedPlay> usualPlay = new EnumMap<>(Mark.class);
  private final Map<Mark, String> obstacles = new EnumMap<>(Mark.class);

  /** The general rules so far, and the program with them but with no exception. */
  private List<GeneralRule.Placed> rules = List.of();

  private Player player;

  /** Null until it is known that rules or exceptions are needed. */
  private @Nullable RepairedText writer;

  public RepairRun(Program program, Board board, Goal goal, Verifier verifier, Monitor monitor) {
    this.program = program;
    this.board = board;
    this.goal = goal;
    this.verifier = verifier;
    this.monitor = monitor;
    player = Players.load(program);
    soundMoves = new SoundMoves(board, goal, monitor::cancelled);
  }

  /** The writer for the predicate that plays a seat. */
  private RepairedText writerFor(Mark seat) {
    BareSeat bare = ExplainedSeat.bare(player, board, seat, new SeededHost(0));
    OwnCall own = ownCall(bare).orElse(null);
    Call call = callOf(bare, own).orElse(null);
    RepairedText text = call == null ? null : new RepairedText(program.source(), call, own, goal);
    if (call == null || text == null || !text.takesExceptions()) {
      throw new IllegalArgumentException(
          "No small edit makes "
              + program.source().name()
              + " sound, and no predicate was found in it that is given the board"
              + " and gives the move, to which rules could be added");
    }
    for (Indicator belief :
        call.givesReasons() ? Beliefs.hidden(call.loaded().engine()) : List.<Indicator>of()) {
      if (!belief.name().equals("opponent")) {
        throw new IllegalArgumentException(
            player.name()
                + " has its own rules for "
                + belief
                + ", a belief that the exceptions need. Give them another name");
      }
    }
    return text;
  }

  /** Nothing for a program that itself follows a convention. */
  private static Optional<OwnCall> ownCall(BareSeat seat) {
    Call call = Objects.requireNonNull(seat.entry()).call().orElse(null);
    boolean follows =
        call != null
            && !call.loaded()
                .isInAnAdapter(
                    call.loaded().engine().definition(call.predicate()).rules().get(0).location());
    return follows ? Optional.empty() : OwnCallSearch.find(seat);
  }

  private static Optional<Call> callOf(BareSeat seat, @Nullable OwnCall own) {
    Entry entry = Objects.requireNonNull(seat.entry());
    return own == null ? entry.call() : Optional.of(own.call(entry));
  }

  /** What the program, as it now is, plays in any position of a seat. */
  private UnrepairedPlay play(Mark seat) {
    BareSeat bare = ExplainedSeat.bare(player, board, seat, new SeededHost(0));
    Call call =
        callOf(bare, bare instanceof CallSeat ? null : ownCall(bare).orElse(null))
            .orElseThrow(() -> new RepairLimit("the predicate that makes its moves was not found"));
    return new UnrepairedPlay(call, monitor);
  }

  private RepairedText writer() {
    return Objects.requireNonNull(writer);
  }

  /**
   * The verdicts on an edited text, if it is proved through the same entry, and no other seat has
   * suffered.
   */
  private Optional<Report> proved(TextChange change, Report before, List<Mark> asked) {
    try {
      Player edited = load(change);
      Report report = verifier.verify(edited);
      boolean spoilt = false;
      for (Mark other : report.proved() ? Mark.values() : new Mark[0]) {
        Verifier alone = new Verifier(board).goal(goal).seats(other).monitor(monitor);
        spoilt |=
            !asked.contains(other)
                && !alone.verify(edited).proved()
                && alone.verify(player).proved();
      }
      return report.proved() && !spoilt && isSameEntry(before, report)
          ? Optional.of(report)
          : Optional.empty();
    } catch (NoPlayer lost) {
      return Optional.empty();
    }
  }

  private static boolean isSameEntry(Report before, Report after) {
    PlayerEntry was = before.entry();
    PlayerEntry now = after.entry();
    return was != null
        && now != null
        && was.kind() == now.kind()
        && was.goal().equals(now.goal())
        && before.notOffered().equals(after.notOffered());
  }

  public Repair.Result repair(List<Mark> seats, boolean withRules) {
    List<Mark> hopeless = new ArrayList<>();
    for (Mark seat : seats) {
      attempt(
          seat,
          () -> {
            if (!soundMoves.canMeetGoal(seat)) {
              hopeless.add(seat);
            }
          });
    }
    verifier.seats(seats.stream().filter(seat -> !hopeless.contains(seat)).toArray(Mark[]::new));
    Report first = verifier.verify(player);
    SeatResult refuted =
        first.hasLoadErrors()
            ? null
            : first.seats().stream()
                .filter(seat -> seat.refutation() != null)
                .findFirst()
                .orElse(null);
    if (refuted == null) {
      return result(first, first, hopeless, new TextChange(program.source().text()));
    }
    if (withRules && !RepairedText.wasRepaired(program.source())) {
      Optional<Repair.Result> edited =
          new EditRepair(program, board, goal, monitor, change -> proved(change, first, seats))
              .find(player, first, List.copyOf(hopeless));
      if (edited.isPresent()) {
        return edited.get();
      }
    }
    writer = writerFor(refuted.seat());
    Report report = first;
    if (withRules && report.exitStatus() == 1 && !writer.hasOtherRepair()) {
      report = addRules(report);
    }
    while (!report.hasLoadErrors() && mendRefuted(report)) {
      report = verifier.verify(load(writer.with(rules, corrections())));
    }
    return result(first, report, hopeless, writer.with(rules, corrections()));
  }

  private Repair.Result result(
      Report first, Report report, List<Mark> hopeless, TextChange change) {
    List<String> sentences = new ArrayList<>();
    if (report.proved() && !isSameEntry(first, report)) {
      sentences.add(
          "With the new clauses it would be played in another way, so their proof does not count");
    }
    for (Conduct.Fault fault :
        report.conduct() == null ? List.<Conduct.Fault>of() : report.conduct().faults()) {
      if (fault.kind().breaksTheRules()) {
        sentences.add("its game is not repaired: " + fault.message());
      }
    }
    for (SeatResult seat : report.seats()) {
      if (!seat.proved() && !report.hasLoadErrors()) {
        String found = seat.message() == null ? seat.headline() : seat.message();
        sentences.add(
            seat.seat() + " is not repaired: " + obstacles.getOrDefault(seat.seat(), found));
      }
    }
    return new Repair.Result(
        change.text(),
        corrections(),
        report,
        List.copyOf(hopeless),
        List.copyOf(sentences),
        rules.stream().map(placed -> placed.rule().word).toList(),
        null,
        change.diff(program.source().name()));
  }

  /** Returns the verdicts on the program as it then is. */
  private Report addRules(Report before) {
    List<GeneralRule.Placed> found;
    try {
      found = new RuleSearch(board, models(before), writer().site().slots()).find();
    } catch (RepairLimit | MoveFailure | Solver.Cancelled stop) {
      // The search for exceptions meets the same limit, and tells of it.
      return before;
    }
    if (found.isEmpty()) {
      return before;
    }
    Player ruled = load(writer().with(found, List.of()));
    Report after = verifier.verify(ruled);
    if (after.hasLoadErrors() || !isSameEntry(before, after)) {
      return before;
    }
    rules = found;
    player = ruled;
    return after;
  }

  /** The seats that are to be repaired, and on a small board any other that is sound already. */
  private List<RuleModel> models(Report report) {
    List<RuleModel> models = new ArrayList<>();
    for (Mark seat : Mark.values()) {
      boolean asked = report.seat(seat).isPresent() && !obstacles.containsKey(seat);
      if (player.offers(board, seat)
          && (asked || board.cells() <= RuleSearch.MOST_CELLS_FOR_EVERY_SET)) {
        RuleModel model = new RuleModel(board, seat, play(seat), writer().site(), soundMoves);
        if (asked || model.mistakes(List.of(), 1) == 0) {
          models.add(model);
        }
      }
    }
    return models;
  }

  /** Returns whether the exceptions changed. */
  private boolean mendRefuted(Report report) {
    List<ExceptionList.Entry> before = exceptions.entries();
    for (SeatResult result : report.seats()) {
      Refutation refutation = result.refutation();
      if (refutation != null && !obstacles.containsKey(result.seat())) {
        attempt(result.seat(), () -> mend(result, refutation));
      }
    }
    return !exceptions.entries().equals(before);
  }

  private void mend(SeatResult result, Refutation refutation) {
    Mark seat = result.seat();
    boolean first = !usualPlay.containsKey(seat);
    ExceptionFinder mender =
        new ExceptionFinder(board, seat, soundMoves, usualPlay(seat), exceptions);
    int before = exceptions.entries().size();
    if (first) {
      mender.mendAll();
    }
    if (exceptions.entries().size() == before) {
      for (Mistake example : result.examples()) {
        mender.mendPosition(example.position());
      }
      mender.mendGame(refutation.game());
    }
  }

  private void attempt(Mark seat, Runnable work) {
    try {
      work.run();
    } catch (RepairLimit | Solver.Cancelled stop) {
      obstacles.put(
          seat, stop instanceof RepairLimit ? stop.getMessage() : UnrepairedPlay.INTERRUPTED);
      exceptions.entries().stream()
          .filter(entry -> entry.position().toMove() == seat)
          .forEach(exceptions::remove);
    }
  }

  private UnrepairedPlay usualPlay(Mark seat) {
    return usualPlay.computeIfAbsent(seat, this::play);
  }

  /** By seat, and then the earliest in a game first. */
  private List<Correction> corrections() {
    if (writer == null) {
      return List.of();
    }
    TextChange ruled = writer.with(rules, List.of());
    return exceptions.entries().stream()
        .map(entry -> usualPlay(entry.position().toMove()).overruledBy(entry))
        .map(correction -> inTheOriginal(correction, ruled))
        .sorted(
            Comparator.comparing((Correction it) -> it.position().toMove())
                .thenComparingInt(it -> it.position().plies()))
        .toList();
  }

  /** The rules have moved the lines. One of those rules has no place in the original. */
  private Correction inTheOriginal(Correction correction, TextChange ruled) {
    Location place = correction.source();
    if (rules.isEmpty() || place == null || !place.file().equals(program.source().name())) {
      return correction;
    }
    int line = ruled.originalLine(place.line());
    Location original = line == 0 ? null : new Location(place.file(), line, place.column());
    return new Correction(correction.position(), correction.cell(), correction.why(), original);
  }

  private Player load(TextChange change) {
    Source source = new Source(program.source().name(), program.source().path(), change.text());
    return Players.load(program.withSource(source));
  }
}
