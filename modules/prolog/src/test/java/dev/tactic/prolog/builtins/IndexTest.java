package dev.tactic.prolog.builtins;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tactic.prolog.FixedHost;
import dev.tactic.prolog.database.Library;
import dev.tactic.prolog.database.Predicate;
import dev.tactic.prolog.machine.Machine;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Set;
import java.util.TreeSet;
import org.junit.jupiter.api.Test;

class IndexTest {
  private static final Path INDEX =
      Path.of("src/main/resources/dev/tactic/prolog/library/index.txt");

  @Test
  void theIndexListsWhatEachGroupDefines() throws IOException {
    StringBuilder index = new StringBuilder();
    Set<String> elsewhere =
        indicators(new Machine(new FixedHost(), new StandardLibrary()).database.library);
    for (BuiltinGroup group : BuiltinGroup.values()) {
      Library library = new Machine(new FixedHost(), new StandardLibrary()).database.library;
      Set<String> own = new TreeSet<>();
      Set<String> before = indicators(library);
      group.install(library);
      own.addAll(indicators(library));
      own.removeAll(before);
      assertThat(own).doesNotContainAnyElementsOf(elsewhere);
      elsewhere.addAll(own);
      index.append(group).append(' ').append(String.join(" ", own)).append(" .\n");
    }
    if (Boolean.getBoolean("index.rewrite")) {
      Files.writeString(INDEX, index.toString());
    }
    assertThat(Files.readString(INDEX))
        .as("run this test with -Dindex.rewrite=true after adding a predicate")
        .isEqualTo(index.toString());
  }

  private static Set<String> indicators(Library library) {
    Set<String> indicators = new TreeSet<>();
    for (Predicate predicate : library.system.predicates()) {
      indicators.add(predicate.indicator().toString());
    }
    return indicators;
  }
}
