package dev.tactic.grading.intake;

import java.util.Optional;
import java.util.Set;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Element;
import org.jsoup.nodes.TextNode;
import org.jsoup.select.Elements;

/** Code that a student pasted into the platform's text box, which comes as a page of HTML. */
final class OnlineText {
  static final String IN_MOODLE = "onlinetext.html";

  /** Moodle's name for it, and Canvas's. */
  private static final Set<String> NAMES = Set.of(IN_MOODLE, "text.html");

  private OnlineText() {}

  static boolean isOne(Item item) {
    return item.isFile() && NAMES.contains(item.name());
  }

  /**
   * The text as it was pasted, if it has a rule in it and so is more than a note to the teacher.
   */
  static Optional<String> code(String html) {
    Element body = Jsoup.parse(html).body();
    // Canvas puts the assignment's title and the student's name above the text.
    body.select("h1").remove();
    Elements listings =
        body.select("pre:contains(:-)").isEmpty() ? new Elements(body) : body.select("pre");
    StringBuilder text = new StringBuilder();
    for (Element listing : listings) {
      listing.traverse(
          (node, depth) -> {
            if (node instanceof TextNode words) {
              text.append(words.getWholeText());
            } else if (node instanceof Element element
                && (element.nameIs("br") || (element.isBlock() && !endsALine(text)))) {
              text.append('\n');
            }
          });
    }
    String code = text.toString().replace('\u00a0', ' ');
    return code.contains(":-") ? Optional.of(code) : Optional.empty();
  }

  private static boolean endsALine(StringBuilder text) {
    return text.isEmpty() || text.charAt(text.length() - 1) == '\n';
  }
}
