package dev.tactic.analysis.certificate;

import dev.tactic.players.MoveFailure;
import dev.tactic.players.keyboard.play.Exchange;
import dev.tactic.players.keyboard.play.GameEntry;
import dev.tactic.players.keyboard.play.GameState;
import dev.tactic.players.keyboard.play.Route;
import dev.tactic.players.keyboard.terminal.Response;
import dev.tactic.players.keyboard.terminal.Terminal;
import dev.tactic.players.keyboard.terminal.Typist;
import dev.tactic.prolog.Host;
import dev.tactic.prolog.PrologException;
import dev.tactic.prolog.Term;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** What a program's own game shows after the lines of a proof, as a tree for the checker. */
final class Screens {
  private static final class Screen {
    final int number;
    final int before;
    final String line;
    final Response response;

    /** Whether the result is known here, so that what the program does next is of no account. */
    boolean isOver;

    Screen(int number, int before, String line, Response response) {
      this.number = number;
      this.before = before;
      this.line = line;
      this.response = response;
    }
  }

  private final GameEntry game;
  private final Typist typist;
  private final Map<List<String>, Screen> byLines = new LinkedHashMap<>();

  /** The host must record the luck that it gives, so that the caller can refuse it. */
  Screens(GameEntry game, Host host) {
    if (game.start().undrawn() != null) {
      throw new NoCertificate("its game draws no board, so its screens do not show its moves");
    }
    this.game = game;
    typist = Typist.patient(host);
  }

  /** Adds the screens up to the program's answer to these cells, which left it in this state. */
  void add(List<Integer> cells, GameState after) {
    type(cells, null).isOver |=
        after.calledOff()
            || game.board().rules().isOver(after.board().program(), after.board().person());
  }

  /** Adds the screens of a game that ends in a fault. */
  void add(List<Integer> cells, MoveFailure fault) {
    type(cells, fault);
  }

  private Screen type(List<Integer> cells, @Nullable MoveFailure fault) {
    Terminal terminal = game.program().terminal(game.start());
    List<String> lines = Objects.requireNonNull(game.typed(cells, fault));
    Screen screen =
        byLines.computeIfAbsent(List.of(), none -> new Screen(1, 0, "", terminal.begin(typist)));
    for (int count = 1;
        count <= lines.size() && screen.response.isWaiting() && !screen.isOver;
        count++) {
      Screen before = screen;
      String line = lines.get(count - 1);
      int number = byLines.size() + 1;
      screen =
          byLines.computeIfAbsent(
              lines.subList(0, count),
              typed ->
                  new Screen(
                      number,
                      before.number,
                      line,
                      terminal.type(before.response.moment(), line, typist)));
    }
    return screen;
  }

  /** How the game of a claim is begun, and how each cell is typed. */
  List<Term> controls(int claim) {
    List<Term> facts = new ArrayList<>();
    Term goal = new Term.Text(game.start().query());
    facts.add(Term.of("game", Term.integer(claim), goal, texts(game.menu())));
    for (int cell = 1; game instanceof Route route && cell <= game.board().cells(); cell++) {
      facts.add(
          Term.of(
              "keys",
              Term.integer(claim),
              Term.integer(cell),
              texts(route.spelling().lines(cell))));
    }
    return facts;
  }

  /** As in {@code screen(Claim, Number, Before, Line, Text, End)}. */
  List<Term> facts(int claim) {
    List<Term> facts = new ArrayList<>();
    for (Screen screen : byLines.values()) {
      String output = screen.response.output();
      int cut = output.indexOf(Exchange.OUTPUT_WAS_CUT);
      facts.add(
          Term.of(
              "screen",
              Term.integer(claim),
              Term.integer(screen.number),
              Term.integer(screen.before),
              new Term.Text(screen.line),
              new Term.Text(cut < 0 ? output : output.substring(0, cut).stripTrailing()),
              Term.atom(end(screen))));
    }
    return facts;
  }

  private static String end(Screen screen) {
    MoveFailure failure = screen.response.failure();
    if (screen.isOver || failure == null) {
      return screen.isOver ? "over" : screen.response.isWaiting() ? "waits" : "ends";
    } else if (failure.getCause() instanceof PrologException) {
      return "error";
    }
    throw new NoCertificate("SWI-Prolog would go on where Tactic stopped: " + failure.getMessage());
  }

  private static Term texts(List<String> lines) {
    return Term.list(lines.stream().<Term>map(Term.Text::new).toList());
  }
}
