package dev.tactic.players.keyboard.terminal;

import dev.tactic.game.Board;
import dev.tactic.game.Mark;
import dev.tactic.players.Program;
import dev.tactic.players.model.ProgramModel;
import dev.tactic.players.seats.Call;
import dev.tactic.players.seats.LoadedProgram;
import dev.tactic.players.seats.Preset;
import dev.tactic.prolog.Diagnostic;
import dev.tactic.prolog.Host;
import dev.tactic.prolog.Location;
import dev.tactic.prolog.Source;
import dev.tactic.prolog.Stopped;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Supplier;

/**
 * A program as it stands just before its game begins. A directive that starts the game is left out
 * of the load, since a load cannot wait for input, and is offered as a start goal instead.
 */
public final class GameProgram {

  /**
   * Clearing the screen is the one command that games run, and it changes nothing here. Colours are
   * shown as a terminal would get them, since some games tell the sides apart by nothing else.
   */
  private static final Source CLEARING =
      Source.of(
          "terminal",
          """
          shell(Command) :- atom_string(Name, Command), memberchk(Name, [clear, cls]), !.
          shell(Command) :- shell(Command, 0).
          ansi_format(Style, Template, Arguments) :-
              forall(( ( Part = Style ; lists:member(Part, Style) ),
                       lists:member(Part-Base, [fg(Name)-30, bg(Name)-40, hfg(Name)-90, hbg(Name)-100]),
                       lists:nth0(Colour, [black, red, green, yellow, blue, magenta, cyan, white], Name) ),
                     ( Code is Base + Colour, format("\\e[~dm", [Code]) )),
              format(Template, Arguments),
              format("\\e[0m").
          """);

  private final Program program;
  private final Map<Location, String> directives = new LinkedHashMap<>();
  private final LoadedProgram loaded;
  private final BiFunction<Board, Mark, Optional<Call>> calls;

  private final Map<Object, Object> lessons = new HashMap<>();
  private final Map<StartGoal, Terminal> terminals = new HashMap<>();

  /**
   * Loads a program.
   *
   * @param bare the program, loaded as it is
   * @param calls gives {@link #call}
   */
  public GameProgram(LoadedProgram bare, BiFunction<Board, Mark, Optional<Call>> calls) {
    this.calls = calls;
    Program original = bare.program();
    program =
        new Program(
            withoutGames(original.source(), bare),
            original.starters().stream().map(source -> withoutGames(source, bare)).toList(),
            original.adapters(),
            null,
            original.limits(),
            original.finder().map(source -> withoutGames(source, bare)),
            original.start(),
            original.forbidden(),
            original.cancelled());
    List<Source> given = new ArrayList<>(List.of(CLEARING));
    given.addAll(Preset.kitFor(bare));
    loaded = LoadedProgram.of(program, given);
  }

  /** Blanks each directive that waited for input, and keeps every other place as it is. */
  private Source withoutGames(Source source, LoadedProgram bare) {
    StringBuilder text = new StringBuilder(source.text());
    for (Diagnostic note : bare.diagnostics()) {
      if (note.stop() != Stopped.Reason.INPUT || !note.location().file().equals(source.name())) {
        continue;
      }
      int start = offset(source.text(), note.location());
      String rest = source.text().substring(start);
      int length = bare.engine().endOfClause(rest + "\n");
      if (length > 0 && (rest.startsWith(":-") || rest.startsWith("?-"))) {
        directives.put(note.location(), goalOf(rest.substring(2, length - 1).trim()));
        for (int at = start; at < start + length; at++) {
          text.setCharAt(at, text.charAt(at) == '\n' ? '\n' : ' ');
        }
      }
    }
    return new Source(source.name(), source.path(), text.toString());
  }

  private static int offset(String text, Location location) {
    int start = 0;
    for (int line = 1; line < location.line(); line++) {
      start = text.indexOf('\n', start) + 1;
    }
    return Math.min(text.length(), start + location.column() - 1);
  }

  private static String goalOf(String directive) {
    if (!directive.matches("(?s)initialization[\\s(].*")) {
      return directive;
    }
    String goal = directive.substring("initialization".length()).trim();
    return goal.startsWith("(") && goal.endsWith(")")
        ? goal.substring(1, goal.length() - 1).replaceFirst(",\\s*(main|now|after_load)\\s*$", "")
        : goal;
  }

  public Program program() {
    return program;
  }

  public LoadedProgram loaded() {
    return loaded;
  }

  public ProgramModel model() {
    return loaded.model();
  }

  /** The call that asks its choosing predicate about any position, if one is known. */
  public Optional<Call> call(Board board, Mark seat) {
    return calls.apply(board, seat);
  }

  /** What has been learnt about this game under a key, which is worked out only once. */
  public <T> T learnt(Object key, Class<T> kind, Supplier<T> work) {
    synchronized (lessons) {
      if (!lessons.containsKey(key)) {
        lessons.put(key, work.get());
      }
      return kind.cast(lessons.get(key));
    }
  }

  /** The goals of the directives that wait for input, by their places. */
  public Map<Location, String> directives() {
    return Collections.unmodifiableMap(directives);
  }

  /** A read that serves one question may word it otherwise when it asks again. */
  public boolean isSameQuestion(Prompt one, Prompt other) {
    return one.equals(other)
        || (Objects.equals(one.location(), other.location())
            && !model().isSharedRead(one.location()));
  }

  /** The one terminal of this goal, which all its seats share. */
  public synchronized Terminal terminal(StartGoal start) {
    return terminals.computeIfAbsent(start, goal -> new Terminal(loaded, goal, false));
  }

  /** A terminal for one game. Where loading takes luck, the program is loaded with the host's. */
  public Terminal terminal(StartGoal start, Host host) {
    LoadedProgram own = loaded.forGame(host);
    if (host.foldsChance()) {
      return new Terminal(own, start, false).foldingChance();
    }
    return own.equals(loaded) ? terminal(start) : new Terminal(own, start, false);
  }
}
