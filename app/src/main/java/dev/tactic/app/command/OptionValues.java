package dev.tactic.app.command;

import dev.tactic.files.UserError;
import java.util.Arrays;

/** Checks the values of options, and says what would do. */
public final class OptionValues {
  private OptionValues() {}

  /** The value whose text is the word. */
  public static <T> T oneOf(String option, String word, T[] values) {
    for (T value : values) {
      if (String.valueOf(value).equalsIgnoreCase(word)) {
        return value;
      }
    }
    String list = Arrays.toString(values);
    throw new UserError(
        option + " takes one of " + list.substring(1, list.length() - 1) + ", not '" + word + "'");
  }

  public static long within(String option, long value, long least, long most) {
    if (value < least || value > most) {
      String bound = value < least ? "at least " + least : "at most " + most;
      throw new UserError(option + " must be " + bound + ", not " + value);
    }
    return value;
  }

  /** A count above zero, in which commas or underscores may group the digits. */
  public static long count(String option, String text) {
    try {
      return within(
          option, Long.parseLong(text.replace(",", "").replace("_", "")), 1, Long.MAX_VALUE);
    } catch (NumberFormatException notANumber) {
      throw new UserError(option + " takes a whole number, not '" + text + "'");
    }
  }
}
