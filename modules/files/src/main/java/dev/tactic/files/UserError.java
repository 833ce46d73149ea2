package dev.tactic.files;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.NoSuchFileException;
import java.nio.file.NotDirectoryException;

/** A command cannot go on, for a reason that its user can mend. It ends with exit status 2. */
public final class UserError extends RuntimeException {
  private static final long serialVersionUID = 1L;

  public UserError(String message) {
    super(message, null, false, false);
  }

  @Override
  public String getMessage() {
    return String.valueOf(super.getMessage());
  }

  /** A file error in words. Java's own message is often the bare path. */
  public static String describe(IOException failure) {
    if (failure instanceof NoSuchFileException) {
      return failure.getMessage() + ": no such file or folder";
    } else if (failure instanceof AccessDeniedException) {
      return failure.getMessage() + ": permission denied";
    } else if (failure instanceof NotDirectoryException
        || failure instanceof FileAlreadyExistsException) {
      return failure.getMessage() + " is a file, where a folder is needed";
    }
    return failure.getMessage() == null ? "a file could not be read" : failure.getMessage();
  }
}
