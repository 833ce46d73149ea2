package dev.tactic.plancompiler.unfold;

import dev.tactic.prolog.Engine;
import dev.tactic.prolog.Indicator;
import dev.tactic.prolog.Rule;
import dev.tactic.prolog.Source;
import dev.tactic.prolog.Term;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** Library predicates as clauses that can be unfolded. They are read when first needed. */
final class Prelude {
  private final Map<String, List<PreparedClause>> clauses = new HashMap<>();

  List<PreparedClause> clauses(String predicate) {
    if (clauses.isEmpty()) {
      read();
    }
    return clauses.getOrDefault(predicate, List.of());
  }

  private static Source source() {
    String path = "/dev/tactic/plancompiler/prelude.pl";
    try (InputStream text = Objects.requireNonNull(Prelude.class.getResourceAsStream(path), path)) {
      return Source.of("prelude.pl", new String(text.readAllBytes(), StandardCharsets.UTF_8));
    } catch (IOException cause) {
      throw new UncheckedIOException(cause);
    }
  }

  private void read() {
    Engine reader = Engine.create(new ConstantFolder.ClosedHost());
    Source source = source();
    if (!reader.load(source).isEmpty()) {
      throw new IllegalStateException(source.name() + " does not load cleanly");
    }
    for (Rule rule : reader.definition(new Indicator("means", 2)).rules()) {
      List<Term> sides = ((Term.Compound) rule.head()).args();
      Term.Compound head = (Term.Compound) sides.get(0);
      clauses
          .computeIfAbsent(head.name() + "/" + head.args().size(), key -> new ArrayList<>())
          .add(PreparedClause.of(head, sides.get(1), true));
    }
  }
}
