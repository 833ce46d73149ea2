package dev.tactic.app.command;

import dev.tactic.files.ProgramFolders;
import dev.tactic.files.SourceFile;
import dev.tactic.prolog.Limits;
import dev.tactic.prolog.Source;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options of every command that loads Prolog. */
public class LoadOptions {
  private static final long MOST_MEGABYTES = 1 << 20;

  @Option(
      names = "--with",
      paramLabel = "FILE",
      description = "Starter code, loaded before the program.")
  private List<Path> starterFiles = new ArrayList<>();

  @Option(
      names = "--adapter",
      paramLabel = "FILE",
      description = "Code loaded after the program, usually to define choose/3.")
  private List<Path> adapterFiles = new ArrayList<>();

  @Option(
      names = "--root",
      paramLabel = "DIR",
      description = "Let the program load files from under DIR too.")
  private List<Path> roots = new ArrayList<>();

  @Option(
      names = "--max-inferences",
      paramLabel = "N",
      description = "What one move or directive may use. Default: 500,000,000.")
  private @Nullable String maxInferences;

  @Option(
      names = "--max-memory",
      paramLabel = "MB",
      description = "What a program's stacks, tables and database may hold. Default: 1024.")
  private @Nullable String maxMemory;

  public List<Source> starters() throws IOException {
    return read(starterFiles);
  }

  public List<Source> adapters() throws IOException {
    return read(adapterFiles);
  }

  /** The files that {@code --with} and {@code --adapter} name. */
  public List<Path> extraFiles() {
    List<Path> files = new ArrayList<>(starterFiles);
    files.addAll(adapterFiles);
    return files;
  }

  /** The folders of these sources, and those that {@code --root} names. */
  public ProgramFolders folders(List<Source> sources) throws IOException {
    ProgramFolders folders = ProgramFolders.NONE;
    for (Source source : sources) {
      folders = folders.withFolderOf(source);
    }
    for (Path root : roots) {
      folders = folders.with(root);
    }
    return folders;
  }

  public Limits limits(Limits otherwise) {
    return new Limits(
        maxInferences == null
            ? otherwise.inferences()
            : OptionValues.count("--max-inferences", maxInferences),
        maxMemory == null ? otherwise.memoryBytes() : megabytes(maxMemory) << 20);
  }

  private static long megabytes(String text) {
    return OptionValues.within(
        "--max-memory", OptionValues.count("--max-memory", text), 1, MOST_MEGABYTES);
  }

  private static List<Source> read(List<Path> files) throws IOException {
    List<Source> sources = new ArrayList<>();
    for (Path file : files) {
      sources.add(SourceFile.read(file));
    }
    return sources;
  }
}
