package dev.tactic.prolog;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** An engine with a host that keeps files in memory and notes what it is asked. */
final class Bench implements Host {
  final Map<String, String> files = new HashMap<>();
  final List<String> draws = new ArrayList<>();
  final Engine engine = Engine.create(this);
  Limits limits = Limits.DEFAULT;
  boolean interrupted;
  boolean remembers;
  int polls;

  static Bench of(String program) {
    Bench bench = new Bench();
    bench.load(program);
    return bench;
  }

  List<String> load(String program) {
    return engine.load(Source.of("main.pl", program)).stream().map(Diagnostic::toString).toList();
  }

  List<String> answers(String goal) {
    return answers(engine, goal);
  }

  static List<String> answers(Engine engine, String goal) {
    List<String> answers = new ArrayList<>();
    try (Query query = engine.query(goal)) {
      while (query.next().isPresent()) {
        answers.add(query.answerText().replace("\n", " "));
      }
    }
    return answers;
  }

  @Override
  public long draw(long bound, Location at) {
    draws.add(bound + " at " + at);
    return 0;
  }

  @Override
  public double drawFraction(Location at) {
    return 0.5;
  }

  @Override
  public double readClock(Location at) {
    return 0;
  }

  @Override
  public Limits limits() {
    return limits;
  }

  @Override
  public boolean interrupted() {
    polls++;
    return interrupted;
  }

  @Override
  public boolean remembersCalls() {
    return remembers;
  }

  @Override
  public Optional<Source> find(String name, Source from) {
    return Optional.ofNullable(files.get(name)).map(text -> Source.of(name + ".pl", text));
  }
}
