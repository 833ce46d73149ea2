package dev.tactic.grading.intake;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * Canvas's {@code name_USER_FILE_player.pl}. A group's name may end in a number and a file's may
 * start with one, so a name can have several readings. The rest of the download decides.
 */
final class CanvasNames {
  /**
   * What follows the student's name. Anonymous grading has no name, and letters in the ID. Text and
   * links have no file number.
   */
  private static final Pattern AFTER_THE_NAME =
      Pattern.compile(
          "(?<late>LATE_|late_)?(?<id>[1-9]\\d*|anon_[A-Za-z0-9]+)_"
              + "(?:(?<upload>[1-9]\\d{0,17})_(?<file>.+)|(?<page>(?:text|link)\\.html))",
          Pattern.DOTALL);

  private static final Pattern GROUP_WORD =
      Pattern.compile("(?i).*(team|gro[eu]p|grup|equip|pair|squad).*");

  private record Reading(Student student, boolean late, long upload, String file) {
    int digits() {
      return student.id().length() + Long.toString(upload).length();
    }
  }

  private CanvasNames() {}

  static boolean fits(Item item) {
    return !readings(item.first()).isEmpty();
  }

  static List<Placement> place(List<Item> items, Set<String> knownIds) {
    Map<String, Reading> chosen = choose(items, knownIds);
    List<Placement> placed = new ArrayList<>();
    for (Item item : items) {
      Reading reading = chosen.get(item.first());
      if (reading != null) {
        Item own = Placement.renamed(item, reading.file);
        placed.add(new Placement(reading.student, own, reading.late, reading.upload));
      }
    }
    return placed;
  }

  /**
   * Whether Canvas made this download. At least half of the names must have its form, and no file
   * number may come twice. A whole download that would be one unknown student, whose programs do
   * not load each other, is rather a class of names such as {@code hw_1_2024001_name.pl}.
   */
  static boolean arePlausible(List<Item> items, Set<String> knownIds) {
    Map<String, Reading> chosen = choose(items, knownIds);
    if (chosen.values().stream().anyMatch(reading -> knownIds.contains(reading.student.id()))) {
      return true;
    }
    List<Long> uploads =
        chosen.values().stream().map(Reading::upload).filter(upload -> upload > 0).toList();
    if (chosen.isEmpty()
        || 2L * chosen.size() < items.stream().map(Item::first).distinct().count()
        || new HashSet<>(uploads).size() < uploads.size()) {
      return false;
    }
    List<Placement> placed = place(items, knownIds);
    long students = placed.stream().map(Placement::student).distinct().count();
    long programs =
        placed.stream()
            .filter(each -> each.item().isSource() || each.item().isZip() || !each.item().isFile())
            .map(each -> SentFiles.withoutUploadSuffix(each.item().first()))
            .distinct()
            .count();
    long names = placed.stream().map(each -> each.student().name()).distinct().count();
    if (names == 1 && students > 2) {
      return false;
    }
    return students > 1 || programs < 2 || items.stream().anyMatch(Wrapping::loadsAFile);
  }

  private static Map<String, Reading> choose(List<Item> items, Set<String> knownIds) {
    Map<String, List<Reading>> all = new LinkedHashMap<>();
    items.forEach(item -> all.computeIfAbsent(item.first(), CanvasNames::readings));
    all.values().removeIf(List::isEmpty);
    List<Reading> sure =
        all.values().stream().filter(some -> some.size() == 1).map(some -> some.get(0)).toList();
    Set<String> ids = new HashSet<>(knownIds);
    sure.forEach(reading -> ids.add(reading.student.id()));
    double digits =
        sure.stream().filter(each -> each.upload > 0).mapToInt(Reading::digits).average().orElse(0);
    Map<Long, Long> uses =
        all.values().stream()
            .flatMap(List::stream)
            .collect(Collectors.groupingBy(Reading::upload, Collectors.counting()));
    // The best reading has a known ID, a file number of its own, numbers as long as the others',
    // and leaves no bare "team". Of equals the first is taken, which has the shortest name.
    Comparator<Reading> bestFirst =
        Comparator.comparing((Reading reading) -> !ids.contains(reading.student.id()))
            .thenComparing(
                reading -> reading.upload > 0 && uses.getOrDefault(reading.upload, 0L) > 1)
            .thenComparing(
                reading -> digits == 0 ? 0 : Math.round(Math.abs(reading.digits() - digits)) / 2)
            .thenComparing(reading -> isUnnumberedGroup(reading.student.name()));
    Map<String, Reading> chosen = new HashMap<>();
    all.forEach((name, some) -> chosen.put(name, some.stream().min(bestFirst).orElseThrow()));
    return chosen;
  }

  private static boolean isUnnumberedGroup(String name) {
    return GROUP_WORD.matcher(name).matches() && !Character.isDigit(name.charAt(name.length() - 1));
  }

  private static List<Reading> readings(String name) {
    List<Reading> readings = new ArrayList<>();
    Matcher match = AFTER_THE_NAME.matcher(name);
    for (int start = 0; start < name.length(); start++) {
      boolean opens =
          start == 0 ? name.matches("(?s)(LATE_)?anon_.*") : name.charAt(start - 1) == '_';
      String before = start == 0 ? "" : name.substring(0, start - 1);
      if (opens
          && start != 1
          && !before.matches("(?s)(.*_)?(LATE|late)|(LATE_)?anon")
          && match.region(start, name.length()).matches()) {
        String id = match.group("id");
        boolean isFile = match.group("file") != null;
        readings.add(
            new Reading(
                new Student(start == 0 ? id : before, id),
                match.group("late") != null,
                isFile ? Long.parseLong(match.group("upload")) : 0,
                match.group(isFile ? "file" : "page")));
      }
    }
    return readings;
  }
}
