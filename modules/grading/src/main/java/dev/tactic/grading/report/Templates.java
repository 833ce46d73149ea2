package dev.tactic.grading.report;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.samskivert.mustache.Escapers;
import com.samskivert.mustache.Mustache;
import com.samskivert.mustache.Template;
import dev.tactic.views.text.PlainText;
import java.io.InputStreamReader;
import java.io.Reader;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * The Mustache templates beside this class. Every value is escaped: none has a way to be markup.
 */
final class Templates {
  private static final Mustache.Compiler COMPILER =
      Mustache.compiler()
          .emptyStringIsFalse(true)
          .zeroIsFalse(true)
          .withEscaper(text -> Escapers.HTML.escape(PlainText.of(text)))
          .withLoader(Templates::open);

  private static final Map<String, Template> BY_NAME =
      Stream.of("class.html", "student.html", "score.html", "review.html", "sums.html", "junit.xml")
          .collect(Collectors.toUnmodifiableMap(name -> name, COMPILER::loadTemplate));

  private Templates() {}

  static String fill(String name, Object values) {
    return Objects.requireNonNull(BY_NAME.get(name)).execute(values);
  }

  /** Adds a list, and under {@code has_NAME} whether it has anything in it. */
  static void putList(Map<String, Object> values, String name, List<?> items) {
    values.put(name, items);
    values.put("has_" + name, !items.isEmpty());
  }

  private static Reader open(String name) {
    return new InputStreamReader(
        Objects.requireNonNull(Templates.class.getResourceAsStream(name), name), UTF_8);
  }
}
