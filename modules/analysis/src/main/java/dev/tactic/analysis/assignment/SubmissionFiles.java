package dev.tactic.analysis.assignment;

import dev.tactic.players.Program;
import dev.tactic.players.library.BundledFiles;
import dev.tactic.prolog.Source;
import dev.tactic.prolog.Stopped;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * What a submission may load under an assignment: its own files and the handouts. Nothing else in
 * the assignment's folder is within reach, and the assignment itself is refused wherever it lies.
 */
record SubmissionFiles(Assignment assignment, Program.Finder own) implements Program.Finder {
  @Override
  public Optional<Source> find(String name, @Nullable Source from) {
    boolean teacherAsks = from != null && isHandout(from);
    Optional<Source> found = teacherAsks ? handout(name) : Optional.empty();
    if (found.isPresent()) {
      return found;
    }
    found = own.find(name, teacherAsks && assignment.file() != null ? null : from);
    if (found.isPresent() && isTheAssignment(found.get())) {
      throw new Stopped(Stopped.Reason.FORBIDDEN, "may not load the assignment");
    }
    return found.isPresent() ? found.map(this::asOwn) : handout(name);
  }

  @Override
  public List<String> beside(Source source) {
    return own.beside(source);
  }

  /**
   * The source under a name that no file of the teacher's has. Only those may call what is
   * forbidden, and they are known by their names. What Tactic writes for a program has a name
   * without an ending.
   */
  Source asOwn(Source source) {
    Source file = assignment.file();
    boolean clashes =
        !source.name().contains(".")
            || source.name().equals(BundledFiles.HOMEWORK_KIT)
            || (file != null && source.name().equals(file.name()))
            || assignment.handouts().stream().anyMatch(given -> given.name().equals(source.name()));
    return clashes && !isHandout(source)
        ? new Source("./" + source.name(), source.path(), source.text())
        : source;
  }

  private Optional<Source> handout(String name) {
    String bare = name.substring(name.lastIndexOf('/') + 1);
    return assignment.handouts().stream()
        .filter(file -> file.name().equals(bare) || file.name().equals(bare + ".pl"))
        .findFirst();
  }

  private boolean isHandout(Source source) {
    return assignment.handouts().stream().anyMatch(file -> file.path().equals(source.path()));
  }

  private boolean isTheAssignment(Source source) {
    Source file = assignment.file();
    return file != null && (source.path().equals(file.path()) || source.text().equals(file.text()));
  }
}
