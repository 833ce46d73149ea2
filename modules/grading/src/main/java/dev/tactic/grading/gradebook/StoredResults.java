package dev.tactic.grading.gradebook;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tactic.files.AtomicFile;
import dev.tactic.grading.intake.Student;
import dev.tactic.grading.judge.Digest;
import dev.tactic.grading.judge.Grade;
import dev.tactic.grading.judge.Judgement;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The folder {@code stored}: a file for each result, written as soon as it is known and never
 * changed. A file's name is made of digests: of the student, of all that was graded, and of the
 * files that it consulted.
 */
public final class StoredResults {
  public static final String FOLDER = "stored";

  /**
   * All that the reports need of one submission.
   *
   * @param page the student's page, before any review
   * @param text the same as plain text
   * @param lookups null where it must not be used again
   */
  public record Result(
      Grade grade, String page, String text, @Nullable List<Judgement.Lookup> lookups) {
    public Result {
      Objects.requireNonNull(grade);
      Objects.requireNonNull(page);
    }
  }

  private final Path out;

  /** The names that were there at the start, by student. */
  private final Map<String, List<String>> names = new HashMap<>();

  public StoredResults(Path out) throws IOException {
    this.out = out;
    if (Files.isDirectory(out.resolve(FOLDER))) {
      try (Stream<Path> files = Files.list(out.resolve(FOLDER))) {
        files
            .map(file -> String.valueOf(file.getFileName()))
            .filter(name -> name.matches("[0-9a-f-]+\\.json"))
            .sorted()
            .forEach(
                name ->
                    names
                        .computeIfAbsent(name.split("-", -1)[0], student -> new ArrayList<>())
                        .add(name));
      }
    }
  }

  /** The names of the results that a student had for these inputs. */
  public List<String> namesOf(Student student, String inputs) {
    return namesOf(student).stream().filter(name -> name.contains("-" + inputs + "-")).toList();
  }

  private List<String> namesOf(Student student) {
    return names.getOrDefault(digest(student), List.of());
  }

  /** Nothing if it is gone or damaged. */
  public Optional<Result> read(@Nullable String name) throws IOException {
    if (name == null || !Files.isRegularFile(file(name))) {
      return Optional.empty();
    }
    String json = new String(Files.readAllBytes(file(name)), UTF_8);
    try {
      return Optional.ofNullable(StoredClass.JSON.fromJson(json, Result.class));
    } catch (RuntimeException damaged) {
      return Optional.empty();
    }
  }

  /** Stores a result, and returns its name. */
  public String write(String inputs, Result result) throws IOException {
    String name =
        digest(result.grade().student())
            + "-"
            + inputs
            + "-"
            + Digest.of(Collections.singletonList(result.lookups()))
            + ".json";
    AtomicFile.write(file(name), StoredClass.stamped(result));
    return name;
  }

  /** An entry whose result is not stored, as before version 3, gets one from its page. */
  public StudentEntry completed(StudentEntry entry) throws IOException {
    Path page = out.resolve(PageNames.FOLDER).resolve(entry.page());
    if (read(entry.result()).isPresent() || !Files.isRegularFile(page)) {
      return entry;
    }
    String html = new String(Files.readAllBytes(page), UTF_8);
    return entry.storedAs(
        write(Digest.of(List.of(html)), new Result(entry.grade(), html, entry.text(), null)));
  }

  /** Deletes the results that this entry's has replaced. */
  public void dropOthers(StudentEntry entry) throws IOException {
    for (String name : namesOf(entry.student())) {
      if (!name.equals(entry.result())) {
        Files.deleteIfExists(file(name));
      }
    }
  }

  private Path file(String name) {
    return out.resolve(FOLDER).resolve(name);
  }

  private static String digest(Student student) {
    return Digest.of(List.of(student.name(), student.id()));
  }
}
