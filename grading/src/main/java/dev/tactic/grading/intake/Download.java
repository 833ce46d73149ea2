package dev.tactic.grading.intake;

import dev.tactic.files.UserError;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Consumer;

/** A folder or zip of submissions. Only names are held: a file is read when it is judged. */
public final class Download implements AutoCloseable {
  private static final Comparator<Student> BY_NAME =
      Comparator.comparing(Student::name, String.CASE_INSENSITIVE_ORDER)
          .thenComparing(Student::name)
          .thenComparing(Student::id);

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

  /** One submission for each student, in order of name. */
  public List<Submission> asClass() throws IOException {
    Map<Student, List<Placement>> byStudent = new TreeMap<>(BY_NAME);
    Map<String, Placement> loose = new HashMap<>();
    Set<Student> withLooseFile = new HashSet<>();
    for (Item item : Wrapping.remove(list(true), name(), zips)) {
      Placement placement = Placement.of(item);
      byStudent.computeIfAbsent(placement.student(), student -> new ArrayList<>()).add(placement);
      if (item.isSource() && placement.item().equals(item)) {
        loose.put(item.name(), placement);
        withLooseFile.add(placement.student());
      }
    }
    List<Submission> submissions = new ArrayList<>();
    byStudent.forEach(
        (student, sent) ->
            submissions.add(
                new Submission(
                    student, sent, withLooseFile.contains(student) ? loose : Map.of(), oldNames)));
    return submissions;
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
    return new Item(List.of(FolderListing.nameOf(path)), () -> Files.newInputStream(path));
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
