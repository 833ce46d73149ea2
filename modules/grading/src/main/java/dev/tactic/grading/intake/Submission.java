package dev.tactic.grading.intake;

import dev.tactic.prolog.Source;
import java.nio.charset.Charset;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** What one student sent. */
public final class Submission {
  private final Student student;
  private final List<Placement> sent;
  private final Map<String, Placement> neighbours;
  private final Charset oldNames;

  /** Its {@code neighbours} are the loose files that share a folder with it, by name. */
  Submission(
      Student student, List<Placement> sent, Map<String, Placement> neighbours, Charset oldNames) {
    this.student = student;
    this.sent = sent;
    this.neighbours = neighbours;
    this.oldNames = oldNames;
  }

  public Student student() {
    return student;
  }

  /** Whether Canvas marked it late. */
  public boolean late() {
    return sent.stream().anyMatch(Placement::late);
  }

  /** In Canvas's layout, the number of the student's latest file; 0 where there is none. */
  public long latestUpload() {
    return sent.stream().mapToLong(Placement::upload).max().orElse(0);
  }

  /** The same work under the name and ID by which its student is already known. */
  public Submission of(Student known) {
    return new Submission(known, sent, neighbours, oldNames);
  }

  /** Reads the files, and those in any zips. What cannot be read becomes a note. */
  public SentFiles read() {
    return new Unpacking(oldNames).read(sent);
  }

  /**
   * In a class of one file a student, the file beside this one that {@code consult(name)} means.
   */
  public Optional<Source> neighbour(String name) {
    String bare = name.startsWith("./") ? name.substring(2) : name;
    Placement file = neighbours.getOrDefault(bare + ".pl", neighbours.get(bare));
    return file == null
        ? Optional.empty()
        : new Unpacking(oldNames).read(List.of(file)).find(bare, null);
  }
}
