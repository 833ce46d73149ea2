package dev.tactic.grading.intake;

import java.text.Normalizer;
import java.util.Comparator;
import java.util.Locale;

/**
 * Whose submission it is.
 *
 * @param id the platform's number or username for the student; empty in the plain layout
 */
public record Student(String name, String id) {
  /** The order of every report. */
  public static final Comparator<Student> BY_NAME =
      Comparator.comparing(Student::name, String.CASE_INSENSITIVE_ORDER)
          .thenComparing(Student::name)
          .thenComparing(Student::id);

  /** Whether both are one student. A name may change between downloads, and an ID does not. */
  public boolean isSameAs(Student other) {
    return id.equals(other.id) && (!id.isEmpty() || name.equals(other.name));
  }

  /** Whether a person who typed this may have meant the student, by name or by ID. */
  public boolean answersTo(String typed) {
    String key = key(typed);
    return !key.isEmpty() && (key.equals(key(name)) || key.equals(key(id)));
  }

  /**
   * A name or ID without what platforms and spreadsheets change in it: case, spaces, punctuation
   * and leading zeros.
   */
  public static String key(String text) {
    return Normalizer.normalize(text, Normalizer.Form.NFC)
        .toLowerCase(Locale.ROOT)
        .replaceAll("[^\\p{L}\\p{M}\\p{N}]+", "")
        .replaceFirst("^0+(?=\\d+$)", "");
  }

  /** As in {@code Full Name (123)}. */
  @Override
  public String toString() {
    return id.isEmpty() || id.equals(name) ? name : name + " (" + id + ")";
  }

  /** Whether Canvas's anonymous grading has put a code in place of the student's number. */
  public boolean isAnonymous() {
    return id.startsWith("anon_");
  }
}
