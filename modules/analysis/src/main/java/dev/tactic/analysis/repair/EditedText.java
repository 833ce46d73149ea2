package dev.tactic.analysis.repair;

import dev.tactic.agent.Logic;
import dev.tactic.analysis.diagnosis.SmallEdit;
import dev.tactic.prolog.Location;
import dev.tactic.prolog.Rule;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Makes a small edit in a program's text. Only the tokens that differ are written, so its layout
 * and comments stay.
 */
final class EditedText {
  /** A comment's start, or in the group a token. */
  private static final Pattern TOKEN =
      Pattern.compile(
          "%.*|/\\*|(0'\\\\?.|'[^']*'|\"[^\"]*\"|\\d+\\.\\d+|\\w+|[-+*/\\\\^<>=~:.?@#&$]+|\\S)");

  private record Token(String text, int start, int end) {
    boolean isBracket() {
      return text.equals("(") || text.equals(")");
    }
  }

  private EditedText() {}

  /**
   * The source with the edit made.
   *
   * @param before the clauses that the edit's predicate has there
   */
  static TextChange of(String source, SmallEdit edit, List<Rule> before) {
    TextChange text = new TextChange(source);
    Location place = Objects.requireNonNull(edit.place().location());
    switch (edit.kind()) {
      case CHANGE -> rewrite(source, text, edit.place(), edit.written());
      case RESPELL -> {
        for (int index = 0; index < before.size(); index++) {
          rewrite(source, text, before.get(index), edit.rules().get(index));
        }
      }
      case ADD_ABOVE -> text.add(text.above(place), SmallEdit.text(edit.written()) + "\n");
      case ADD_BELOW ->
          text.add(text.below(text.offset(place)), SmallEdit.text(edit.written()) + "\n");
      case MOVE -> {
        int start = text.offset(Objects.requireNonNull(edit.written().location()));
        int end = text.endOfClause(start);
        text.add(text.above(place), source.substring(start, end).replace("\r\n", "\n") + "\n");
        text.replace(start, end, "");
      }
    }
    return text;
  }

  private static void rewrite(String source, TextChange text, Rule old, Rule fresh) {
    int start = text.offset(Objects.requireNonNull(old.location()));
    int end = text.endOfClause(start);
    if (!old.equals(fresh)) {
      String patched =
          patched(source.substring(start, end), SmallEdit.text(old), SmallEdit.text(fresh));
      text.replace(start, end, reads(patched, fresh) ? patched : Logic.text(fresh).stripTrailing());
    }
  }

  /**
   * The author's clause, changed where two printed clauses differ. The author may have other
   * brackets.
   */
  private static String patched(String written, String old, String fresh) {
    List<Token> was = tokens(old);
    List<Token> now = tokens(fresh);
    int first = 0;
    int last = 0;
    int shorter = Math.min(was.size(), now.size());
    while (first < shorter && was.get(first).text().equals(now.get(first).text())) {
      first++;
    }
    while (first + last < shorter
        && was.get(was.size() - 1 - last).text().equals(now.get(now.size() - 1 - last).text())) {
      last++;
    }
    List<Token> own = tokens(written);
    int lastOld = was.size() - 1 - last;
    int lastNew = now.size() - 1 - last;
    boolean both = lastOld >= first && lastNew >= first;
    int from = both ? counterpart(was, first, own).start() : counterpart(was, first - 1, own).end();
    String middle =
        fresh.substring(
            both ? now.get(first).start() : now.get(first - 1).end(), now.get(lastNew).end());
    return written.substring(0, from)
        + middle
        + written.substring(Math.max(from, counterpart(was, lastOld, own).end()));
  }

  /** The author's token that stands as far after the same word or sign as a printed one does. */
  private static Token counterpart(List<Token> printed, int index, List<Token> own) {
    int anchor = index;
    while (printed.get(anchor).isBracket()) {
      anchor--;
    }
    long words = printed.subList(0, anchor).stream().filter(token -> !token.isBracket()).count();
    Token same =
        own.stream().filter(token -> !token.isBracket()).skip(words).findFirst().orElse(own.get(0));
    return own.get(Math.min(own.size() - 1, own.indexOf(same) + index - anchor));
  }

  private static List<Token> tokens(String text) {
    List<Token> tokens = new ArrayList<>();
    Matcher next = TOKEN.matcher(text);
    for (int from = 0; next.find(from); ) {
      from = next.end();
      if (next.group(1) != null) {
        tokens.add(new Token(next.group(), next.start(), next.end()));
      } else if (next.group().equals("/*")) {
        from = Math.max(from, text.indexOf("*/", from) + 2);
      }
    }
    return tokens;
  }

  private static boolean reads(String text, Rule wanted) {
    try {
      return Logic.clauses(text).stream()
          .map(SmallEdit::text)
          .toList()
          .equals(List.of(SmallEdit.text(wanted)));
    } catch (IllegalArgumentException unreadable) {
      return false;
    }
  }
}
