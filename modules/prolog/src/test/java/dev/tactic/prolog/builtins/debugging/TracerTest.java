package dev.tactic.prolog.builtins.debugging;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tactic.prolog.Debugger;
import dev.tactic.prolog.Debugger.Action;
import dev.tactic.prolog.Engine;
import dev.tactic.prolog.FixedHost;
import dev.tactic.prolog.PrologException;
import dev.tactic.prolog.Query;
import dev.tactic.prolog.Source;
import dev.tactic.prolog.Stopped;
import dev.tactic.prolog.replay.RandomProgram;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.assertj.core.api.SoftAssertions;
import org.junit.jupiter.api.Test;

/** {@code src/test/reference/record-ports.sh} records the ports that this replays. */
class TracerTest {
  private static final int MOST_PORTS = 300;
  private static final Pattern DEPTH = Pattern.compile(": \\((\\d+)\\)");

  /** Writes down each port, and answers with the actions that it is given, then with creep. */
  private static final class Session extends FixedHost implements Debugger {
    final List<String> ports = new ArrayList<>();
    final List<String> details = new ArrayList<>();
    final ArrayDeque<Action> actions = new ArrayDeque<>();
    final StringBuilder printed = new StringBuilder();
    final Engine engine = Engine.create(this);
    boolean watched = true;
    boolean tracesAll;

    Session(String program, Action... script) {
      actions.addAll(List.of(script));
      engine.load(Source.of("p.pl", program));
    }

    @Override
    public Optional<Debugger> debugger() {
      return watched ? Optional.of(this) : Optional.empty();
    }

    @Override
    public boolean tracesAll() {
      return tracesAll;
    }

    @Override
    public Action at(Port port, Activation goal, boolean leashed) {
      ports.add(anonymous(Tracer.line(port, goal)));
      Activation caller = goal.caller();
      details.add(
          anonymous(
              goal.callSite()
                  + " "
                  + goal.clause()
                  + " "
                  + (caller == null ? "" : caller.bindings())));
      if (ports.size() > MOST_PORTS) {
        return Action.NODEBUG;
      }
      return leashed && !actions.isEmpty() ? actions.poll() : Action.CREEP;
    }

    @Override
    public void print(String text) {
      printed.append(text);
    }

    /** Every answer, and then the ball if there is one. */
    List<String> answers(String goal) {
      List<String> answers = new ArrayList<>();
      try (Query query = engine.query(goal)) {
        while (answers.size() < 50 && query.next().isPresent()) {
          answers.add(anonymous(query.answerText()));
        }
      } catch (PrologException error) {
        answers.add(anonymous(error.getMessage()));
      }
      return answers;
    }

    String trace(String goal) {
      answers(goal);
      return String.join("; ", ports.stream().map(String::strip).toList());
    }
  }

  private static String anonymous(String text) {
    return text.replaceAll("\\b_[GL]?\\d+\\b", "_");
  }

  private static String resource(String name) throws IOException {
    try (InputStream text = TracerTest.class.getResourceAsStream("/tracer/" + name)) {
      return new String(text.readAllBytes(), UTF_8);
    }
  }

  /** Without module names, and with depths by rank, as SWI-Prolog counts frames that it hides. */
  private static List<String> comparable(List<String> ports) {
    TreeSet<Integer> depths = new TreeSet<>();
    for (String port : ports) {
      Matcher depth = DEPTH.matcher(port);
      assertThat(depth.find()).as(port).isTrue();
      depths.add(Integer.parseInt(depth.group(1)));
    }
    return ports.stream()
        .map(
            port -> port.replaceAll("user:\\((\\w+=\\w+)\\)", "$1").replaceAll("(user|lists):", ""))
        .map(
            port ->
                DEPTH
                    .matcher(port)
                    .replaceFirst(
                        found -> ": " + depths.headSet(Integer.parseInt(found.group(1))).size()))
        .toList();
  }

  private static void replay(SoftAssertions softly, String program, String recorded, int most) {
    List<String> lines = recorded.lines().toList();
    Session session = new Session(program);
    session.answers("trace, " + lines.get(0));
    softly
        .assertThat(String.join("\n", comparable(session.ports.stream().limit(most).toList())))
        .as(program.length() < 1000 ? program : lines.get(0))
        .isEqualTo(String.join("\n", comparable(lines.subList(1, lines.size()))));
  }

  @Test
  void showsThePortsThatSwiPrologShows() throws IOException {
    String[] cases = resource("ports.txt").split("(?m)^\\?- ");
    assertThat(cases).hasSize(27);
    SoftAssertions softly = new SoftAssertions();
    for (int index = 1; index < cases.length; index++) {
      replay(softly, resource("program.pl"), cases[index], Integer.MAX_VALUE);
    }
    softly.assertAll();
  }

  @Test
  void showsThemOnRandomProgramsToo() throws IOException {
    String[] cases = resource("random-ports.txt").split("(?m)^\\?- ");
    assertThat(cases).hasSize(101);
    SoftAssertions softly = new SoftAssertions();
    for (int seed = 0; seed < cases.length - 1; seed++) {
      replay(softly, new RandomControl(seed).text, cases[seed + 1], 80);
    }
    softly.assertAll();
  }

