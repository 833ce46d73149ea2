package dev.tactic.files;

import dev.tactic.prolog.Source;
import dev.tactic.prolog.Stopped;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The folders from which a program may load other files. Links are resolved before the check, and a
 * file outside is refused whether it exists or not. It is immutable.
 */
public final class ProgramFolders {
  public static final ProgramFolders NONE = new ProgramFolders(List.of());

  private static final List<String> ENDINGS = List.of(".pl", ".prolog", "");

  private final List<Path> roots;

  private ProgramFolders(List<Path> roots) {
    this.roots = roots;
  }

  /** Also allows everything under a folder. */
  public ProgramFolders with(Path folder) throws IOException {
    if (!Files.isDirectory(folder)) {
      throw new UserError(folder + " is not a folder");
    }
    List<Path> more = new ArrayList<>(roots);
    more.add(folder.toRealPath());
    return new ProgramFolders(more);
  }

  /** Also allows everything under the folder of a source that {@link SourceFile} read. */
  public ProgramFolders withFolderOf(Source source) throws IOException {
    Path folder = folderOf(source);
    return folder == null ? this : with(folder);
  }

  /**
   * The source that {@code consult(name)} means: beside the file that asks, or else in a root.
   *
   * @throws Stopped for a file that may not or cannot be read
   */
  public Optional<Source> find(String name, @Nullable Source from) {
    List<Path> folders = new ArrayList<>(roots);
    Path own = from == null ? null : folderOf(from);
    if (own != null) {
      folders.add(0, own);
    }
    try {
      return findIn(folders, name);
    } catch (InvalidPathException noSuchName) {
      return Optional.empty();
    } catch (IOException unreadable) {
      throw new Stopped(Stopped.Reason.FORBIDDEN, UserError.describe(unreadable));
    }
  }

  /** Like {@link #find}, for a name that a person typed, which may lead anywhere. */
  public Optional<Source> findAnywhere(String name) {
    try {
      Optional<Path> file = SourceFile.named(name);
      return file.isPresent() ? Optional.of(SourceFile.read(file.get())) : findIn(roots, name);
    } catch (InvalidPathException | Stopped noSuchFile) {
      return Optional.empty();
    } catch (IOException unreadable) {
      throw new Stopped(Stopped.Reason.FORBIDDEN, UserError.describe(unreadable));
    }
  }

  /** The names of the Prolog files in the folder of a source, in order. */
  public List<String> beside(Source source) {
    Path folder = folderOf(source);
    if (folder == null || !isWithin(roots, folder)) {
      return List.of();
    }
    try (Stream<Path> files = Files.list(folder)) {
      return files
          .map(file -> String.valueOf(file.getFileName()))
          .filter(name -> name.endsWith(".pl"))
          .sorted()
          .toList();
    } catch (IOException unreadable) {
      return List.of();
    }
  }

  private static Optional<Source> findIn(List<Path> folders, String name) throws IOException {
    boolean outside = false;
    for (Path folder : folders) {
      for (String ending : ENDINGS) {
        Path file = folder.resolve(name + ending).normalize();
        if (!isWithin(folders, resolveLinks(file))) {
          outside |= folder.equals(folders.get(0));
        } else if (Files.isRegularFile(file)) {
          return Optional.of(SourceFile.read(file));
        }
      }
    }
    if (outside) {
      throw new Stopped(
          Stopped.Reason.FORBIDDEN,
          "may not load "
              + name
              + ", which is outside the program's folder (--root DIR allows another)");
    }
    return Optional.empty();
  }

  /** The real path of as much of it as exists. */
  private static Path resolveLinks(Path file) throws IOException {
    Path existing = file;
    while (existing != null && !Files.exists(existing)) {
      existing = existing.getParent();
    }
    return existing == null ? file : existing.toRealPath().resolve(existing.relativize(file));
  }

  private static boolean isWithin(List<Path> folders, Path file) {
    for (Path folder : folders) {
      if (file.startsWith(folder)) {
        return true;
      }
    }
    return false;
  }

  /** Null for a source that is not on disk. */
  private static @Nullable Path folderOf(Source source) {
    try {
      Path path = Path.of(source.path());
      return path.isAbsolute() ? path.getParent() : null;
    } catch (InvalidPathException notOnDisk) {
      return null;
    }
  }
}
