package dev.tactic.app.terminal;

import dev.tactic.files.SourceFile;
import dev.tactic.views.text.Listings;
import dev.tactic.views.text.Style;
import dev.tactic.views.text.StyledLine;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * {@code --watch}: runs a command again whenever one of its sources is saved. It polls, which works
 * alike for an editor that replaces the file, on a network drive, and in a container.
 */
public final class Watcher {
  /** One run of a command. */
  @FunctionalInterface
  public interface Job {
    /** Adds each source that it reads to the listings, and returns an exit status. */
    int run(Listings listings) throws IOException;
  }

  private static final long POLL_MILLIS = 150;

  private final Console console;

  /** The watched files, each as it was before the latest run read it. */
  private final Map<Path, String> stamps = new LinkedHashMap<>();

  private Watcher(Console console) {
    this.console = console;
  }

  /**
   * Runs the job until the process or the thread is interrupted. A run that fails is reported, and
   * the next save may mend it.
   *
   * @param named the files of the command line, which are watched even if they cannot be read
   */
  public static int watch(Console console, List<String> named, Job job) {
    Watcher watcher = new Watcher(console);
    named.stream().map(SourceFile::named).flatMap(Optional::stream).forEach(watcher::add);
    while (true) {
      int status = watcher.run(job);
      if (status == ExitStatus.OUTPUT_CLOSED) {
        return status;
      } else if (watcher.stamps.isEmpty()) {
        console.error("--watch has no file to watch");
        return ExitStatus.ERROR;
      }
      console.note(StyledLine.of(Style.FAINT, "Waiting for a save. Ctrl-C stops."));
      try {
        Path saved = watcher.awaitSave();
        console.note(
            StyledLine.of("\n").add(Style.STRONG, "--- " + saved.getFileName() + " was saved"));
      } catch (InterruptedException stop) {
        return ExitStatus.INTERRUPTED;
      }
    }
  }

  private int run(Job job) {
    Listings listings = new Listings();
    try {
      return job.run(listings);
    } catch (IOException | RuntimeException failure) {
      return FailureMessage.show(console, failure);
    } finally {
      listings.paths().stream().map(Path::of).filter(Path::isAbsolute).forEach(this::add);
    }
  }

  private void add(Path file) {
    if (Files.isRegularFile(file)) {
      stamps.computeIfAbsent(file, Watcher::stamp);
    }
  }

  /** Returns a file that has changed, once all have been still for one poll. */
  private Path awaitSave() throws InterruptedException {
    Path saved = null;
    while (true) {
      Thread.sleep(POLL_MILLIS);
      boolean still = true;
      for (Map.Entry<Path, String> file : stamps.entrySet()) {
        String now = stamp(file.getKey());
        if (!now.equals(file.setValue(now))) {
          saved = file.getKey();
          still = false;
        }
      }
      if (saved != null && still) {
        return saved;
      }
    }
  }

  private static String stamp(Path file) {
    try {
      BasicFileAttributes seen = Files.readAttributes(file, BasicFileAttributes.class);
      return seen.lastModifiedTime() + " " + seen.size() + " " + seen.fileKey();
    } catch (IOException gone) {
      return "";
    }
  }
}
