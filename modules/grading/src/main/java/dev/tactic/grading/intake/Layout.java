package dev.tactic.grading.intake;

import java.util.List;
import java.util.Locale;
import java.util.Set;

/** How a download names its students. It is decided once, for the whole download. */
public enum Layout {
  MOODLE("Moodle's download"),
  BLACKBOARD("Blackboard's download"),
  BRIGHTSPACE("Brightspace's download"),
  CANVAS("Canvas's download"),
  PLAIN("a file, folder or zip for each student");

  private final String description;

  Layout(String description) {
    this.description = description;
  }

  /**
   * The first layout that fits. Canvas comes last among the platforms: anything with two numbers in
   * it looks like one of its names.
   *
   * @param knownIds the IDs of a roster or of an earlier run
   */
  static Layout of(List<Item> items, Set<String> knownIds) {
    for (Layout layout : List.of(MOODLE, BLACKBOARD, BRIGHTSPACE)) {
      if (items.stream().anyMatch(layout::names)) {
        return layout;
      }
    }
    return CanvasNames.arePlausible(items, knownIds) ? CANVAS : PLAIN;
  }

  /** Whether some platform may have named this item. */
  static boolean anyNames(Item item) {
    return List.of(values()).stream().anyMatch(layout -> layout.names(item));
  }

  /** Whether the item's name has this platform's form. */
  boolean names(Item item) {
    return switch (this) {
      case MOODLE -> MoodleNames.place(item).isPresent();
      case BLACKBOARD -> BlackboardNames.fits(item);
      case BRIGHTSPACE -> BrightspaceNames.fits(item);
      case CANVAS -> CanvasNames.fits(item);
      case PLAIN -> false;
    };
  }

  /** Places the items that it {@linkplain #names names}, less those that are the platform's own. */
  List<Placement> place(List<Item> named, Set<String> knownIds) {
    return switch (this) {
      case MOODLE -> named.stream().flatMap(item -> MoodleNames.place(item).stream()).toList();
      case BLACKBOARD -> BlackboardNames.place(named);
      case BRIGHTSPACE -> BrightspaceNames.place(named);
      case CANVAS -> CanvasNames.place(named, knownIds);
      case PLAIN -> List.of();
    };
  }

  /** For a sentence, as in "Canvas's download". */
  public String description() {
    return description;
  }

  /** As {@code --layout} spells it. */
  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}
