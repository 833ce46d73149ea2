package dev.tactic.prolog.syntax;

import dev.tactic.prolog.Location;
import dev.tactic.prolog.data.HeapTerm;
import dev.tactic.prolog.data.Var;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A term, and what its text said beyond the term.
 *
 * @param variables in order of first appearance, without {@code _}
 * @param singletons the variables that deserve a warning for appearing once
 * @param positions by identity, where each compound term and each occurrence of an atom starts
 * @param unsupported a kind of term that Tactic lacks, such as "a dict". A variable stands in its
 *     place.
 */
public record ReadTerm(
    HeapTerm term,
    Map<String, Var> variables,
    List<String> singletons,
    Location location,
    Map<HeapTerm, Location> positions,
    @Nullable String unsupported) {}
