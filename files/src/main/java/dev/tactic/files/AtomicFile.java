package dev.tactic.files;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.concurrent.ThreadLocalRandom;

/** Writes a file whole or not at all: a draft beside it takes its name in one step. */
public final class AtomicFile {
  private AtomicFile() {}

  /** Fails now, and not after long work, if the file could not be written. */
  public static void prepare(Path file) throws IOException {
    if (Files.exists(file) && !Files.isRegularFile(file)) {
      String kind = Files.isDirectory(file) ? "a folder" : "not an ordinary file";
      throw new UserError("cannot write " + file + ": it is " + kind);
    }
    Path folder = folderOf(file);
    if (!Files.isDirectory(folder)) {
      Files.createDirectories(folder);
    }
    if (!Files.isWritable(folder)) {
      throw new UserError("cannot write in " + folder + ": permission denied");
    }
  }

  public static void write(Path file, String text) throws IOException {
    prepare(file);
    // Not a temporary file, which only its owner could read.
    String unique = Long.toHexString(ThreadLocalRandom.current().nextLong());
    Path draft = folderOf(file).resolve(".tactic-" + unique + ".part");
    try {
      Files.write(draft, text.getBytes(UTF_8), StandardOpenOption.CREATE_NEW);
      Files.move(draft, file, StandardCopyOption.ATOMIC_MOVE);
    } finally {
      Files.deleteIfExists(draft);
    }
  }

  private static Path folderOf(Path file) {
    return file.toAbsolutePath().resolveSibling("");
  }
}
