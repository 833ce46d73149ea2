package dev.tactic.prolog.database;

import dev.tactic.prolog.Source;
import dev.tactic.prolog.data.Atom;
import dev.tactic.prolog.data.Cons;
import dev.tactic.prolog.data.HeapTerm;
import dev.tactic.prolog.data.Int;
import dev.tactic.prolog.data.Struct;
import dev.tactic.prolog.data.Var;
import dev.tactic.prolog.syntax.ReadTerm;
import dev.tactic.prolog.syntax.TermReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A library module that is written in Prolog. Its {@code module/2} line is read at once, and its
 * clauses on first use. The only other directive that it may hold is {@code meta_predicate}.
 */
final class LibraryFile {
  /** Named with a {@code $} in front, so that a program may have a module of the same name. */
  final Module module;

  final List<Predicate> exports = new ArrayList<>();
  private @Nullable TermReader unread;

  LibraryFile(Source source, Runnable onNewName) {
    unread = new TermReader(source.name(), source.text(), () -> new Var(0));
    HeapTerm first = Objects.requireNonNull(unread.next(GlobalState.INITIAL.dialect())).term();
    Struct header = (Struct) ((Struct) first).arg(0);
    module = new Module("$" + ((Atom) header.arg(0)).name, true, onNewName);
    for (HeapTerm rest = header.arg(1); rest instanceof Cons cell; rest = cell.tail) {
      Struct export = (Struct) cell.head;
      exports.add(module.predicate((Atom) export.arg(0), (int) ((Int) export.arg(1)).value));
    }
  }

  static Source resource(String name) {
    String path = "/dev/tactic/prolog/library/" + name + ".pl";
    try (InputStream text =
        Objects.requireNonNull(LibraryFile.class.getResourceAsStream(path), path)) {
      return Source.of(
          "library(" + name + ")", new String(text.readAllBytes(), StandardCharsets.UTF_8));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  Module load() {
    while (unread != null) {
      ReadTerm read = unread.next(GlobalState.INITIAL.dialect());
      if (read == null) {
        unread = null;
      } else if (read.term() instanceof Struct directive && directive.is(":-", 1)) {
        declareGoalArguments(((Struct) directive.arg(0)).arg(0));
      } else if (read.term() instanceof Struct rule && rule.is(":-", 2)) {
        add(rule.arg(0), rule.arg(1));
      } else {
        add(read.term(), Atom.TRUE);
      }
    }
    return module;
  }

  private void declareGoalArguments(HeapTerm specs) {
    Struct spec = (Struct) specs;
    if (spec.is(",", 2)) {
      declareGoalArguments(spec.arg(0));
      declareGoalArguments(spec.arg(1));
    } else {
      Predicate predicate = module.predicate(spec.name(), spec.arity());
      predicate.traits =
          predicate.traits.withGoalArguments(PredicateProperties.goalArgumentsOf(spec));
    }
  }

  private void add(HeapTerm head, HeapTerm body) {
    Predicate predicate =
        head instanceof Struct struct
            ? module.predicate(struct.name(), struct.arity())
            : module.predicate((Atom) head, 0);
    predicate.defined = true;
    predicate.add(
        new ClauseEntry(
            new Clause(head, ClauseBodies.normalize(body, null), null, null), predicate),
        true);
  }
}
