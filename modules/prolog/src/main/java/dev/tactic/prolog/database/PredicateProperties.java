package dev.tactic.prolog.database;

import dev.tactic.prolog.data.Atom;
import dev.tactic.prolog.data.HeapTerm;
import dev.tactic.prolog.data.Int;
import dev.tactic.prolog.data.Struct;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * What has been declared about a predicate.
 *
 * @param flags a set of {@link Flag}s, a bit each
 * @param file the path of the source that defines it
 * @param importedFrom the module whose predicate this name stands for
 * @param goalArguments the indexes of the arguments that {@code meta_predicate} marks as goals
 * @param tableModes for a tabled predicate, the mode of each argument
 */
public record PredicateProperties(
    int flags,
    @Nullable String file,
    @Nullable String importedFrom,
    List<Integer> goalArguments,
    List<String> tableModes) {
  public static final PredicateProperties NONE =
      new PredicateProperties(0, null, null, List.of(), List.of());

  /** A yes-or-no property. */
  public enum Flag {
    DEFINED(1),
    DYNAMIC(2),
    DISCONTIGUOUS(4),
    MULTIFILE(8),
    TABLED(16),
    /** A default, which gives way to the program's own definition. */
    PROVIDED(32),
    EXPORTED(64),
    /** With {@link #PROVIDED}: it keeps its clauses when the program only declares it. */
    SURVIVES_DECLARATION(128),
    /**
     * Dynamic only because a clause was asserted. A file's own clauses replace such a predicate.
     */
    ASSERTED(256),
    /**
     * Dynamic only because {@code retract/1} named it. {@code current_predicate/1} leaves it out.
     */
    UNLISTED(512);

    private final int bit;

    Flag(int bit) {
      this.bit = bit;
    }
  }

  // Written out, because linking a record's own versions would slow every start.
  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof PredicateProperties traits
        && flags == traits.flags
        && Objects.equals(file, traits.file)
        && Objects.equals(importedFrom, traits.importedFrom)
        && goalArguments.equals(traits.goalArguments)
        && tableModes.equals(traits.tableModes);
  }

  @Override
  public int hashCode() {
    return flags;
  }

  public boolean has(Flag flag) {
    return (flags & flag.bit) != 0;
  }

  public PredicateProperties with(Flag flag) {
    return new PredicateProperties(flags | flag.bit, file, importedFrom, goalArguments, tableModes);
  }

  public PredicateProperties without(Flag flag) {
    return new PredicateProperties(
        flags & ~flag.bit, file, importedFrom, goalArguments, tableModes);
  }

  public PredicateProperties withFile(@Nullable String path) {
    return new PredicateProperties(flags, path, importedFrom, goalArguments, tableModes);
  }

  public PredicateProperties withImport(@Nullable String module) {
    return new PredicateProperties(flags, file, module, goalArguments, tableModes);
  }

  public PredicateProperties withGoalArguments(List<Integer> indexes) {
    return new PredicateProperties(flags, file, importedFrom, indexes, tableModes);
  }

  public PredicateProperties withTable(List<String> modes) {
    return new PredicateProperties(
        flags | Flag.TABLED.bit, file, importedFrom, goalArguments, modes);
  }

  /** The arguments that a {@code meta_predicate} specification marks as module-sensitive. */
  public static List<Integer> goalArgumentsOf(Struct specification) {
    List<Integer> indexes = new ArrayList<>();
    for (int i = 0; i < specification.arity(); i++) {
      HeapTerm mode = specification.arg(i).deref();
      if (mode instanceof Int
          || (mode instanceof Atom atom && List.of(":", "^", "//").contains(atom.name))) {
        indexes.add(i);
      }
    }
    return List.copyOf(indexes);
  }
}
