package dev.tactic.grading.intake;

import dev.tactic.files.SourceFile;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Blackboard's {@code Title_username_attempt_2026-03-02-10-15-01_player.pl}. Each attempt also has
 * a receipt, which ends in {@code .txt} after the time and is no part of the work.
 */
final class BlackboardNames {
  /** The word {@code attempt} may be translated. */
  private static final Pattern NAME =
      Pattern.compile(
          "(?<attempt>(?<owner>.+_[^_]+)_\\p{L}[\\p{L} ]*_(?<time>\\d{4}(?:-\\d\\d){5}))"
              + "(?:_(?<file>.+)|\\.txt)",
          Pattern.DOTALL);

  /** The receipt's first line, in any language: {@code Name: Full Name (login)}. */
  private static final Pattern SENDER = Pattern.compile("\\A[^:\\n]+: *(.+?) \\(([^()\\n]+)\\)");

  /** A file's name as it was sent, and on the next line its name in the download. */
  private static final Pattern FILE =
      Pattern.compile("(?m)^\\t[^:\\n]+: (.+)\\R\\t[^:\\n]+: (.+)$");

  private BlackboardNames() {}

  static boolean fits(Item item) {
    return NAME.matcher(item.first()).matches();
  }

  static List<Placement> place(List<Item> items) {
    Map<String, Student> students = new HashMap<>();
    Map<String, String> sentAs = new HashMap<>();
    String title =
        title(items.stream().map(item -> parts(item).group("owner")).distinct().toList());
    for (Item item : items) {
      Matcher name = parts(item);
      String owner = name.group("owner");
      String username = owner.substring(title.length());
      students.putIfAbsent(owner, new Student(username, username));
      if (name.group("file") == null) {
        String receipt = text(item);
        Matcher sender = SENDER.matcher(receipt);
        if (sender.find() && owner.endsWith("_" + sender.group(2))) {
          students.put(owner, new Student(sender.group(1), sender.group(2)));
        }
        FILE.matcher(receipt).results().forEach(file -> sentAs.put(file.group(2), file.group(1)));
      }
    }
    List<Placement> placed = new ArrayList<>();
    for (Item item : items) {
      Matcher name = parts(item);
      String file = name.group("file");
      Item own =
          file == null
              ? new Item(List.of(), null)
              : Placement.renamed(item, sentAs.getOrDefault(item.first(), file));
      long time = Long.parseLong(name.group("time").replace("-", ""));
      placed.add(
          new Placement(
              Objects.requireNonNull(students.get(name.group("owner"))), own, false, time));
    }
    return placed;
  }

  /** The title and its last {@code _}: what all of the names share, since a title may hold one. */
  private static String title(List<String> owners) {
    String shared = owners.isEmpty() ? "" : owners.get(0);
    shared = shared.substring(0, shared.lastIndexOf('_') + 1);
    for (String owner : owners) {
      while (!owner.startsWith(shared)) {
        shared = shared.substring(0, shared.lastIndexOf('_', shared.length() - 2) + 1);
      }
    }
    return shared;
  }

  private static Matcher parts(Item item) {
    Matcher match = NAME.matcher(item.first());
    if (!match.matches()) {
      throw new IllegalArgumentException(item.first() + " is no name of Blackboard's");
    }
    return match;
  }

  /** A receipt that cannot be read only leaves its student known by the username. */
  private static String text(Item receipt) {
    try (InputStream content = receipt.open()) {
      return SourceFile.read(receipt.name(), receipt.name(), content).text();
    } catch (IOException unreadable) {
      return "";
    }
  }
}
