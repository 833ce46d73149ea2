package dev.tactic.grading.intake;

import dev.tactic.files.SourceFile;
import dev.tactic.files.UserError;
import dev.tactic.prolog.Source;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.nio.file.FileSystemException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** Reads one student's files into memory, within the limits for one student. */
final class Unpacking {
  private final List<SentFiles.Program> programs = new ArrayList<>();
  private final List<String> others = new ArrayList<>();
  private final List<String> problems = new ArrayList<>();
  private final Zips zips;
  private long characters;

  Unpacking(Charset oldNames) {
    zips =
        new Zips(
            oldNames,
            IntakeLimits.ZIP_BYTES_PER_STUDENT,
            IntakeLimits.FILES_PER_STUDENT,
            problems::add);
  }

  SentFiles read(List<Placement> sent) {
    try (zips) {
      List<Placement> inOrder = new ArrayList<>(sent);
      inOrder.sort(Comparator.comparing(placement -> placement.item().label()));
      for (Placement placement : inOrder) {
        if (isLatest(placement, sent)) {
          add(placement.item(), placement.upload(), 0);
        }
      }
    } catch (IOException closing) {
      problems.add(UserError.describe(closing));
    }
    return new SentFiles(programs, others, problems);
  }

  /** Whether no later attempt has a file of the same name. */
  private boolean isLatest(Placement placement, List<Placement> sent) {
    List<Placement> namesakes =
        sent.size() > IntakeLimits.FILES_PER_STUDENT || !placement.item().isFile()
            ? List.of()
            : sent.stream()
                .filter(other -> other.item().path().equals(placement.item().path()))
                .toList();
    if (namesakes.stream().anyMatch(other -> other.upload() > placement.upload())) {
      return false;
    }
    List<Placement> latest =
        namesakes.stream().filter(other -> other.upload() == placement.upload()).toList();
    if (latest.size() > 1 && latest.get(0).equals(placement)) {
      problems.add(
          placement.item().label() + " came more than once, and no date tells which is the latest");
    }
    return true;
  }

  private void add(Item item, long upload, int depth) {
    if (!item.isFile() || Item.isClutter(item.name())) {
      return;
    }
    try {
      if (item.isZip()) {
        addZip(item, upload, depth + 1);
      } else if (item.isSource() || OnlineText.isOne(item)) {
        addSource(item, upload);
      } else {
        others.add(item.label());
      }
    } catch (FileSystemException namesTheTeachersFolder) {
      problems.add("Could not open " + item.label());
    } catch (IOException | RuntimeException failure) {
      problems.add("Could not read " + item.label() + ": " + failure.getMessage());
    }
  }

  private void addZip(Item zip, long upload, int depth) throws IOException {
    if (depth > IntakeLimits.ZIP_DEPTH) {
      throw new IOException(
          "it passes the limit of " + IntakeLimits.ZIP_DEPTH + " zips within each other");
    }
    for (Item item : zips.list(zip, zip.path())) {
      add(item, upload, depth);
    }
  }

  private void addSource(Item item, long upload) throws IOException {
    if (characters > IntakeLimits.TEXT_PER_STUDENT
        || programs.size() >= IntakeLimits.FILES_PER_STUDENT) {
      throw new IOException("the submission passes the limit on its size");
    }
    // A file that is refused counts in full, so that many of them cannot waste much time.
    characters += SourceFile.MAX_BYTES;
    try (InputStream content = item.open()) {
      var source = SourceFile.read(item.name(), SentFiles.PREFIX + item.label(), content);
      characters += source.text().length() - SourceFile.MAX_BYTES;
      Optional<String> code =
          OnlineText.isOne(item) ? OnlineText.code(source.text()) : Optional.of(source.text());
      if (code.isPresent()) {
        programs.add(
            new SentFiles.Program(
                item.label(), new Source(source.name(), source.path(), code.get()), upload));
      } else {
        others.add(item.label());
      }
    }
  }
}
