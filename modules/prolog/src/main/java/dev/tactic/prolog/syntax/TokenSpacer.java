package dev.tactic.prolog.syntax;

/** Joins tokens, with a space only where two of them would read back as something else. */
final class TokenSpacer {
  private final StringBuilder text = new StringBuilder();
  private final int maxLength;
  private int last = ' ';

  /** The prefix operator that was the last token, or an empty string. */
  private String prefix = "";

  TokenSpacer(int maxLength) {
    this.maxLength = maxLength;
  }

  /** Returns whether a space had to go first. */
  boolean token(String token) {
    if (token.isEmpty()) {
      return false;
    }
    boolean spaced = needsSpace(token.codePointAt(0));
    if (spaced) {
      text.append(' ');
    }
    verbatim(token);
    return spaced;
  }

  void prefixOperator(String name) {
    token(name);
    prefix = name;
  }

  void verbatim(String part) {
    text.append(part, 0, (int) Math.min(part.length(), Math.max(0, maxLength + 1L - length())));
    last = part.codePointBefore(part.length());
    prefix = "";
  }

  private boolean needsSpace(int first) {
    if ((!prefix.isEmpty() && (first == '(' || first == '{'))
        || (prefix.equals("-") && Characters.isDigit(first))) {
      return true;
    }
    return (Characters.isAlphanumeric(last) && Characters.isAlphanumeric(first))
        || (Characters.isSymbol(last) && Characters.isSymbol(first))
        || (first == '\'' && (last == '\'' || Characters.isDigit(last)))
        || (first == '"' && last == '"');
  }

  private int length() {
    return text.length();
  }

  boolean isFull() {
    return length() > maxLength;
  }

  @Override
  public String toString() {
    return isFull() ? text.substring(0, maxLength) + "..." : text.toString();
  }
}
