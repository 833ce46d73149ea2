package dev.tactic.players.program;

import dev.tactic.game.Cells;
import dev.tactic.game.Mark;
import dev.tactic.game.Position;
import dev.tactic.players.Decision;
import dev.tactic.players.Explanation;
import dev.tactic.players.MoveFailure;
import dev.tactic.players.MoveFailure.Kind;
import dev.tactic.players.WhyNot;
import dev.tactic.players.conventions.MoveReader;
import dev.tactic.players.conventions.RowsProtocol;
import dev.tactic.players.conventions.SeatSetup;
import dev.tactic.players.explain.ChoosingPredicate;
import dev.tactic.players.explain.EndlessRecursion;
import dev.tactic.players.explain.GoalText;
import dev.tactic.players.explain.Inspectable;
import dev.tactic.players.explain.Inspection;
import dev.tactic.players.explain.ProgramProbe;
import dev.tactic.players.explain.ProofExplainer;
import dev.tactic.players.explain.ReasonFinder;
import dev.tactic.players.explain.Vocabulary;
import dev.tactic.players.explain.WhyNotSearch;
import dev.tactic.players.plans.Alternative;
import dev.tactic.players.plans.QuickSeat;
import dev.tactic.prolog.Engine;
import dev.tactic.prolog.Host;
import dev.tactic.prolog.Location;
import dev.tactic.prolog.PrologException;
import dev.tactic.prolog.Query;
import dev.tactic.prolog.Rule;
import dev.tactic.prolog.Snapshot;
import dev.tactic.prolog.Solution;
import dev.tactic.prolog.Stopped;
import dev.tactic.prolog.Term;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A Prolog program in one seat, with an engine of its own. The first solution is the move. */
class ProgramSeat implements QuickSeat, Inspectable {
  static final int NO_PROOF = 0;

  /** A reason needs only the top of a proof, and calls below that can be answered from memory. */
  private static final int LEVELS_FOR_A_REASON = 8;

  /** These hold the scores that a search gathers for the cells, and more steps than are shown. */
  private static final int TOP_LEVELS = 12;

  final SeatSetup seating;
  final ProgramHost host;
  final Engine engine;
  final ChoosingPredicate chooser;
  private final MoveReader answers;
  private final SpareEngines spares;

  /** About the last choice: the number of the clause that made it, and its inferences. */
  int fired = -1;

  long work;

  ProgramSeat(SeatSetup seating, Engine loaded, SpareEngines spares, Host outside) {
    this(seating, loaded, ChoosingPredicate.of(loaded, seating), spares, null, outside);
  }

  /** A copy, which takes over a spare engine if there is one. */
  ProgramSeat(ProgramSeat original, Host outside) {
    this(
        original.seating,
        original.engine,
        original.chooser,
        original.spares,
        original.spares.take(original.chooser.predicate()),
        outside);
  }

  private ProgramSeat(
      SeatSetup seating,
      Engine original,
      ChoosingPredicate chooser,
      SpareEngines spares,
      SpareEngines.@Nullable Spare spare,
      Host outside) {
    this.seating = seating;
    this.chooser = chooser;
    this.spares = spares;
    this.answers = new MoveReader(seating.board(), seating.protocol().entry());
    if (spare == null) {
      host = new ProgramHost(seating.program(), outside);
      engine = original.copy(host);
      engine.watch(chooser.predicate());
    } else {
      host = spare.host();
      host.redirect(outside);
      engine = spare.engine();
      engine.restore(original.snapshot());
    }
  }

  @Override
  public long choose(long mine, long theirs, boolean allChoices) {
    host.record();
    work = 0;
    return Cells.bit(cell(ask(mine, theirs, NO_PROOF), mine | theirs));
  }

  @Override
  public Decision decide(Position position) {
    return decision(position, givesReasons() ? NO_PROOF : LEVELS_FOR_A_REASON).decision();
  }

  @Override
  public Explanation explain(Position position) {
    Snapshot before = memory();
    Decided decided = decision(position, TOP_LEVELS);
    Solution shown = decided.solution();
    // Calls below the recorded levels are answered from memory, so no more are recorded than shown.
    for (int levels = TOP_LEVELS; ProofExplainer.hasRoomBelow(shown, levels); ) {
      levels += levels / 2;
      shown = withDeeperProof(position, before, decided, levels).orElse(shown);
    }
    return new ProofExplainer(engine, seating).explain(decided.decision(), shown);
  }

