package dev.tactic.players.keyboard.terminal;

import dev.tactic.players.Convention;
import dev.tactic.players.Program;
import dev.tactic.players.SeededHost;
import dev.tactic.players.library.BundledFiles;
import dev.tactic.players.program.LoadedProgram;
import dev.tactic.prolog.Diagnostic;
import dev.tactic.prolog.Engine;
import dev.tactic.prolog.Host;
import dev.tactic.prolog.Indicator;
import dev.tactic.prolog.Location;
import dev.tactic.prolog.Rule;
import dev.tactic.prolog.Source;
import dev.tactic.prolog.Stopped;
import dev.tactic.prolog.calls.CallGraph;
import dev.tactic.prolog.inspection.Inspector;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A program as it stands just before its game begins. A directive that starts the game is left out
 * of the load, since a load cannot wait for input, and is offered as a start goal instead.
 */
public final class GameProgram {
  private static final Set<String> READERS =
      Set.of(
          "read",
          "read_term",
          "readln",
          "get",
          "get0",
          "get_char",
          "get_code",
          "get_single_char",
          "read_line_to_codes",
          "read_line_to_string",
          "read_string");

  /** Clearing the screen is the one command that games run, and it changes nothing here. */
  private static final Source CLEARING =
      Source.of(
          "terminal",
          """
          shell(Command) :- atom_string(Name, Command), memberchk(Name, [clear, cls]), !.
          shell(Command) :- shell(Command, 0).
          """);

  private final Program program;
  private final List<Source> defaults = new ArrayList<>(List.of(CLEARING));
  private final Map<Location, String> directives = new LinkedHashMap<>();
  private final LoadedProgram loaded;
  private final CallGraph graph;
  private final Map<Indicator, List<Rule>> rules = new HashMap<>();
  private final Map<StartGoal, Terminal> terminals = new HashMap<>();

  /**
   * Loads a program.
   *
   * @param bare the same program, loaded as it is
   */
  public GameProgram(Program original, LoadedProgram bare) {
    if (bare.conventions().contains(Convention.ROWS)) {
      defaults.add(BundledFiles.homeworkKit());
    }
    program =
        new Program(
            withoutGames(original.source(), bare),
            original.starters().stream().map(source -> withoutGames(source, bare)).toList(),
            original.adapters(),
            null,
            original.limits(),
            (name, from) ->
                original.finder().find(name, from).map(source -> withoutGames(source, bare)),
            original.start(),
            original.forbidden());
    loaded = load(new SeededHost(0));
    graph = Inspector.callGraph(loaded.engine());
    for (Indicator predicate : graph.predicates()) {
      rules.put(predicate, Inspector.rules(loaded.engine(), predicate));
    }
  }

  /** The program's own predicates that may come to read input. */
  public static List<Indicator> reading(CallGraph graph) {
    List<Indicator> reads = new ArrayList<>();
    for (CallGraph.Call call : graph.calls()) {
      if (isReader(call.callee()) && !graph.predicates().contains(call.callee())) {
        reads.add(call.callee());
      }
    }
    return graph.predicates().stream().filter(graph.reaching(reads)::contains).toList();
  }

  /** Whether a library predicate of this name reads. */
  public static boolean isReader(Indicator predicate) {
    boolean looksAtABoard = predicate.name().equals("get") && predicate.arity() > 2;
    return READERS.contains(predicate.name()) && !looksAtABoard;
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

  private LoadedProgram load(Host host) {
    return LoadedProgram.of(program, defaults, host);
  }

  public Program program() {
    return program;
  }

  public LoadedProgram loaded() {
    return loaded;
  }

  public CallGraph graph() {
    return graph;
  }

  /** The goals of the directives that wait for input. */
  public List<String> directives() {
    return List.copyOf(directives.values());
  }

  /** The clauses of one of the program's own predicates, and none for any other. */
  public List<Rule> rules(Indicator predicate) {
    return rules.getOrDefault(predicate, List.of());
  }

  /** The predicates that may come to call one with any of these names. */
  public Set<Indicator> reaching(Set<String> names) {
    return graph.reaching(
        graph.calls().stream()
            .map(CallGraph.Call::callee)
            .filter(callee -> names.contains(callee.name()))
            .toList());
  }

  /** A read that serves one question may word it otherwise when it asks again. */
  public boolean isSameQuestion(Prompt one, Prompt other) {
    return one.equals(other)
        || (Objects.equals(one.location(), other.location()) && !isSharedRead(one.location()));
  }

  /** Whether the read at this place is in a predicate that asks several questions for others. */
  public boolean isSharedRead(@Nullable Location read) {
    for (CallGraph.Call call : graph.calls()) {
      if (read != null && read.equals(call.location())) {
        Indicator asker = call.caller();
        long sites =
            graph.calls().stream()
                .filter(each -> each.callee().equals(asker) && !each.caller().equals(asker))
                .count();
        return asker.arity() > 1 || (asker.arity() == 1 && sites > 1);
      }
    }
    return true;
  }

  /** The one terminal of this goal, which all its seats share. */
  public synchronized Terminal terminal(StartGoal start) {
    return terminals.computeIfAbsent(start, goal -> terminal(loaded.engine(), goal));
  }

  /** A terminal for one game. Where loading takes luck, the program is loaded with the host's. */
  public Terminal terminal(StartGoal start, Host host) {
    LoadedProgram own = loaded.byChance() ? load(host) : loaded;
    own.caveats().forEach(host::caveat);
    return loaded.byChance() ? terminal(own.engine(), start) : terminal(start);
  }

  private Terminal terminal(Engine engine, StartGoal start) {
    return new Terminal(program, engine, start, false);
  }
}
