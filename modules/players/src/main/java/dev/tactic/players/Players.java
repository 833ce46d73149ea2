package dev.tactic.players;

import dev.tactic.players.console.ConsoleEngine;
import dev.tactic.players.finding.ProgramPlayer;
import dev.tactic.players.library.BundledFiles;
import dev.tactic.prolog.Diagnostic;
import dev.tactic.prolog.Engine;
import dev.tactic.prolog.Host;
import dev.tactic.prolog.Limits;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/** Where players come from: Prolog programs, and the built-in names. */
public final class Players {
  /** A built-in player's name, and what it is in a few words. */
  public record BuiltIn(String name, String description) {}

  private Players() {}

  /**
   * Loads a program and finds the way into it, which {@link Player#entry} tells. What loading
   * reported is in {@link Player#diagnostics}.
   *
   * @throws NoPlayer if it has no entry, no game and no predicate that plays
   */
  public static Player load(Program program) {
    return load(program, errors -> {});
  }

  /** The same, and tells of the syntax errors before the search begins, which may take a while. */
  public static Player load(Program program, Consumer<List<Diagnostic>> syntaxErrors) {
    return ProgramPlayer.find(program, syntaxErrors);
  }

  /** The built-in players. A person is not one of them. */
  public static List<BuiltIn> catalogue() {
    return List.of(
        new BuiltIn("classic", "The agent whose rules and plans are generated for the board"),
        new BuiltIn("homework", "A rule-based program that never loses on 3x3"),
        new BuiltIn("lecture", "The textbook program for 3x3, which can be beaten"),
        new BuiltIn("unbeatable", "A rule-based agent, proved on 3x3, 4x4 and 5x5"),
        new BuiltIn("perfect", "The solver"),
        new BuiltIn("random", "A uniform choice"));
  }

  public static Optional<Player> builtIn(String name) {
    return builtIn(name, Limits.DEFAULT);
  }

  public static Optional<Player> builtIn(String name, Limits limits) {
    return Optional.ofNullable(
        switch (name) {
          case "classic" -> new GameAgent(name, Classic::design, limits);
          case "unbeatable" -> new GameAgent(name, Unbeatable::design, limits);
          case "homework" -> bundled(name, Convention.ROWS, limits);
          case "lecture" -> bundled(name, Convention.FACTS, limits);
          case "perfect" -> new PerfectPlayer();
          case "random" -> new RandomPlayer();
          default -> null;
        });
  }

  private static Player bundled(String name, Convention convention, Limits limits) {
    Program program = Program.of(BundledFiles.source(name + ".pl")).withLimits(limits);
    return ProgramPlayer.trusted(name, program, convention);
  }

  /**
   * An engine for a top level, with {@code library(tactic)}, the homework's predicates and the
   * conventions' beliefs. {@code make_move/1} plays the program that is loaded, and {@code
   * homework} only while there is none.
   */
  public static Engine console(Host host) {
    return ConsoleEngine.create(host);
  }
}
