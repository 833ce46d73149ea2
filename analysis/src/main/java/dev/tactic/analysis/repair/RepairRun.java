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
import dev.tactic.players.Convention;
import dev.tactic.players.Player;
import dev.tactic.players.Players;
import dev.tactic.players.Program;
import dev.tactic.players.SeededHost;
import dev.tactic.players.plans.QuickSeat;
import dev.tactic.prolog.Indicator;
import dev.tactic.prolog.Source;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;

/**
 * One repair. A walk of each refuted seat finds nearly always all that is needed. The verifier then
 * judges the text as written, and whatever it still finds, through memory in the program, say, gets
 * an exception too.
 */
public final class RepairRun {
  private final Program program;
  private final Board board;
  private final Goal goal;
  private final Verifier verifier;
  private final Monitor monitor;
  private final Player original;
  private final SoundMoves soundMoves;
  private final ExceptionList exceptions = new ExceptionList();
  private final Map<Mark, UnrepairedPlay> usualPlay = new EnumMap<>(Mark.class);
  private final Map<Mark, String> obstacles = new EnumMap<>(Mark.class);

  public RepairRun(Program program, Board board, Goal goal, Verifier verifier, Monitor monitor) {
    this.program = program;
    this.board = board;
    this.goal = goal;
    this.verifier = verifier;
    this.monitor = monitor;
    original = Players.load(program);
    if (original.convention().orElseThrow() != Convention.PLANS) {
      throw new IllegalArgumentException(
          "Only a plans strategy can be repaired, and "
              + original.name()
              + " is in the convention "
              + original.convention().orElseThrow());
    }
    QuickSeat seat = (QuickSeat) original.seat(board, Mark.X, new SeededHost(0));
    for (Indicator belief : seat.hiddenBeliefs()) {
      if (!belief.name().equals("opponent")) {
        throw new IllegalArgumentException(
            original.name()
                + " has its own rules for "
                + belief
                + ", a belief that the exceptions need. Give them another name");
      }
    }
    soundMoves = new SoundMoves(board, goal, monitor::cancelled);
  }

  public Repair.Result repair(List<Mark> seats) {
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
    Report report = verifier.verify(original);
    String text = program.source().text();
    while (!report.hasLoadErrors() && mendRefuted(report)) {
      text = new RepairedText(program.source().text(), board, goal).with(corrections());
      report = verifier.verify(Players.load(withText(text)));
    }
    List<String> sentences = new ArrayList<>();
    for (SeatResult seat : report.seats()) {
      if (!seat.proved() && !report.hasLoadErrors()) {
        String found = seat.message() == null ? seat.headline() : seat.message();
        sentences.add(
            seat.seat() + " is not repaired: " + obstacles.getOrDefault(seat.seat(), found));
      }
    }
    return new Repair.Result(
        text, corrections(), report, List.copyOf(hopeless), List.copyOf(sentences));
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
        seat, mark -> new UnrepairedPlay(original, board, mark, monitor));
  }

  /** By seat, and then the earliest in a game first. */
  private List<Correction> corrections() {
    return exceptions.entries().stream()
        .map(entry -> usualPlay(entry.position().toMove()).overruledBy(entry))
        .sorted(
            Comparator.comparing((Correction it) -> it.position().toMove())
                .thenComparingInt(it -> it.position().plies()))
        .toList();
  }

  private Program withText(String text) {
    Source source = new Source(program.source().name(), program.source().path(), text);
    return new Program(
        source,
        program.starters(),
        program.adapters(),
        program.convention(),
        program.limits(),
        program.finder());
  }
}
