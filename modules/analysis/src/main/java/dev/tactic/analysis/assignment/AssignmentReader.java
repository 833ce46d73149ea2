package dev.tactic.analysis.assignment;

import dev.tactic.analysis.Monitor;
import dev.tactic.analysis.proof.SeatBudget;
import dev.tactic.game.Board;
import dev.tactic.game.Notation;
import dev.tactic.game.Refusal;
import dev.tactic.players.Convention;
import dev.tactic.players.Program;
import dev.tactic.players.SeededHost;
import dev.tactic.players.library.BundledFiles;
import dev.tactic.players.library.TacticLibrary;
import dev.tactic.players.seats.LoadedProgram;
import dev.tactic.prolog.Diagnostic;
import dev.tactic.prolog.Engine;
import dev.tactic.prolog.Indicator;
import dev.tactic.prolog.Limits;
import dev.tactic.prolog.Location;
import dev.tactic.prolog.Source;
import dev.tactic.prolog.Stopped;
import dev.tactic.prolog.builtins.testing.TestUnit;
import dev.tactic.prolog.inspection.UnitTests;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Reads an assignment file. Its statements may come in any order. */
final class AssignmentReader {
  private static final List<String> ONCE =
      List.of(
          "title/1",
          "convention/1",
          "start/1",
          "size/1",
          "line/1",
          "starter/1",
          "gravity/0",
          "partial/0",
          "all_choices/0",
          "max_inferences/1",
          "max_memory/1",
          "seat_inferences/1",
          "seat_positions/1");
  private static final List<String> REPEATED =
      List.of("check/2", "check/3", "with/1", "adapter/1", "forbid/1", "hidden/1");

  private final Source file;
  private final Program.Finder finder;
  private final Map<String, Statement> settings = new HashMap<>();
  private final List<Statement> repeated = new ArrayList<>();
  private final List<Diagnostic> warnings = new ArrayList<>();

  AssignmentReader(Source file, Program.Finder finder) {
    this.file = file;
    this.finder = finder;
  }

  Assignment read() {
    sort(Statement.allOf(file));
    Board board = board();
    List<WeightedCheck> checks = checks(new RequirementReader(board, units()));
    LoadRules loading =
        new LoadRules(
            sources("with/1"), sources("adapter/1"), convention(), start(), limits(), forbidden());
    Statement title = setting("title/1");
    Statement starter = setting("starter/1");
    return new Assignment(
        file,
        title == null ? file.name() : title.text("a title in quotes"),
        board,
        loading,
        starter == null ? null : source(starter),
        handouts(loading),
        new SeatBudget(
            count("seat_positions/1", Assignment.DEFAULT_BUDGET.positions()),
            count("seat_inferences/1", Assignment.DEFAULT_BUDGET.inferences()),
            SeatBudget.STATE_BYTES),
        settings.containsKey("all_choices/0"),
        settings.containsKey("partial/0"),
        checks,
        List.copyOf(warnings));
  }

  /** Sorts the statements by kind. What stands within a unit is left to the test runner. */
  private void sort(List<Statement> statements) {
    Statement openUnit = null;
    for (Statement statement : statements) {
      boolean isDirective = statement.indicator().equals(":-/1");
      Statement said = isDirective ? statement.arg(0) : statement;
      String kind = said.indicator();
      if (isDirective && kind.startsWith("begin_tests/") && !kind.endsWith("/0")) {
        if (openUnit != null) {
          throw unclosed(openUnit);
        }
        openUnit = said.arg(0);
      } else if (isDirective && kind.equals("end_tests/1")) {
        if (openUnit == null || !openUnit.toString().equals(said.arg(0).toString())) {
          throw said.fault(said + " closes no begin_tests(" + said.arg(0) + ")");
        }
        openUnit = null;
      } else if (openUnit == null && !(isDirective && kind.startsWith("use_module/"))) {
        keep(statement);
      }
    }
    if (openUnit != null) {
      throw unclosed(openUnit);
    }
  }

  /** Loads the file into an engine of its own, which no submission ever sees. */
  private List<TestUnit> units() {
    Engine scratch = TacticLibrary.newEngine(new SeededHost(0));
    List<Diagnostic> faults = new ArrayList<>(scratch.load(file));
    faults.addAll(UnitTests.faults(scratch));
    for (Diagnostic fault : faults) {
      if (fault.isError()) {
        throw new AssignmentError(fault.location(), fault.message());
      }
    }
    warnings.addAll(UnitTests.gaps(scratch));
    return UnitTests.units(scratch).stream().filter(unit -> !unit.tests().isEmpty()).toList();
  }

  private static AssignmentError unclosed(Statement unit) {
    return unit.fault("begin_tests(" + unit + ") has no end_tests(" + unit + ")");
  }

  private void keep(Statement said) {
    String kind = said.indicator();
    if (REPEATED.contains(kind)) {
      repeated.add(said);
    } else if (ONCE.contains(kind)) {
      Statement earlier = settings.put(kind, said);
      if (earlier != null) {
        throw said.fault(kind + " is already given on line " + earlier.place().line());
      }
    } else if (kind.equals(":-/1")) {
      throw said.fault("write " + said.arg(0) + " as a fact, without the :- before it");
    } else if (kind.equals(":-/2") || kind.startsWith("test/")) {
      throw said.fault("a rule or a test belongs between begin_tests and end_tests");
    } else {
      List<String> known = new ArrayList<>(REPEATED);
      known.addAll(ONCE);
      throw said.unknown("statement", kind.isEmpty() ? said.toString() : kind, known);
    }
  }

