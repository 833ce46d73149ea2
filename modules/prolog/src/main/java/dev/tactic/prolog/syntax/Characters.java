package dev.tactic.prolog.syntax;

/** The classes of characters that Prolog's tokens are made of. All take code points. */
public final class Characters {
  private Characters() {}

  public static boolean isDigit(int code) {
    return code >= '0' && code <= '9';
  }

  /** The value of a digit in any base up to 36, or 36 for another character. */
  public static int digitValue(int code) {
    int letter = code | 0x20;
    return isDigit(code) ? code - '0' : letter >= 'a' && letter <= 'z' ? letter - 'a' + 10 : 36;
  }

  public static boolean isBlank(int code) {
    if (code < 128) {
      return code == ' ' || (code >= '\t' && code <= '\r');
    }
    int type = Character.getType(code);
    return type == Character.SPACE_SEPARATOR
        || type == Character.LINE_SEPARATOR
        || type == Character.PARAGRAPH_SEPARATOR;
  }

  /** Whether it can continue a name or a variable. */
  public static boolean isAlphanumeric(int code) {
    if (code < 128) {
      return code == '_' || digitValue(code) < 36;
    }
    int type = Character.getType(code);
    return Character.isLetterOrDigit(code)
        || type == Character.NON_SPACING_MARK
        || type == Character.COMBINING_SPACING_MARK
        || type == Character.LETTER_NUMBER;
  }

  public static boolean startsVariable(int code) {
    return code < 128 ? code == '_' || (code >= 'A' && code <= 'Z') : Character.isUpperCase(code);
  }

  public static boolean startsName(int code) {
    return isAlphanumeric(code) && !isDigit(code) && !startsVariable(code);
  }

  public static boolean isSymbol(int code) {
    if (code < 128) {
      return code > 0 && "+-*/\\^<>=~:.?@#&$".indexOf(code) >= 0;
    }
    int type = Character.getType(code);
    return type >= Character.DASH_PUNCTUATION && type <= Character.FINAL_QUOTE_PUNCTUATION;
  }

  /** Whether it is an atom by itself. */
  static boolean isSolo(int code) {
    if (code < 128) {
      return code == '!' || code == ';';
    }
    int type = Character.getType(code);
    return type == Character.OTHER_NUMBER || type == Character.FORMAT;
  }

  /** Whether it leaves a mark when printed. */
  public static boolean isVisible(int code) {
    if (code < 128) {
      return code > ' ' && code < 127;
    }
    return isAlphanumeric(code)
        || isSymbol(code)
        || Character.getType(code) == Character.OTHER_NUMBER;
  }
}
