package dev.tactic.app.grade;

import dev.tactic.analysis.assignment.Assignment;
import dev.tactic.analysis.assignment.AssignmentError;
import dev.tactic.app.terminal.Console;
import dev.tactic.app.terminal.LoadMessages;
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
   * Reads it with the files that it names, and shows its warnings. The teacher wrote those paths,
   * so they lead anywhere.
   */
  public static Assignment read(Path file, Console console) throws IOException {
    Source source = SourceFile.read(file);
    try {
      Assignment assignment =
          Assignment.read(source, (name, from) -> beside(from == null ? source : from, name));
      new LoadMessages(console).show(assignment.warnings());
      return assignment;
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