  /** Makes a move over again, unseen. Empty where that proof is too much for the limits. */
  private Optional<Solution> withDeeperProof(
      Position position, Snapshot before, Decided decided, int levels) {
    long mine = position.marks(seating.mark());
    long theirs = position.marks(seating.mark().opponent());
    Snapshot after = memory();
    recall(before);
    try {
      Solution deeper = host.replay(decided.chance(), () -> ask(mine, theirs, levels));
      return Optional.of(deeper).filter(it -> cell(it, mine | theirs) == decided.decision().cell());
    } catch (MoveFailure failure) {
      if (failure.kind() == Kind.INTERRUPTED) {
        throw failure;
      }
      return Optional.empty();
    } finally {
      recall(after);
    }
  }

  @Override
  public WhyNot whyNot(Position position, int cell) {
    Snapshot before = memory();
    try {
      RecordingHost.Recording chance = host.record();
      Decided decided = decision(position, givesReasons() ? NO_PROOF : TOP_LEVELS, chance);
      recall(before);
      return new WhyNotSearch(inspection(position, chance, decided))
          .against(cell, decided.decision());
    } finally {
      recall(before);
    }
  }

  @Override
  public Inspection inspect(Position position) {
    Snapshot before = memory();
    RecordingHost.Recording chance = host.record();
    Decided decided = null;
    try {
      decided = decision(position, givesReasons() ? NO_PROOF : TOP_LEVELS, chance);
    } catch (MoveFailure failure) {
      if (!failure.kind().isFault()) {
        throw failure;
      }
    } finally {
      recall(before);
    }
    return inspection(position, chance, decided);
  }

  private Inspection inspection(
      Position position, RecordingHost.Recording chance, @Nullable Decided decided) {
    ProgramProbe probe = probe(position, chance);
    return new Inspection(probe, alternatives(), decided == null ? null : decided.solution());
  }

  @Override
  public ProgramProbe probe(Position position) {
    return probe(position, new RecordingHost.Recording());
  }

  private ProgramProbe probe(Position position, RecordingHost.Recording chance) {
    return new ProgramProbe(
        seating,
        chooser,
        position,
        engine,
        host,
        experiment ->
            host.replay(
                chance,
                () -> {
                  experiment.run();
                  return true;
                }));
  }

  @Override
  public Vocabulary vocabulary() {
    return Vocabulary.of(seating);
  }

  /** A decision, the solution behind it, and the chance that went into it. */
  record Decided(Decision decision, Solution solution, RecordingHost.Recording chance) {}

  Decided decision(Position position, int proofLevels) {
    return decision(position, proofLevels, host.record());
  }

  private Decided decision(Position position, int proofLevels, RecordingHost.Recording chance) {
    if (position.isOver()
        || position.toMove() != seating.mark()
        || !position.board().equals(seating.board())) {
      throw new IllegalArgumentException(
          "Not a turn of " + seating.mark() + " on " + seating.board() + ": " + position);
    }
    long mine = position.marks(seating.mark());
    long theirs = position.marks(seating.mark().opponent());
    Snapshot before = memory();
    Solution solution;
    try {
      solution = ask(mine, theirs, proofLevels);
    } catch (MoveFailure failure) {
      if (failure.kind() != Kind.MEMORY_LIMIT) {
        throw failure;
      }
      // It may be the proof that did not fit, and a move must not depend on that.
      recall(before);
      solution = host.replay(chance, () -> ask(mine, theirs, NO_PROOF));
    }
    int cell = cell(solution, mine | theirs);
    List<Integer> choices = choices(position, before, solution, chance);
    return new Decided(
        new Decision(cell, why(solution), choices, MoveReader.source(solution)), solution, chance);
  }

  /** Whether {@link #why} can do without the proof. */
  boolean givesReasons() {
    return false;
  }

  List<Integer> choices(
      Position position, Snapshot before, Solution chosen, RecordingHost.Recording chance) {
    return List.of(cell(chosen, ~position.free()));
  }

