package dev.tactic.prolog.syntax;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Finds the damage that slides, word processors and other languages do to a clause. */
final class PastedText {
  /** What was found, and how far into the clause. */
  record Finding(int offset, String message) {}

  private static final String PASTED = ", as in text pasted from slides or a document; ";

  /** Operators that still parse, or fail obscurely, when a space gets into them. */
  private static final String[] SPLIT = {":-", "\\+", "->", "=<", ">=", "\\=", "=="};

  private static final String[][] FOREIGN = {
    {"<=", "=<"}, {"!=", "\\= or =\\="}, {"<>", "\\= or =\\="}, {"&&", "a comma"}, {"||", ";"}
  };

  /** No language of Windows-1252 has four accented letters in a row. */
  private static final Pattern OTHER_CODE_PAGE = Pattern.compile("[\u00c0-\u00ff]{4,}");

  private PastedText() {}

  /** The clause must have blanks for its quoted text and comments. */
  static @Nullable Finding find(String clause) {
    Matcher foreign = OTHER_CODE_PAGE.matcher(clause);
    if (foreign.find()) {
      return new Finding(
          foreign.start(),
          "`"
              + foreign.group()
              + "` looks like a word in another encoding, such as windows-1251, that was read as windows-1252; save the file as UTF-8");
    }
    for (int i = 0; i < clause.length(); i++) {
      String message = lookAlike(clause.charAt(i));
      if (message == null && (i == 0 || !Characters.isSymbol(clause.charAt(i - 1)))) {
        message = operatorAt(clause, i);
      }
      if (message != null) {
        return new Finding(i, message);
      }
    }
    return null;
  }

  private static @Nullable String lookAlike(int code) {
    return switch (code) {
      case 0x2018, 0x2019, 0x201A, 0x2032, 0xB4 ->
          "curly quotes" + PASTED + "type straight ones: '";
      case 0x201C, 0x201D, 0x201E, 0x2033 -> "curly quotes" + PASTED + "type straight ones: \"";
      case 0x2010, 0x2011, 0x2012, 0x2013, 0x2014, 0x2212 ->
          "a typographic dash" + PASTED + "type a minus sign: -";
      case 0xAD, 0x200B, 0x200C, 0x200D, 0x200E, 0x200F, 0x2060, 0xFEFF ->
          "an invisible character" + PASTED + "delete it, or retype the line";
      case 0xC2 -> "a non-breaking space in the wrong encoding" + PASTED + "retype the spaces";
      case 0x2026 -> "an ellipsis" + PASTED + "fill in what was left out";
      case 0x2190 -> symbol(code, ":-");
      case 0x2192 -> symbol(code, "->");
      case 0x2260 -> symbol(code, "\\= or =\\=");
      case 0x2264 -> symbol(code, "=<");
      case 0x2265 -> symbol(code, ">=");
      case 0xAC -> symbol(code, "\\+");
      case 0x2227 -> symbol(code, "a comma");
      case 0x2228 -> symbol(code, ";");
      case 0xD7 -> symbol(code, "*");
      case 0x2022 -> "a bullet" + PASTED + "delete it";
      case 0x3002 -> symbol(code, "a full stop");
      case 0xFF01, 0xFF08, 0xFF09, 0xFF0C, 0xFF0E, 0xFF1A, 0xFF1B, 0xFF1D ->
          symbol(code, String.valueOf((char) (code - 0xFEE0)));
      default -> null;
    };
  }

  private static String symbol(int code, String replacement) {
    return "the symbol " + (char) code + PASTED + "type " + replacement;
  }

  private static @Nullable String operatorAt(String clause, int at) {
    for (String operator : SPLIT) {
      if (clause.charAt(at) == operator.charAt(0)
          && clause.startsWith(" " + operator.charAt(1), at + 1)) {
        String split = clause.substring(at, at + 3);
        return "`" + split + "` has a space in it" + PASTED + "type " + operator;
      }
    }
    for (String[] operator : FOREIGN) {
      if (clause.startsWith(operator[0], at)) {
        return "Prolog has no `" + operator[0] + "`; type " + operator[1];
      }
    }
    return null;
  }
}
