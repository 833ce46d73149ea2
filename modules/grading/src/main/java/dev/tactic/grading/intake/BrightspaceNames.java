package dev.tactic.grading.intake;

import java.time.Month;
import java.time.format.TextStyle;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Brightspace's {@code 5101-880 - Full Name - Mar 2, 2026 1149 PM}, as a folder or before a file's
 * name. Every attempt is in the download, so the dates say which is the latest.
 */
final class BrightspaceNames {
  private static final Pattern NAME =
      Pattern.compile(
          "(?<id>\\d+)-\\d+ - (?<name>.+?) - (?<date>(?:(?! - ).)*\\d{4}(?:(?! - ).)*)"
              + "(?: - (?<file>.+))?",
          Pattern.DOTALL);

  private static final Pattern DATE_AND_TIME =
      Pattern.compile(
          "(?i)(?<day>.*\\d{4}.*?)\\s(?<hour>\\d{1,2})[:_h. ]?(?<minute>\\d\\d)"
              + "(?:\\h*(?<half>[ap])\\.? ?m\\.?)?");

  private static final Pattern WORD_OR_NUMBER = Pattern.compile("\\p{L}{3,}|\\d{1,4}");
  private static final List<String> LANGUAGES = List.of("en", "fr", "nl", "es", "pt", "de");

  private BrightspaceNames() {}

  static boolean fits(Item item) {
    return NAME.matcher(item.first()).matches();
  }

  static List<Placement> place(List<Item> items) {
    List<Placement> placed = new ArrayList<>();
    Map<String, Student> students = new HashMap<>();
    for (Item item : items) {
      Matcher name = NAME.matcher(item.first());
      if (name.matches()) {
        Student student =
            students.computeIfAbsent(name.group("id"), id -> new Student(name.group("name"), id));
        String file = name.group("file") == null ? "" : name.group("file");
        placed.add(
            new Placement(student, Placement.renamed(item, file), false, time(name.group("date"))));
      }
    }
    return placed;
  }

  /** The date and time as digits that sort, or 0 where the site writes them in some other way. */
  private static long time(String text) {
    Matcher match = DATE_AND_TIME.matcher(text);
    if (!match.matches()) {
      return 0;
    }
    long year = 0;
    long month = 0;
    List<Integer> others = new ArrayList<>();
    boolean yearFirst = match.group("day").matches("\\d{4}\\D.*");
    for (MatchResult part : WORD_OR_NUMBER.matcher(match.group("day")).results().toList()) {
      if (!Character.isDigit(part.group().charAt(0))) {
        month = Math.max(month, month(part.group().toLowerCase(Locale.ROOT)));
      } else if (part.group().length() == 4) {
        year = Integer.parseInt(part.group());
      } else {
        others.add(Integer.parseInt(part.group()));
      }
    }
    if (month == 0 && yearFirst && others.size() == 2) {
      month = others.remove(0);
    }
    if (month == 0 || others.size() != 1) {
      return 0;
    }
    int hour = Integer.parseInt(match.group("hour"));
    if (match.group("half") != null) {
      hour = hour % 12 + (match.group("half").equalsIgnoreCase("p") ? 12 : 0);
    }
    long day = (year * 100 + month) * 100 + others.get(0);
    return (day * 100 + hour) * 100 + Integer.parseInt(match.group("minute"));
  }

  private static int month(String word) {
    for (String language : LANGUAGES) {
      for (Month month : Month.values()) {
        Locale locale = Locale.forLanguageTag(language);
        for (TextStyle style : List.of(TextStyle.FULL, TextStyle.SHORT)) {
          if (month.getDisplayName(style, locale).toLowerCase(Locale.ROOT).startsWith(word)) {
            return month.getValue();
          }
        }
      }
    }
    return 0;
  }
}
