package dev.tactic.prolog.builtins;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tactic.prolog.Engine;
import dev.tactic.prolog.FixedHost;
import dev.tactic.prolog.Query;
import dev.tactic.prolog.Source;
import java.util.ArrayDeque;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;

class InputTest {
  private static final class Keyboard extends FixedHost {
    final ArrayDeque<String> lines;

    Keyboard(String... lines) {
      this.lines = new ArrayDeque<>(List.of(lines));
    }

    @Override
    public boolean interactive() {
      return true;
    }

    @Override
    public Optional<String> readLine() {
      return Optional.ofNullable(lines.poll());
    }

    @Override
    public Optional<Source> find(String name, Source from) {
      return Optional.of(Source.of(name, "opening(5).")).filter(book -> name.equals("book.txt"));
    }
  }

  @Test
  void aTermMayTakeSeveralLinesAndNoMoreAreAskedFor() {
    Keyboard keyboard = new Keyboard("move(1,", "2).", "later");
    assertThat(answer(keyboard, "read(T)")).isEqualTo("T = move(1, 2)");
    assertThat(keyboard.lines).containsExactly("later");
  }

  @Test
  void aTypoCostsOneTermAndTheEndOfInputIsATerm() {
    assertThat(answer(new Keyboard("1 x.", "5."), "catch(read(_), _, true), read(A), read(B)"))
        .isEqualTo("A = 5,\nB = end_of_file");
  }

  @Test
  void charactersAndLinesShareOneBuffer() {
    assertThat(answer(new Keyboard("yes"), "get_char(C), read_line_to_string(user_input, S)"))
        .isEqualTo("C = y,\nS = \"es\"");
  }

  @Test
  void aFileThatTheHostOffersCanBeRead() {
    assertThat(answer(new Keyboard(), "see('book.txt'), read(T), seen"))
        .isEqualTo("T = opening(5)");
  }

  private static String answer(Keyboard keyboard, String goal) {
    try (Query query = Engine.create(keyboard).query(goal)) {
      assertThat(query.next()).isPresent();
      return query.answerText();
    }
  }
}
