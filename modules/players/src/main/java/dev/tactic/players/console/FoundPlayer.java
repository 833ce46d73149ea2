package dev.tactic.players.console;

import dev.tactic.game.Notation;
import dev.tactic.game.Position;
import dev.tactic.game.Refusal;
import dev.tactic.players.MoveFailure;
import dev.tactic.players.NoPlayer;
import dev.tactic.players.Player;
import dev.tactic.players.Players;
import dev.tactic.players.Program;
import dev.tactic.players.Seat;
import dev.tactic.prolog.Engine;
import dev.tactic.prolog.Host;
import dev.tactic.prolog.Indicator;
import dev.tactic.prolog.Stopped;
import dev.tactic.prolog.Term;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Tells a top level how its program is played, and plays one that follows no convention. */
final class FoundPlayer {
  private final Host host;
  private final Supplier<Optional<Program>> loaded;
  private @Nullable Program program;
  private @Nullable Player player;

  /** The seat of the game in progress, and the position that it left. */
  private @Nullable Seat seat;

  private @Nullable Position left;

  FoundPlayer(Host host, Supplier<Optional<Program>> loaded) {
    this.host = host;
    this.loaded = loaded;
  }

  void define(Engine engine) {
    engine.define(new Indicator("$console_way", 1), (args, charge) -> way());
    engine.define(new Indicator("$console_seat", 5), (args, charge) -> List.of(move(args)));
  }

  /** The name of its convention, or {@code seat} where it is played in another way, or nothing. */
  private List<List<Term>> way() {
    Program latest = loaded.get().orElse(null);
    if (latest == null) {
      return List.of();
    }
    if (program == null || !latest.source().equals(program.source())) {
      program = latest;
      seat = null;
      try {
        player = Players.load(latest);
      } catch (NoPlayer none) {
        player = null;
      }
    }
    if (player == null) {
      return List.of();
    }
    String way = player.convention().map(String::valueOf).orElse("seat");
    return List.of(List.of(Term.atom(way)));
  }

  /** {@code '$console_seat'(+Rows, +Cols, +Length, +Marks, -Cell)} */
  private List<Term> move(List<Term> args) {
    StringBuilder text = new StringBuilder();
    List<Term> marks = args.get(3) instanceof Term.Items list ? list.items() : List.of();
    for (int index = 0; index < marks.size(); index++) {
      text.append(index > 0 && index % BoardTerms.number(args.get(1)) == 0 ? "/" : "")
          .append(marks.get(index).toString().replace('e', '.'));
    }
    try {
      List<Term> solution = new ArrayList<>(args);
      Position position = Notation.position(text.toString(), BoardTerms.number(args.get(2)));
      solution.set(4, Term.integer(decide(position)));
      return solution;
    } catch (Refusal wrong) {
      throw BoardTerms.refusal(String.valueOf(wrong.getMessage()));
    } catch (MoveFailure failure) {
      seat = null;
      throw new Stopped(Stopped.Reason.UNSUPPORTED, failure.getMessage(), failure.location(), 0);
    }
  }

  private int decide(Position position) {
    if (player == null || position.isOver()) {
      throw BoardTerms.refusal(player == null ? "no player is loaded" : "the game is over");
    }
    if (seat == null || !continues(position)) {
      player
          .entry(position.board())
          .ifPresent(entry -> host.printError("% " + entry.description() + "\n"));
      seat = player.seat(position.board(), position.toMove(), host);
    }
    int cell = seat.decide(position).cell();
    left = position.play(cell);
    return cell;
  }

  /** Whether the position is one reply after the seat's last move. */
  private boolean continues(Position position) {
    long added = left == null ? 0 : left.free() & ~position.free();
    return left != null
        && !left.isOver()
        && left.board().equals(position.board())
        && Long.bitCount(added) == 1
        && left.play(Long.numberOfTrailingZeros(added) + 1).equals(position);
  }
}
