package dev.tactic.files;

import com.ibm.icu.text.CharsetDetector;
import com.ibm.icu.text.CharsetMatch;

/** The encoding of a file, as ICU detects it. */
public final class Encoding {
  /** ICU has this little confidence where nothing speaks for a match. */
  private static final int NO_EVIDENCE = 15;

  private Encoding() {}

  /**
   * UTF-8, UTF-16 or else Windows-1252, which includes Latin-1. ICU's guesses at other code pages
   * rest on the words of a language, and go wrong on Prolog.
   */
  @SuppressWarnings("deprecation") // ICU marks its choice of charsets as internal.
  public static String of(byte[] bytes) {
    CharsetDetector detector = new CharsetDetector().setText(bytes);
    for (String name : CharsetDetector.getAllDetectableCharsets()) {
      detector.setDetectableCharset(name, name.equals("UTF-8") || name.startsWith("UTF-16"));
    }
    CharsetMatch match = detector.detect();
    return match == null || match.getConfidence() <= NO_EVIDENCE ? "windows-1252" : match.getName();
  }
}
