package dev.tactic.grading.report;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.samskivert.mustache.Escapers;
import com.samskivert.mustache.Mustache;
import com.samskivert.mustache.Template;
import dev.tactic.views.text.PlainText;
import java.io.InputStreamReader;
import java.io.Reader;
import java.util.Map;
import java.util.Objects;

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
      Map.of(
          "class.html",
          compile("class.html"),
          "student.html",
          compile("student.html"),
          "junit.xml",
          compile("junit.xml"));

  private Templates() {}

  static String fill(String name, Object values) {
    return Objects.requireNonNull(BY_NAME.get(name)).execute(values);
  }

  private static Template compile(String name) {
    return COMPILER.loadTemplate(name);
  }

  private static Reader open(String name) {
    return new InputStreamReader(
        Objects.requireNonNull(Templates.class.getResourceAsStream(name), name), UTF_8);
  }
}
