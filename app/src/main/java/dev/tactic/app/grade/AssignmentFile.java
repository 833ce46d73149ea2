package dev.tactic.app.grade;

import dev.tactic.analysis.assignment.Assignment;
import dev.tactic.analysis.assignment.AssignmentError;
import dev.tactic.analysis.assignment.LoadRules;
import dev.tactic.app.command.LoadOptions;
import dev.tactic.app.command.PlayerOptions;
import dev.tactic.files.ProgramFolders;
import dev.tactic.files.SourceFile;
import dev.tactic.files.UserError;
import dev.tactic.players.Convention;
import dev.tactic.prolog.Source;
import java.io.IOException;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Optional;
import java.util.stream.Stream;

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

  /** The same, with the files and limits that the command line adds. */
  public static Assignment read(Path file, LoadOptions options) throws IOException {
    Assignment assignment = read(file);
    LoadRules own = assignment.loading();
    Convention named = options instanceof PlayerOptions player ? player.convention() : null;
    LoadRules loading =
        new LoadRules(
            Stream.concat(own.starters().stream(), options.starters().stream()).distinct().toList(),
            Stream.concat(own.adapters().stream(), options.adapters().stream()).distinct().toList(),
            named == null ? own.convention() : named,
            options.limits(own.limits()),
            own.forbidden());
    return assignment.with(
        loading, assignment.budget(), assignment.allChoices(), assignment.partial());
  }

  private static Optional<Source> beside(Source from, String name) {
    try {
      return ProgramFolders.NONE.findAnywhere(Path.of(from.path()).resolveSibling(name).toString());
    } catch (InvalidPathException noSuchName) {
      return Optional.empty();
    }
  }
}
