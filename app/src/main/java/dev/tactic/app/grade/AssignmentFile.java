package dev.tactic.app.grade;

import dev.tactic.analysis.assignment.Assignment;
import dev.tactic.analysis.assignment.AssignmentError;
import dev.tactic.files.ProgramFolders;
import dev.tactic.files.SourceFile;
import dev.tactic.files.UserError;
import dev.tactic.prolog.Source;
import java.io.IOException;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Optional;

/** Reads the file that {@code --assignment} names. */
public final class AssignmentFile {
  private AssignmentFile() {}

  /**
   * Reads it with the files that it names. The teacher wrote those paths, so they lead anywhere.
   */
  public static Assignment read(Path file) throws IOException {
    Source source = SourceFile.read(file);
    try {
      return Assignment.read(source, (name, from) -> beside(from == null ? source : from, name));
    } catch (AssignmentError fault) {
      throw new UserError(fault.getMessage());
    }
  }

  private static Optional<Source> beside(Source from, String name) {
    try {
      return ProgramFolders.NONE.findAnywhere(Path.of(from.path()).resolveSibling(name).toString());
    } catch (InvalidPathException noSuchName) {
      return Optional.empty();
    }
  }
}