  @Test
  void tracingChangesNoAnswerAndNoOutput() {
    for (int seed = 0; seed < 60; seed++) {
      String program = new RandomProgram(seed).text;
      Session plain = new Session(program);
      Session traced = new Session(program);
      assertThat(traced.answers("trace, p4(X, Y)"))
          .as(program)
          .isEqualTo(plain.answers("p4(X, Y)"));
      assertThat(traced.printed).hasToString(plain.printed.toString());
      assertThat(traced.ports).isNotEmpty();
      assertThat(plain.ports).isEmpty();
    }
  }

  @Test
  void followsGoalsIntoTheLibraryAndIntoModules() {
    String program =
        """
        :- module(m, [go/1]).
        :- table t/1.
        t(1).
        q(1, 2).
        w --> [a].
        go(L) :- maplist([X, Y]>>q(X, Y), [1], L), bagof(A, B^q(A, B), [1]), phrase(w, [a]), t(1).
        """;
    Session session = new Session(program);
    assertThat(session.answers("trace, go(L)")).containsExactly("L = [2]");
    assertThat(session.ports)
        .contains("   Call: (12) q(1, _)", "   Call: (12) q(_, _)", "   Call: (12) w([a], [])");
  }

  private static final String SMALL = "p(1). p(2).\nq(2).\nr(X) :-\n  p(X),\n  q(X).\n";

  @Test
  void skipHidesTheInsideOfAGoal() {
    assertThat(new Session(SMALL, Action.SKIP).trace("trace, r(X)"))
        .isEqualTo("Call: (10) r(_); Exit: (10) r(2)");
  }

  @Test
  void upFinishesTheCaller() {
    assertThat(new Session(SMALL, Action.CREEP, Action.UP).trace("trace, r(X)"))
        .isEqualTo("Call: (10) r(_); Call: (11) p(_); Exit: (10) r(2)");
  }

  @Test
  void retryUndoesTheBindings() {
    assertThat(new Session(SMALL, Action.SKIP, Action.RETRY, Action.SKIP).trace("trace, r(X)"))
        .isEqualTo("Call: (10) r(_); Exit: (10) r(2); Call: (10) r(_); Exit: (10) r(2)");
    assertThat(new Session("", Action.CREEP, Action.RETRY, Action.FAIL).trace("trace, throw(a)"))
        .isEqualTo("Call: (10) throw(a); Exception: (10) throw(a); Call: (10) throw(a)");
  }

  @Test
  void failIsNotCaughtByTheProgram() {
    Session session = new Session(SMALL, Action.CREEP, Action.FAIL);
    assertThat(session.answers("trace, catch(r(X), _, true)")).isEmpty();
  }

  @Test
  void abortStopsTheQuery() {
    assertThatThrownBy(
            () -> new Session(SMALL, Action.ABORT).answers("trace, catch(r(_), _, true)"))
        .isInstanceOf(Stopped.class);
  }

  @Test
  void leapGoesFromSpyPointToSpyPoint() {
    Session session = new Session(SMALL, Action.LEAP, Action.LEAP, Action.LEAP, Action.LEAP);
    assertThat(session.trace("spy(q), r(X)"))
        .isEqualTo("* Call: (11) q(1); * Fail: (11) q(1); * Call: (11) q(2); * Exit: (11) q(2)");
    session.ports.clear();
    assertThat(session.trace("nospy(q/1), r(X)")).isEmpty();
  }

  @Test
  void aSpyPointOnNothingNamesWhatIsNear() {
    Session session = new Session("wins(_).");
    session.answers("spy(wnis)");
    assertThat(session.printed)
        .hasToString("Warning: there is no predicate wnis; did you mean wins?\n");
  }

  @Test
  void onlyLeashedPortsAsk() {
    assertThat(new Session(SMALL, Action.NODEBUG).trace("leash([-all, +fail]), trace, r(X)"))
        .endsWith("Call: (11) q(1); Fail: (11) q(1)");
  }

  @Test
  void traceOfAPredicatePrintsWithoutStopping() {
    Session session = new Session(SMALL);
    assertThat(session.trace("trace(q/1, +exit), r(X)")).isEmpty();
    assertThat(session.printed).endsWith(" T [11] Exit: q(2)\n");
  }

  @Test
  void traceMayStandInAClauseOrADirective() {
    assertThat(new Session(SMALL + "s :- p(X), X > 1, trace, q(X), notrace, p(1).").trace("s"))
        .isEqualTo("Call: (11) q(2); Exit: (11) q(2)");
    assertThat(new Session(SMALL + ":- trace, q(_), nodebug.").trace("r(_)"))
        .isEqualTo("Call: (10) q(_); Exit: (10) q(2)");
  }

  @Test
  void withoutADebuggerItsCommandsDoNothing() {
    Session session = new Session(SMALL);
    session.watched = false;
    assertThat(session.answers("trace, spy(p), leash(-all), trace(q), \\+ tracing, r(X)"))
        .containsExactly("X = 2");
    assertThat(session.printed).isEmpty();
    assertThat(session.engine.inferences()).isLessThan(30);
  }

