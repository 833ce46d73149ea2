package dev.tactic.prolog.jvm;

import dev.tactic.prolog.Caveat;
import dev.tactic.prolog.Host;
import dev.tactic.prolog.Limits;
import dev.tactic.prolog.Location;
import dev.tactic.prolog.PrologException;
import dev.tactic.prolog.Query;
import dev.tactic.prolog.Source;
import dev.tactic.prolog.Stopped;
import dev.tactic.prolog.runtime.RunningEngine;
import java.util.ArrayList;
import java.util.List;

/** An engine whose code grows hot early or never, and all that a host can see of its queries. */
final class Transcript implements Host {
  static final int NEVER = -1;

  final List<String> lines = new ArrayList<>();
  final RunningEngine engine = new RunningEngine(this);
  Limits limits = new Limits(10_000_000, 64L << 20);
  boolean remembers;

  Transcript(String program, int hotAfter) {
    engine.setHotThreshold(hotAfter);
    engine.load(Source.of("main.pl", program));
  }

  int generated() {
    return engine.machine().hotCode.generated();
  }

  void ask(String goal) {
    try (Query query = engine.query(goal)) {
      for (int i = 0; i < 50 && query.next().isPresent(); i++) {
        lines.add(query.answerText() + " " + query.mayHaveMore());
      }
    } catch (PrologException error) {
      lines.add(error.location() + " " + error.ball());
    } catch (Stopped stopped) {
      lines.add(stopped.location() + " " + stopped.getMessage());
    }
    lines.add(goal + " took " + engine.inferences());
  }

  @Override
  public void print(String text) {
    lines.add(text);
  }

  @Override
  public void caveat(Caveat caveat) {
    lines.add(caveat.toString());
  }

  @Override
  public boolean remembersCalls() {
    return remembers;
  }

  @Override
  public Limits limits() {
    return limits;
  }

  @Override
  public long draw(long bound, Location at) {
    return bound / 2;
  }

  @Override
  public double drawFraction(Location at) {
    return 0.5;
  }

  @Override
  public double readClock(Location at) {
    return 1e9;
  }
}
