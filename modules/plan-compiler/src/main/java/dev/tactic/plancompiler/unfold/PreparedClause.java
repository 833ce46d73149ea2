package dev.tactic.plancompiler.unfold;

import dev.tactic.plancompiler.shape.CompoundShape;
import dev.tactic.plancompiler.shape.Shape;
import dev.tactic.plancompiler.shape.Translation;
import dev.tactic.plancompiler.shape.Unifier;
import dev.tactic.prolog.Term;

/** A clause with a prepared body, and its variables numbered from 0. */
record PreparedClause(Shape head, Shape body, int variables) {
  static PreparedClause of(Term head, Term body, boolean inLibrary) {
    Translation translation = new Translation();
    Shape headShape = translation.shape(head);
    Shape bodyShape = BodyNormalizer.prepare(translation.shape(body), inLibrary);
    return new PreparedClause(headShape, bodyShape, translation.variables());
  }

  /** Whether no position has solutions of this goal both from this clause and from a later one. */
  boolean excludes(PreparedClause later, CompoundShape goal) {
    if (head instanceof CompoundShape own && later.head instanceof CompoundShape other) {
      for (int index = 0; index < goal.arity(); index++) {
        if (!goal.arg(index).open() && Unifier.clash(own.arg(index), other.arg(index))) {
          return true;
        }
      }
    }
    return BodyNormalizer.commits(body);
  }
}