  private List<WeightedCheck> checks(RequirementReader requirements) {
    List<WeightedCheck> checks = new ArrayList<>();
    Map<String, Integer> lines = new LinkedHashMap<>();
    List<Statement> hidden = arguments("hidden/1");
    for (Statement said : repeated) {
      if (said.indicator().startsWith("check/")) {
        int first = said.indicator().equals("check/3") ? 1 : 0;
        Requirement requirement = requirements.read(said.arg(first));
        String name = said.arg(0).name();
        Integer earlier = lines.put(name, said.place().line());
        if (earlier != null) {
          throw said.fault("the check " + name + " is already on line " + earlier);
        }
        checks.add(
            new WeightedCheck(
                name,
                requirement,
                said.arg(first + 1).points(),
                hidden.stream().anyMatch(each -> each.name().equals(name))));
      }
    }
    for (Statement each : hidden) {
      if (!lines.containsKey(each.name())) {
        throw each.unknown("check called", each.name(), List.copyOf(lines.keySet()));
      }
    }
    if (checks.stream().allMatch(check -> check.points().signum() == 0)) {
      throw new AssignmentError(
          new Location(file.name(), 1, 1),
          "an assignment needs a check with points, such as check(never_loses(x), 50)");
    }
    return List.copyOf(checks);
  }

  private Board board() {
    Statement size = setting("size/1");
    Statement line = setting("line/1");
    boolean gravity = settings.containsKey("gravity/0");
    Board board = gravity ? Board.connectFour() : Board.square(3);
    if (size != null) {
      try {
        board = Notation.size(size.toString().replace("'", "").replace("\"", ""));
      } catch (Refusal refusal) {
        throw size.fault("size/1 takes 4 or '4x6': " + refusal.getMessage());
      }
    }
    board = gravity ? board.withGravity() : board;
    if (line == null) {
      return board;
    }
    try {
      return board.withLine((int) Math.min(line.count("a line's length"), Integer.MAX_VALUE));
    } catch (Refusal refusal) {
      throw line.fault(refusal.getMessage());
    }
  }

  private @Nullable Convention convention() {
    Statement said = setting("convention/1");
    if (said == null) {
      return null;
    }
    String name = said.text("a convention's name");
    List<String> names = Arrays.stream(Convention.values()).map(Object::toString).toList();
    return Arrays.stream(Convention.values())
        .filter(convention -> convention.toString().equals(name))
        .findAny()
        .orElseThrow(() -> said.unknown("convention", name, names));
  }

  private @Nullable String start() {
    Statement said = setting("start/1");
    if (said != null && settings.containsKey("convention/1")) {
      throw said.fault("start/1 and convention/1 name two ways into a program: give one");
    }
    return said == null ? null : said.goal();
  }

  private Limits limits() {
    long megabytes = count("max_memory/1", LoadRules.DEFAULT.limits().memoryBytes() >> 20);
    return new Limits(
        count("max_inferences/1", LoadRules.DEFAULT.limits().inferences()),
        Math.min(megabytes, Integer.MAX_VALUE) << 20);
  }

  private List<Indicator> forbidden() {
    Set<Indicator> forbidden = new LinkedHashSet<>();
    for (Statement what : arguments("forbid/1")) {
      forbidden.addAll(new Prohibitions().of(what));
    }
    return List.copyOf(forbidden);
  }

  /** Loads the teacher's code once, to learn which files it needs and whether it is whole. */
  private List<Source> handouts(LoadRules loading) {
    Set<Source> handouts = new LinkedHashSet<>(loading.starters());
    handouts.addAll(loading.adapters());
    if (handouts.isEmpty()) {
      return List.of();
    }
    Program.Finder watching =
        (name, from) -> {
          Optional<Source> found = finder.find(name, from).filter(source -> !isThisFile(source));
          found.ifPresent(handouts::add);
          return found;
        };
    Program alone = loading.program(Source.of("", ""), watching, Monitor.NONE);
    for (Diagnostic found :
        LoadedProgram.of(alone, List.of(BundledFiles.homeworkKit())).diagnostics()) {
      if (found.isSyntaxError()) {
        throw new AssignmentError(found.location(), found.message());
      }
    }
    return List.copyOf(handouts);
  }

  private List<Source> sources(String kind) {
    return arguments(kind).stream().map(this::source).toList();
  }

  private Source source(Statement path) {
    String name = path.text("a file's name in quotes");
    Optional<Source> found;
    try {
      found = finder.find(name, file);
    } catch (Stopped refused) {
      throw path.fault(refused.getMessage());
    }
    if (found.isEmpty()) {
      throw path.fault("there is no file " + name + " beside the assignment");
    } else if (isThisFile(found.get())) {
      throw path.fault(name + " is the assignment itself, which a submission must not see");
    }
    return found.get();
  }

  private boolean isThisFile(Source source) {
    return source.path().equals(file.path());
  }

  private List<Statement> arguments(String kind) {
    List<Statement> arguments = new ArrayList<>();
    for (Statement said : repeated) {
      if (said.indicator().equals(kind)) {
        arguments.addAll(said.arg(0).items());
      }
    }
    return arguments;
  }

  private long count(String kind, long otherwise) {
    Statement said = setting(kind);
    return said == null ? otherwise : said.count("a whole number above 0");
  }

  private @Nullable Statement setting(String kind) {
    Statement said = settings.get(kind);
    return said == null ? null : said.arg(0);
  }
}
