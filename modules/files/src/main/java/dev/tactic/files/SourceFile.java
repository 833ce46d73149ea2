package dev.tactic.files;

import dev.tactic.prolog.Source;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** Reads a program's file, as whatever editor saved it. */
public final class SourceFile {
  public static final int MAX_BYTES = 8_000_000;

  /** How documents and archives open, which people send in place of a program. */
  private static final String[] NOT_TEXT = {
    "%PDF-", "PK\3\4", "{\\rtf", "\u00d0\u00cf\u0011\u00e0"
  };

  private SourceFile() {}

  /** Reads a file or a pipe. Messages call it by its own name, without the folder. */
  public static Source read(Path file) throws IOException {
    if (Files.isDirectory(file)) {
      throw new IOException(file + " is a folder, not a Prolog file");
    }
    String name = String.valueOf(file.getFileName());
    try (InputStream content = Files.newInputStream(file)) {
      return read(name, Files.isRegularFile(file) ? file.toRealPath().toString() : name, content);
    } catch (FileSystemException namesTheFile) {
      throw namesTheFile;
    } catch (IOException failure) {
      throw new IOException("cannot load " + file + ": " + failure.getMessage(), failure);
    }
  }

  public static Source read(String name, String path, InputStream content) throws IOException {
    byte[] bytes = content.readNBytes(MAX_BYTES + 1);
    if (bytes.length > MAX_BYTES) {
      throw new IOException("it passes the limit of " + MAX_BYTES / 1_000_000 + " MB for a source");
    }
    Source source = decode(name, path, bytes);
    for (String opening : NOT_TEXT) {
      if (source.text().startsWith(opening)) {
        throw new IOException(
            "it is a PDF, a word processor's file or a zip; save it as plain text");
      }
    }
    return source;
  }

  public static Source decode(String name, String path, byte[] bytes) {
    return Source.saved(name, path, new String(bytes, Charset.forName(Encoding.of(bytes))));
  }

  /** The file that a name means, with or without its {@code .pl}. */
  public static Optional<Path> named(String name) {
    for (String path : List.of(name, name + ".pl")) {
      if (!name.isEmpty() && Files.exists(Path.of(path)) && !Files.isDirectory(Path.of(path))) {
        return Optional.of(Path.of(path));
      }
    }
    // Reading a folder says that it is one, which helps more than "no such file".
    return !name.isEmpty() && Files.isDirectory(Path.of(name))
        ? Optional.of(Path.of(name))
        : Optional.empty();
  }
}
