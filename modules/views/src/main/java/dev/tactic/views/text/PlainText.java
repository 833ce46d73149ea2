package dev.tactic.views.text;

/** Keeps text from a program or a file name from acting on the terminal that shows it. */
public final class PlainText {
  private PlainText() {}

  /** The text with each control character but line feed and tab spelt out, as {@code \x1b\}. */
  public static String of(String text) {
    StringBuilder plain = new StringBuilder(text.length());
    for (int i = 0; i < text.length(); i++) {
      char c = text.charAt(i);
      if (c != '\n' && c != '\t' && (Character.isISOControl(c) || isSpecial(c))) {
        plain.append("\\x").append(Integer.toHexString(c)).append('\\');
      } else {
        plain.append(c);
      }
    }
    return plain.toString();
  }

  /** Like {@link #of}, on one line. */
  public static String line(String text) {
    return of(text.replace('\n', ' ').replace('\t', ' '));
  }

  /** Those that turn the direction of writing around, and those that XML forbids. */
  private static boolean isSpecial(char c) {
    return (c >= 0x202a && c <= 0x202e) || (c >= 0x2066 && c <= 0x2069) || c >= 0xfffe;
  }
}
