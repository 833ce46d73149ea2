package dev.tactic.grading.intake;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.regex.Pattern;

/** Takes off the folders and zips that wrap a whole class, but not a lone student's own. */
final class Wrapping {
  private static final Pattern CLASS_NAME =
      Pattern.compile("(?i).*(class|submissions|students|download|export).*");
  private static final Pattern READ_ME = Pattern.compile("(?i)read_?me(\\.(txt|md))?");
  private static final Pattern LOAD_DIRECTIVE =
      Pattern.compile(":-\\s*(\\[|(consult|include|ensure_loaded|use_module)\\((?!library))");
  private static final Pattern ENTRY_CLAUSE = Pattern.compile("(?m)^(choose|plan|move)\\(");
  private static final int OPENING_BYTES = 32_768;

  private Wrapping() {}

  static List<Item> remove(List<Item> listing, String downloadName, Zips zips) {
    List<Item> items = withoutReadMe(listing);
    for (int layer = 0; layer < IntakeLimits.FOLDER_DEPTH && hasOneTop(items); layer++) {
      Item top = items.get(0);
      boolean isZip = items.size() == 1 && top.path().size() == 1 && top.isZip();
      String name = isZip ? Placement.stem(top.first()) : top.first();
      List<Item> inside = isZip ? unzip(top, zips, layer) : contents(items);
      boolean named = name.equalsIgnoreCase(downloadName) || CLASS_NAME.matcher(name).matches();
      if (inside.isEmpty() || !(named || holdsClass(inside))) {
        break;
      }
      items = withoutReadMe(inside);
    }
    return items;
  }

  private static boolean hasOneTop(List<Item> items) {
    if (items.isEmpty()) {
      return false;
    }
    String first = items.get(0).first();
    return !Layout.anyNames(new Item(List.of(first), null))
        && items.stream().allMatch(item -> item.first().equals(first));
  }

  private static List<Item> contents(List<Item> folder) {
    return folder.stream()
        .filter(item -> item.path().size() > 1)
        .map(item -> item.below(1))
        .toList();
  }

  private static List<Item> unzip(Item zip, Zips zips, int layer) {
    try {
      return layer < IntakeLimits.ZIP_DEPTH ? zips.list(zip, List.of()) : List.of();
    } catch (IOException reportedInTheStudentsRow) {
      return List.of();
    }
  }

  /** One student has one player, in one file or in files that load each other. */
  private static boolean holdsClass(List<Item> items) {
    if (items.stream().anyMatch(Layout::anyNames)) {
      return true;
    }
    List<Item> programs =
        withoutReadMe(items).stream().filter(item -> item.isSource() || item.isZip()).toList();
    if (programs.stream().filter(item -> mentions(item, ENTRY_CLAUSE)).limit(2).count() == 2) {
      return true;
    }
    return programs.size() > 1
        && programs.stream().noneMatch(item -> item.path().size() == 1 && loadsAFile(item));
  }

  static boolean loadsAFile(Item item) {
    return mentions(item, LOAD_DIRECTIVE);
  }

  private static boolean mentions(Item item, Pattern pattern) {
    try (InputStream content = item.open()) {
      return item.isSource()
          && pattern.matcher(new String(content.readNBytes(OPENING_BYTES), ISO_8859_1)).find();
    } catch (IOException reportedInTheStudentsRow) {
      return false;
    }
  }

  private static List<Item> withoutReadMe(List<Item> items) {
    return items.stream()
        .filter(item -> item.path().size() > 1 || !READ_ME.matcher(item.first()).matches())
        .toList();
  }
}
