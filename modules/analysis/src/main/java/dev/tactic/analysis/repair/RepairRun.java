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
import dev.tactic.players.Player;
import dev.tactic.players.Players;
import dev.tactic.players.Program;
import dev.tactic.players.SeededHost;
import dev.tactic.players.explain.ExplainedSeat;
import dev.tactic.players.seats.Beliefs;
import dev.tactic.players.seats.CallSeat;
import dev.tactic.prolog.Indicator;
import dev.tactic.prolog.Location;
import dev.tactic.prolog.Source;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;

/**
 * One repair. It first adds general rules. A walk of each seat that is still refuted then finds
 * nearly always all the exceptions that are needed. The verifier judges each text as written, and
 * whatever it still finds, through memory in the program, say, gets an exception too.
 */
public final class RepairRun {
  private final Program program;
  private final Board board;
  private final Verifier verifier;
  private final Monitor monitor;
  private final RepairedText writer;
  private final SoundMoves soundMoves;
  private final ExceptionList exceptions = new ExceptionList();
  private final Map<Mark, UnrepairedPlay> usualPlay = new EnumMap<>(Mark.class);
  private final Map<Mark, String> obstacles = new EnumMap<>(Mark.class);

  /** The general rules so far, and the program with them but with no exception. */
  private List<GeneralRule.Placed> rules = List.of();

  private Player player;

  public RepairRun(Program program, Board board, Goal goal, Verifier verifier, Monitor monitor) {
    this.program = program;
    this.board = board;
    this.verifier = verifier;
    this.monitor = monitor;
    player = Players.load(program);
    if (player.convention().isEmpty()
        || !(ExplainedSeat.bare(player, board, Mark.X, new SeededHost(0))
            instanceof CallSeat seat)) {
      throw noPlaceForRules();
    }
    writer = new RepairedText(seat.entry(), goal);
    if (!writer.takesExceptions()) {
      throw noPlaceForRules();
    }
    for (Indicator belief :
        seat.entry().givesReasons() ? Beliefs.hidden(seat.engine()) : List.<Indicator>of()) {
      if (!belief.name().equals("opponent")) {
        throw new IllegalArgumentException(
            player.name()
                + " has its own rules for "
                + belief
                + ", a belief that the exceptions need. Give them another name");
      }
    }
    soundMoves = new SoundMoves(board, goal, monitor::cancelled);
  }

  private IllegalArgumentException noPlaceForRules() {
    return new IllegalArgumentException(
        "Repair adds clauses to choose/3, plan/3, move/4 or move/1, and "
            + (program.source().name() + " does not itself define the one that it is played by"));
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
    Report report = verifier.verify(player);
    if (withRules && report.exitStatus() == 1 && !writer.hasOtherRepair()) {
      report = addRules(report);
    }
    while (!report.hasLoadErrors() && mendRefuted(report)) {
      report = verifier.verify(load(writer.with(rules, corrections())));
    }
    List<String> sentences = new ArrayList<>();
    for (SeatResult seat : report.seats()) {
      if (!seat.proved() && !report.hasLoadErrors()) {
        String found = seat.message() == null ? seat.headline() : seat.message();
        sentences.add(
            seat.seat() + " is not repaired: " + obstacles.getOrDefault(seat.seat(), found));
      }
    }
    Insertions change = writer.with(rules, corrections());
    return new Repair.Result(
        change.text(),
        corrections(),
        report,
        List.copyOf(hopeless),
        List.copyOf(sentences),
        rules.stream().map(placed -> placed.rule().word).toList(),
        change.diff(program.source().name()));
  }

  /** Returns the verdicts on the program as it then is. */
  private Report addRules(Report before) {
    List<GeneralRule.Placed> found;
    try {
      found = new RuleSearch(board, models(before), writer.site().slots()).find();
    } catch (RepairLimit | Solver.Cancelled stop) {
      // The search for exceptions meets the same limit, and tells of it.
      return before;
    }
    if (found.isEmpty()) {
      return before;
    }
    Player ruled = load(writer.with(found, List.of()));
    Report after = verifier.verify(ruled);
    if (after.hasLoadErrors()) {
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
      if (asked || board.cells() <= RuleSearch.MOST_CELLS_FOR_EVERY_SET) {
        UnrepairedPlay play = new UnrepairedPlay(player, board, seat, monitor);
        RuleModel model = new RuleModel(board, seat, play, writer.site(), soundMoves);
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
    return usualPlay.computeIfAbsent(
        seat, mark -> new UnrepairedPlay(player, board, mark, monitor));
  }

  /** By seat, and then the earliest in a game first. */
  private List<Correction> corrections() {
    Insertions ruled = writer.with(rules, List.of());
    return exceptions.entries().stream()
        .map(entry -> usualPlay(entry.position().toMove()).overruledBy(entry))
        .map(correction -> inTheOriginal(correction, ruled))
        .sorted(
            Comparator.comparing((Correction it) -> it.position().toMove())
                .thenComparingInt(it -> it.position().plies()))
        .toList();
  }

  /** The rules have moved the lines. One of those rules has no place in the original. */
  private Correction inTheOriginal(Correction correction, Insertions ruled) {
    Location place = correction.source();
    if (rules.isEmpty() || place == null || !place.file().equals(program.source().name())) {
      return correction;
    }
    int line = ruled.originalLine(place.line());
    Location original = line == 0 ? null : new Location(place.file(), line, place.column());
    return new Correction(correction.position(), correction.cell(), correction.why(), original);
  }

  private Player load(Insertions change) {
    Source source = new Source(program.source().name(), program.source().path(), change.text());
    return Players.load(program.withSource(source));
  }
}
