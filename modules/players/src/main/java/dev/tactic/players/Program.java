package dev.tactic.players;

import dev.tactic.prolog.Indicator;
import dev.tactic.prolog.Limits;
import dev.tactic.prolog.Source;
import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * A Prolog player before it is loaded.
 *
 * @param starters code to load before the source
 * @param adapters code to load after it
 * @param convention null for the first that the program defines
 * @param limits what one move or directive may use
 * @param start the goal that begins its own game, to play through that; null to find the way in
 * @param forbidden predicates that the source may not call, though its starters and adapters may
 * @param cancelled ends whatever runs the program, the search for its player too
 */
public record Program(
    Source source,
    List<Source> starters,
    List<Source> adapters,
    @Nullable Convention convention,
    Limits limits,
    Finder finder,
    @Nullable String start,
    List<Indicator> forbidden,
    BooleanSupplier cancelled) {
  /** Finds the files that a program consults, as {@link dev.tactic.prolog.Host#find} does. */
  @FunctionalInterface
  public interface Finder {
    Optional<Source> find(String name, @Nullable Source from);

    /** The names of the Prolog files beside a source, where they can be listed. */
    default List<String> beside(Source source) {
      return List.of();
    }

    /** A finder of the same files, each of which passes through a function when it is found. */
    default Finder map(UnaryOperator<Source> change) {
      Finder inner = this;
      return new Finder() {
        @Override
        public Optional<Source> find(String name, @Nullable Source from) {
          return inner.find(name, from).map(change);
        }

        @Override
        public List<String> beside(Source source) {
          return inner.beside(source);
        }
      };
    }
  }

  public Program {
    starters = List.copyOf(starters);
    adapters = List.copyOf(adapters);
    forbidden = List.copyOf(forbidden);
  }

  /** One source that consults no other, with the default limits. */
  public static Program of(Source source) {
    return new Program(
        source,
        List.of(),
        List.of(),
        null,
        Limits.DEFAULT,
        (name, from) -> Optional.empty(),
        null,
        List.of(),
        () -> false);
  }

  public Program withSource(Source source) {
    return new Program(
        source, starters, adapters, convention, limits, finder, start, forbidden, cancelled);
  }

  public Program withStarters(List<Source> starters) {
    return new Program(
        source, starters, adapters, convention, limits, finder, start, forbidden, cancelled);
  }

  public Program withAdapters(List<Source> adapters) {
    return new Program(
        source, starters, adapters, convention, limits, finder, start, forbidden, cancelled);
  }

  public Program withConvention(@Nullable Convention convention) {
    return new Program(
        source, starters, adapters, convention, limits, finder, start, forbidden, cancelled);
  }

  public Program withLimits(Limits limits) {
    return new Program(
        source, starters, adapters, convention, limits, finder, start, forbidden, cancelled);
  }

  public Program withFinder(Finder finder) {
    return new Program(
        source, starters, adapters, convention, limits, finder, start, forbidden, cancelled);
  }

  public Program withStart(@Nullable String start) {
    return new Program(
        source, starters, adapters, convention, limits, finder, start, forbidden, cancelled);
  }

  public Program withCancelled(BooleanSupplier cancelled) {
    return new Program(
        source, starters, adapters, convention, limits, finder, start, forbidden, cancelled);
  }
}
