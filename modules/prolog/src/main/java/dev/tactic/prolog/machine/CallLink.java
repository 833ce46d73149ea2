package dev.tactic.prolog.machine;

import dev.tactic.prolog.database.ClauseEntry;
import dev.tactic.prolog.database.Predicate;

/** The present code of a predicate. Callers keep this link, so the code can be replaced. */
public final class CallLink implements Predicate.Link {
  private static final ClauseEntry[] NO_ENTRIES = {};

  /** Never null, so that a call needs no test. */
  public PredicateCode target;

  /** How often the interpreter has run the predicate's clauses since its code last changed. */
  public int runs;

  /** How many of its clauses had run when its code was generated. */
  int compiledClauses;

  /** Starts a call that generated code has put off. */
  public final Instruction entering = new Instruction(Instruction.ENTER);

  private final PredicateCode interpreted;

  private CallLink(Predicate predicate) {
    interpreted = new PredicateCode(predicate, NO_ENTRIES);
    target = interpreted;
    entering.predicate = predicate;
  }

  public static CallLink of(Predicate predicate) {
    if (predicate.link == null) {
      predicate.link = new CallLink(predicate);
    }
    return (CallLink) predicate.link;
  }

  public boolean isGenerated() {
    return target != interpreted;
  }

  @Override
  public void unlink() {
    target = interpreted;
    runs = 0;
    compiledClauses = 0;
  }
}