  String why(Solution solution) {
    Rule clause = solution.watchedRule();
    if (clause != null) {
      return new ReasonFinder(engine, chooser).why(clause, solution.proofs(), seating.board());
    }
    return solution.proofs().isEmpty()
        ? entry()
        : new GoalText(seating.board()).of(solution.proofs().get(0).goal());
  }

  String name(Rule clause, ReasonFinder reasons) {
    return reasons.name(clause);
  }

  /** Shows the program the position, and returns its first solution. */
  Solution ask(long mine, long theirs, int proofLevels) {
    Snapshot before = memory();
    Term goal = seating.protocol().pose(engine, mine, theirs);
    Optional<Solution> solution;
    try (Query query =
        proofLevels == NO_PROOF ? engine.query(goal) : engine.prove(goal, proofLevels)) {
      solution = next(query);
    } catch (MoveFailure failure) {
      throw withItsRecursion(failure, before, mine, theirs);
    }
    work += engine.inferences();
    if (solution.isEmpty()) {
      throw noMove();
    }
    fired = chooser.indexOf(solution.get().watchedRule());
    return solution.get();
  }

  /** Adds to the message of a limit the recursion that led there, if one did. */
  private MoveFailure withItsRecursion(
      MoveFailure failure, Snapshot before, long mine, long theirs) {
    if (failure.kind() != Kind.INFERENCE_LIMIT && failure.kind() != Kind.MEMORY_LIMIT) {
      return failure;
    }
    recall(before);
    boolean asX = seating.mark() == Mark.X;
    Position position = new Position(seating.board(), asX ? mine : theirs, asX ? theirs : mine);
    String recursion = EndlessRecursion.find(probe(position));
    return recursion == null
        ? failure
        : new MoveFailure(failure.kind(), causeOf(failure) + "; " + recursion, failure.location());
  }

  /** The message without the place that it opens with. */
  private static String causeOf(MoveFailure failure) {
    Location at = failure.location();
    return failure.getMessage().substring(at == null ? 0 : (at.fileAndLine() + ": ").length());
  }

  MoveFailure noMove() {
    List<Rule> rules = engine.definition(answers.entry()).rules();
    Location location = rules.isEmpty() ? null : rules.get(0).location();
    return new MoveFailure(Kind.NO_MOVE, entry() + " has no solution", location);
  }

  Optional<Solution> next(Query query) {
    try {
      return query.next();
    } catch (PrologException error) {
      work += engine.inferences();
      throw Failures.of(error);
    } catch (Stopped stopped) {
      work += engine.inferences();
      throw Failures.of(stopped);
    }
  }

  /** The cell that a solution names, which must be a free one. */
  int cell(Solution solution, long taken) {
    return answers.cell(solution, taken);
  }

  private String entry() {
    return answers.entry().toString();
  }

  @Override
  public int fired() {
    return fired;
  }

  @Override
  public long work() {
    return work;
  }

  @Override
  public List<Alternative> alternatives() {
    ReasonFinder reasons = new ReasonFinder(engine, chooser);
    List<Alternative> alternatives = new ArrayList<>();
    for (Rule rule : chooser.rules()) {
      alternatives.add(new Alternative(name(rule, reasons), rule.location(), null));
    }
    return alternatives;
  }

  @Override
  public Optional<MoveFailure> limitWhileLoading() {
    return Optional.ofNullable(seating.loadLimit());
  }

  @Override
  public Optional<String> piece() {
    return seating.protocol() instanceof RowsProtocol rows
        ? Optional.of(Integer.toString(rows.piece()))
        : Optional.empty();
  }

  @Override
  public Optional<QuickSeat> withPiecesSwapped(Host outside) {
    return seating.protocol() instanceof RowsProtocol rows
        ? Optional.of(
            new ProgramSeat(seating.with(rows.swapped()), engine, chooser, spares, null, outside))
        : Optional.empty();
  }

  @Override
  public Snapshot memory() {
    return engine.snapshot();
  }

  @Override
  public void recall(Snapshot memory) {
    engine.restore(memory);
  }

  @Override
  public QuickSeat copy(Host outside) {
    return new ProgramSeat(this, outside);
  }

  @Override
  public void retire() {
    spares.add(new SpareEngines.Spare(engine, host, chooser.predicate()));
  }
}
