package dev.tactic.players;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tactic.game.Board;
import dev.tactic.game.Notation;
import dev.tactic.game.Position;
import dev.tactic.players.console.ConsoleEngine;
import dev.tactic.prolog.Engine;
import dev.tactic.prolog.PrologException;
import dev.tactic.prolog.Query;
import dev.tactic.prolog.Source;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ConsoleEngineTest {
  private final StringBuilder notes = new StringBuilder();

  private Engine console(String text) {
    Source source = Source.of("p.pl", text);
    Engine engine =
        ConsoleEngine.create(
            new SeededHost(0) {
              @Override
              public void printError(String note) {
                notes.append(note);
              }
            },
            () -> text.isEmpty() ? Optional.empty() : Optional.of(Program.of(source)));
    if (!text.isEmpty()) {
      engine.load(source);
    }
    return engine;
  }

  private static String answer(Engine engine, String goal) {
    try (Query query = engine.query(goal)) {
      return query.next().isPresent() ? query.answerText() : "false";
    }
  }

  @Test
  void homeworkPlaysWhileNothingIsLoadedAndSaysSo() {
    assertThat(answer(console(""), "put(1, 1, 2), make_move(0), board([_, R, _])"))
        .isEqualTo("R = [-, 0, -]");
    assertThat(notes).contains("No program is loaded", "homework");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "move(_, 0, 3, 2).",
        "choose([e, x|_], o, 8).",
        "plan(w, 3, C) :- me(o), opponent(M), cell(1, C, M), size(3, 3), line_length(3).",
        "cell(1, 1, x). me(x). plan(w, 3, C) :- me(o), cell(1, C, x).",
        ":- dynamic line/1, me/1. plan(w, R, C) :- me(o), line([1-2, _, R-C]).",
        ":- forall(line(L), assertz(l(L))). plan(w, R, C) :- l([1-2, _, R-C]).",
        "plan(w, R, C) :- aligned([cell(_, _, x), cell(_, _, e), cell(R, C, e)]).",
        "move(C) :- o(Taken), \\+ x(_), C is Taken + 6.",
        "x(1). o(5). move(C) :- o(Taken), \\+ x(_), C is Taken + 6.",
        "choose(a, b, c). adapter_choose(_, o, 8).",
        ":- module(m, [choose/3]). choose(_, _, 8).",
        "move(_, _, _, _) :- fail. choose(_, _, 8).",
        "make_move(P) :- board(B), move(B, P, R, C), put(P, R, C). plan(w, 3, 2)."
      })
  void makeMovePlaysTheLoadedProgram(String program) {
    assertThat(answer(console(program), "put(1, 1, 2), make_move(0), board([_, _, R])"))
        .isEqualTo("R = [-, 0, -]");
    assertThat(notes).isEmpty();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '#',
      textBlock =
          """
          mvoe(_, _, _, _) :- fail.                                 # unknown predicate move/4; did you mean mvoe/4?
          move(_, _, _) :- fail.                                    # unknown predicate move/4; did you mean move/3?
          move(B, _, R, C) :- get(B, R, C, -                        # unknown predicate move/4
          make_move(P) :- board(B), move(B, P, _, _).               # unknown predicate move/4
          move(C) :- move(_, _, _, C).                              # unknown predicate move/4
          move(_, _, R, C) :- line([R-C|_]).                        # unknown predicate line/1
          choose(_, _, 2).                                          # domain error: expected free cell, found 2
          """)
  void homeworkNeverStandsInForAProgram(String program, String message) {
    Engine engine = console(program);
    assertThatThrownBy(() -> answer(engine, "put(1, 1, 2), make_move(0)"))
        .isInstanceOf(PrologException.class)
        .hasMessageStartingWith(message)
        .hasMessageNotContaining("mean move/4");
    assertThat(answer(engine, "board([_, R, _])")).isEqualTo("R = [-, -, -]");
  }

  @ParameterizedTest
  @CsvSource({"keyboard-game.pl, begin", "other-facts.pl, Played through"})
  void aProgramOfItsOwnStyleIsPlayedAsVerifyPlaysIt(String file, String note) throws IOException {
    Engine engine = console(Files.readString(Path.of("../../testdata/cases/own-style", file)));
    String game = "put(1, 1, 1), make_move(0), put(1, 3, 2), make_move(0)";
    assertThat(answer(engine, game + ", board(_B), aggregate_all(count, get(_B, _, _, 0), N)"))
        .isEqualTo("N = 2");
    assertThat(notes).containsOnlyOnce("Played through").contains(note);
  }

  @Test
  void whoeverBeganIsX() {
    Engine engine = console("choose(_, x, 1) :- !. choose([x|_], o, 9).");
    assertThat(answer(engine, "make_move(0), make_move(1), board(B)"))
        .isEqualTo("B = [[0, -, -], [-, -, -], [-, -, 1]]");
  }

  @ParameterizedTest
  @CsvSource({
    "lecture, x../.o./..x",
    "lecture, xo./.../...",
    "classic, x../.o./..x",
    "classic, xx./.o./...",
    "homework, x../.o./..x"
  })
  void aPositionGetsTheMoveThatItGetsInAGame(String name, String text) {
    Player player = Players.builtIn(name).orElseThrow();
    Position position = Notation.position(text);
    int cell =
        player.seat(position.board(), position.toMove(), new SeededHost(0)).decide(position).cell();
    Engine engine = console(player.source(Board.square(3)).orElseThrow().text());
    String ask =
        switch (player.convention().orElseThrow()) {
          case FACTS -> "move(Cell)";
          case PLANS -> "plan(_, _R, _C), Cell is 3 * _R + _C - 3";
          default -> "board(_B), move(_B, 0, _R, _C), Cell is 3 * _R + _C - 3";
        };
    assertThat(answer(engine, "set_position('" + text + "'), " + ask)).isEqualTo("Cell = " + cell);
  }

  @Test
  void aPositionGivesItsOwnBoard() {
    Engine engine = console("plan(w, R, C) :- me(M), heaviest_cell(M, R, C).");
    assertThat(answer(engine, "set_position('x.../..../..../....', 4), line_length(K), size(S, _)"))
        .isEqualTo("K = 4,\nS = 4");
    assertThat(answer(engine, "aggregate_all(count, line(_), N), once(plan(_, _, _))"))
        .isEqualTo("N = 10");
    assertThatThrownBy(() -> answer(engine, "set_position('xx./.../...')"))
        .hasMessageContaining("x");
  }
}