  @Test
  void whatCannotReachASpyPointRunsAtFullSpeed() {
    Session session = new Session(SMALL + "n(0) :- !. n(N) :- M is N - 1, n(M).");
    session.answers("n(10000)");
    long plain = session.engine.inferences();
    session.answers("spy(q), n(10000)");
    assertThat(session.engine.inferences()).isBetween(plain, plain + 500);
  }

  @Test
  void aPortTellsItsPlaceAndItsCallersBindings() {
    Session session = new Session(SMALL);
    session.tracesAll = true;
    session.answers("notrace, r(_)");
    assertThat(session.details)
        .startsWith(
            "null null ", "p.pl:4:3 null {X=_}", "p.pl:4:3 p.pl:1:1 {X=1}", "p.pl:5:3 null {X=1}")
        .endsWith("null p.pl:3:1 ");
  }

  @Test
  void anErrorKeepsItsPlace() {
    Query query = new Session("p :-\n  q,\n  _ is a.\nq.").engine.query("trace, p");
    assertThatThrownBy(query::next)
        .isInstanceOfSatisfying(
            PrologException.class, error -> assertThat(error.location()).hasToString("p.pl:3:3"));
  }

  @Test
  void debugMessagesFollowTheirTopic() {
    Session session = new Session("");
    session.answers(
        "debug(a, no, []), debug(a(_)), debug(a(1), 'got ~w', [1]), nodebug(a(_)), debug(a(1), no, [])");
    assertThat(session.printed).hasToString("% got 1\n");
  }

  private static final String REDONE =
      "m(X) :- g(X), X > 1.\ng(X) :- SLOW, w(X).\ng(X) :- b(X).\nw(0). w(1).\nb(2).\nn(0) :- !. n(N) :- M is N - 1, n(M).\n";

  @Test
  void aSkippedGoalHasItsPortsWhenItIsRedone() {
    Session session = new Session(REDONE.replace("SLOW", "write(once)"), Action.CREEP, Action.SKIP);
    assertThat(session.trace("trace, m(X)"))
        .contains(
            "Call: (11) g(_); Exit: (11) g(0)",
            "Redo: (12) w(_); Exit: (12) w(1)",
            "Redo: (11) g(_); Call: (12) b(_)");
    assertThat(session.printed).hasToString("once");
  }

  @Test
  void soHasOneThatRanAtFullSpeed() {
    String program = "all(X) :- n(100000), g(X).\n" + REDONE.replace("SLOW", "true");
    Session session = new Session(program, Action.SKIP);

    assertThat(session.trace("trace, all(X), X > 1"))
        .startsWith(
            "Call: (10) all(_); Exit: (10) all(0); Call: (10) 0>1; Fail: (10) 0>1; Redo: (12) w(_); Exit: (12) w(1); Exit: (11) g(1)")
        .contains("Call: (12) b(_)")
        .endsWith("Exit: (10) 2>1");
    assertThat(session.engine.inferences()).isLessThan(1_000_000);
  }

  @Test
  void aGoalWithEffectsIsNeverRunTwice() {
    Session session =
        new Session(
            "all(X) :- n(100000), g(X).\n" + REDONE.replace("SLOW", "write(once)"), Action.SKIP);
    assertThat(session.answers("trace, all(X), X > 1")).containsExactly("X = 2");
    assertThat(session.printed).hasToString("once");
  }

  @Test
  void skippingChangesNoAnswerAndNoOutput() {
    for (int seed = 0; seed < 60; seed++) {
      String program =
          new RandomProgram(seed).text
              + "\nn(0) :- !. n(N) :- M is N - 1, n(M).\nall(X, Y) :- n(1500), p4(X, Y).";
      Session plain = new Session(program);
      Session traced = new Session(program, Action.SKIP);
      assertThat(traced.answers("trace, all(X, Y)"))
          .as(program)
          .isEqualTo(plain.answers("all(X, Y)"));
      assertThat(traced.printed).hasToString(plain.printed.toString());
    }
  }

  @Test
  void aTabledGoalHasThePortsOfItsClauses() {
    Session session = new Session(":- table t/1.\nt(X) :- q(X).\nt(3).\nq(2).");
    assertThat(session.trace("trace, t(X), X > 2"))
        .startsWith(
            "Call: (10) t(_); Call: (11) q(_); Exit: (11) q(2); Redo: (10) t(_); Exit: (10) t(2)")
        .endsWith("Redo: (10) t(_); Exit: (10) t(3); Call: (10) 3>2; Exit: (10) 3>2");
    assertThat(session.details.get(1)).isEqualTo("p.pl:2:9 null {X=_}");
  }

  @Test
  void aRedoPortShowsTheBindingsFromBeforeTheAnswer() {
    Session session = new Session("p(C) :- nth1(C, [e, e, x], e), C > 1.");
    session.answers("trace, p(C)");
    int redo = session.ports.indexOf("   Redo: (11) nth1(_, [e, e, x], e)");
    assertThat(session.details.get(redo - 1)).endsWith("{C=1}");
    assertThat(session.details.get(redo)).endsWith("{C=_}");
  }
}
