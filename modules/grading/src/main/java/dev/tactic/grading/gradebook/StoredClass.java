package dev.tactic.grading.gradebook;

import com.google.gson.Gson;
import com.google.gson.GsonBuilder;
import com.google.gson.JsonObject;
import dev.tactic.files.AtomicFile;
import dev.tactic.files.UserError;
import dev.tactic.grading.intake.Layout;
import dev.tactic.grading.judge.TaskOutline;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * {@code class.json}: the class as its last whole run left it. With the {@link StoredResults} that
 * it names, it is all that the reports are made from. It holds Tactic's own grades; the teacher's
 * stay in {@link Reviews}.
 *
 * @param layout null where that is not known
 * @param roster the teacher's roster, if the last run had one
 * @param gradesDigest of the {@code grades.csv} that was written with it, to notice an edit
 */
public record StoredClass(
    int version,
    TaskOutline task,
    @Nullable Layout layout,
    @Nullable SavedRoster roster,
    int gradesDigest,
    List<StudentEntry> students) {
  public static final String FILE = "class.json";
  public static final String GRADES = "grades.csv";
  public static final String INDEX = "index.html";
  public static final String JUNIT = "junit.xml";

  /** See {@link FirstVersion} and {@link SecondVersion} for the earlier ones. */
  public static final int VERSION = 3;

  static final Gson JSON = new GsonBuilder().disableHtmlEscaping().create();

  /**
   * A roster as it was given.
   *
   * @param column the column of it that the teacher named; empty for none
   * @param saved when the file was saved, in seconds since 1970
   */
  public record SavedRoster(String name, String text, String column, long saved) {
    public static SavedRoster read(Path file, String column) throws IOException {
      return new SavedRoster(file.toString(), Spreadsheet.text(file).text(), column, savedAt(file));
    }
  }

  public StoredClass {
    Objects.requireNonNull(task);
    students = List.copyOf(students);
  }

  /**
   * The results in an output folder of any version, if it has some.
   *
   * @param task what a folder of version 1 is taken to be about, where it does not say
   * @throws UserError if they cannot be read
   */
  public static Optional<StoredClass> read(Path folder, TaskOutline task) throws IOException {
    Path file = folder.resolve(FILE);
    if (!Files.isRegularFile(file)) {
      return Files.isRegularFile(folder.resolve(GRADES))
          ? Optional.of(FirstVersion.read(folder, task))
          : Optional.empty();
    }
    StoredClass stored;
    try {
      stored =
          Objects.requireNonNull(JSON.fromJson(Spreadsheet.text(file).text(), StoredClass.class));
    } catch (RuntimeException damaged) {
      throw new UserError(file + " is damaged; grade the whole class again, without --update");
    }
    if (stored.version == 2) {
      return Optional.of(SecondVersion.upgraded(stored, savedAt(file)));
    } else if (stored.version != VERSION) {
      throw new UserError(
          file + " is of version " + stored.version + ", which needs another Tactic");
    }
    return Optional.of(stored);
  }

  public void write(Path folder) throws IOException {
    AtomicFile.write(folder.resolve(FILE), stamped(this));
  }

  /** The text of a stored file, which also says which release of Tactic wrote it. */
  static String stamped(Record content) {
    JsonObject json = JSON.toJsonTree(content).getAsJsonObject();
    json.addProperty("tactic", Release.version());
    return JSON.toJson(json) + "\n";
  }

  /** Whether someone has changed the folder's {@code grades.csv} since it was written. */
  public boolean gradesWereEdited(Path folder) throws IOException {
    Path file = folder.resolve(GRADES);
    return version > 1
        && Files.isRegularFile(file)
        && Arrays.hashCode(Files.readAllBytes(file)) != gradesDigest;
  }

  /** The same, as it stands beside this text of {@code grades.csv}. */
  public StoredClass writtenWith(byte[] grades) {
    return new StoredClass(version, task, layout, roster, Arrays.hashCode(grades), students);
  }

  private static long savedAt(Path file) throws IOException {
    return Files.getLastModifiedTime(file).toInstant().getEpochSecond();
  }
}
