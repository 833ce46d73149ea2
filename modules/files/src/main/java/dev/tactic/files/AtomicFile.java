package dev.tactic.files;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.AccessDeniedException;
import java.nio.file.DirectoryStream;
import java.nio.file.FileSystemException;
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

  /** Writes a file's bytes to a stream, which it need not close. */
  @FunctionalInterface
  public interface Content {
    void writeTo(OutputStream stream) throws IOException;
  }

  public static void write(Path file, String text) throws IOException {
    write(file, stream -> stream.write(text.getBytes(UTF_8)));
  }

  /**
   * Writes a file.
   *
   * @throws IOException whose message names the file, and not its draft
   */
  public static void write(Path file, Content content) throws IOException {
    prepare(file);
    // Not a temporary file, which only its owner could read.
    String unique = Long.toHexString(ThreadLocalRandom.current().nextLong());
    Path draft = folderOf(file).resolve(".tactic-" + unique + ".part");
    try {
      try (OutputStream stream = Files.newOutputStream(draft, StandardOpenOption.CREATE_NEW)) {
        content.writeTo(stream);
      }
      Files.move(draft, file, StandardCopyOption.ATOMIC_MOVE);
    } catch (IOException failure) {
      throw new IOException("cannot write " + file + ": " + cause(failure), failure);
    } finally {
      Files.deleteIfExists(draft);
    }
  }

  private static String cause(IOException failure) {
    if (failure instanceof AccessDeniedException) {
      return "permission denied, or it is open in another program";
    }
    String reason =
        failure instanceof FileSystemException named ? named.getReason() : failure.getMessage();
    return reason == null ? "the system refused" : reason;
  }

  private static Path folderOf(Path file) {
    return file.toAbsolutePath().resolveSibling("");
  }

  /**
   * Deletes the drafts that a killed process left in a folder. Nobody else may be writing there.
   */
  public static void removeDrafts(Path folder) throws IOException {
    if (Files.isDirectory(folder)) {
      try (DirectoryStream<Path> drafts = Files.newDirectoryStream(folder, ".tactic-*.part")) {
        for (Path draft : drafts) {
          Files.deleteIfExists(draft);
        }
      }
    }
  }
}
