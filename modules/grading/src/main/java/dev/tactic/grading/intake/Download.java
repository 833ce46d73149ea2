package dev.tactic.grading.intake;

import dev.tactic.files.UserError;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** A folder or zip of submissions. Only names are held: a file is read when it is judged. */
public final class Download implements AutoCloseable {
  /** The students of a download in order of name, and the layout by which they were told apart. */
  public record Intake(Layout layout, List<Submission> submissions) {}

  private final Path path;
  private final Charset oldNames;
  private final Set<Path> excluded;
  private final Zips zips;

  /**
   * Prepares to read a download.
   *
   * @param oldNames the encoding of names in a zip that are not UTF-8
   * @param excluded the real paths of the teacher's own files, which may lie among the submissions
   */
  public Download(Path path, Charset oldNames, Set<Path> excluded, Consumer<String> warn) {
    this.path = path;
    this.oldNames = oldNames;
    this.excluded = excluded;
    this.zips = new Zips(oldNames, IntakeLimits.CLASS_ZIP_BYTES, IntakeLimits.FILES_IN_CLASS, warn);
  }

  /**
   * One submission for each student.
   *
   * @param wanted the layout that the teacher named; null to find it out
   * @param known the students of a roster or of an earlier run
   */
  public Intake asClass(@Nullable Layout wanted, List<Student> known) throws IOException {
    List<Item> items = unwrapped(known);
    Set<String> ids = known.stream().map(Student::id).collect(Collectors.toSet());
    Layout layout = wanted == null ? Layout.of(items, ids) : wanted;
    List<Item> named = items.stream().filter(layout::names).toList();
    if (named.isEmpty() && layout != Layout.PLAIN) {
      throw new UserError("no name in " + path + " has the form of " + layout.description());
    }
    Map<Student, List<Placement>> byStudent = new TreeMap<>(Student.BY_NAME);
    Map<String, Placement> loose = new HashMap<>();
    Set<Student> withLooseFile = new HashSet<>();
    List<Placement> placed = new ArrayList<>(layout.place(named, ids));
    for (Item item : items) {
      if (!layout.names(item) && !isTheLayoutsOwn(item, layout, named)) {
        Placement placement = Placement.byOwnName(item);
        placed.add(placement);
        if (item.isSource() && item.path().size() == 1) {
          loose.put(item.name(), placement);
          withLooseFile.add(placement.student());
        }
      }
    }
    for (Placement placement : placed) {
      byStudent.computeIfAbsent(placement.student(), student -> new ArrayList<>()).add(placement);
    }
    List<Submission> submissions = new ArrayList<>();
    byStudent.forEach(
        (student, sent) ->
            submissions.add(
                new Submission(
                    student, sent, withLooseFile.contains(student) ? loose : Map.of(), oldNames)));
    if (submissions.isEmpty()) {
      throw new UserError(path + " holds no submissions");
    }
    return new Intake(layout, submissions);
  }

  /** The class's items. A folder or zip that is named for one student is no wrapping. */
  private List<Item> unwrapped(List<Student> known) throws IOException {
    Item whole = new Item(asItem().path(), Files.isRegularFile(path) ? asItem().content() : null);
    String own = Placement.byOwnName(whole).student().name();
    boolean oneStudent =
        Layout.MOODLE.names(whole)
            || Layout.BRIGHTSPACE.names(whole)
            || Layout.BLACKBOARD.names(whole)
            || known.stream().anyMatch(student -> student.name().equals(own))
            || (Layout.CANVAS.names(whole)
                && known.stream().anyMatch(student -> own.contains("_" + student.id() + "_")));
    if (!oneStudent || !Files.exists(path)) {
      return Wrapping.remove(list(true), name(), zips);
    } else if (whole.isFile()) {
      return List.of(whole);
    }
    List<Item> items = new ArrayList<>(List.of(whole));
    list(false).forEach(item -> items.add(item.within(whole.first())));
    return items;
  }

  /** Brightspace's list of the students, or a folder that only holds Moodle's folders. */
  private static boolean isTheLayoutsOwn(Item item, Layout layout, List<Item> named) {
    if (layout == Layout.BRIGHTSPACE) {
      return item.path().equals(List.of("index.html"));
    }
    return !item.isFile() && named.stream().anyMatch(inner -> inner.first().equals(item.first()));
  }

  /** Everything as the work of one student. */
  public Submission asOneSubmission() throws IOException {
    Student student = new Student(name(), "");
    List<Item> items = Files.isRegularFile(path) ? List.of(asItem()) : list(false);
    return new Submission(
        student,
        items.stream().map(item -> new Placement(student, item, false, 0)).toList(),
        Map.of(),
        oldNames);
  }

  private String name() {
    return Placement.stem(FolderListing.nameOf(path.toAbsolutePath().normalize()));
  }

  private Item asItem() {
    return new Item(
        List.of(FolderListing.nameOf(path.toAbsolutePath().normalize())),
        () -> Files.newInputStream(path));
  }

  private List<Item> list(boolean isClass) throws IOException {
    if (!Files.exists(path)) {
      throw new NoSuchFileException(path.toString());
    } else if (Files.isDirectory(path)) {
      return FolderListing.of(path, excluded, isClass);
    } else if (asItem().isSource() && !Item.ending(asItem().name()).isEmpty()) {
      return List.of(asItem());
    }
    try {
      return zips.list(path);
    } catch (IOException unreadable) {
      throw new UserError("cannot read " + path + ": " + UserError.describe(unreadable));
    }
  }

  @Override
  public void close() throws IOException {
    zips.close();
  }
}
