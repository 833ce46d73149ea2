package dev.tactic.grading.intake;

import dev.tactic.files.UserError;
import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** Lists a folder on disk. A link is followed only where the teacher can have made it. */
final class FolderListing {
  private final Set<Path> excluded;
  private final boolean followsTopLinks;
  private final List<Item> items = new ArrayList<>();

  private FolderListing(Set<Path> excluded, boolean followsTopLinks) {
    this.excluded = excluded;
    this.followsTopLinks = followsTopLinks;
  }

  /** Everything under the folder but the real paths in {@code excluded}. */
  static List<Item> of(Path folder, Set<Path> excluded, boolean followsTopLinks)
      throws IOException {
    FolderListing listing = new FolderListing(excluded, followsTopLinks);
    listing.addChildren(folder.toRealPath(), List.of());
    return listing.items;
  }

  /** A URI keeps a name's bytes, which {@code toString} loses where the locale is not UTF-8. */
  static String nameOf(Path file) {
    String name = String.valueOf(file.getFileName());
    if (name.indexOf('\ufffd') < 0 && name.indexOf('?') < 0) {
      return name;
    }
    String[] parts = file.toUri().getPath().split("/", 0);
    return parts[parts.length - 1];
  }

  private void addChildren(Path folder, List<String> parent) throws IOException {
    try (DirectoryStream<Path> children = Files.newDirectoryStream(folder)) {
      for (Path child : children) {
        String name = nameOf(child);
        if (!Item.isClutter(name) && !excluded.contains(child)) {
          List<String> path = new ArrayList<>(parent);
          path.add(name);
          add(child, path);
        }
      }
    }
  }

  private void add(Path file, List<String> path) throws IOException {
    if (items.size() >= IntakeLimits.FILES_IN_CLASS) {
      throw new UserError("the folder holds more than " + IntakeLimits.FILES_IN_CLASS + " files");
    }
    LinkOption[] links =
        followsTopLinks && path.size() == 1
            ? new LinkOption[0]
            : new LinkOption[] {LinkOption.NOFOLLOW_LINKS};
    if (Files.isRegularFile(file, links)) {
      items.add(new Item(path, () -> Files.newInputStream(file)));
    } else if (Files.isDirectory(file, links)) {
      items.add(new Item(path, null));
      if (path.size() < IntakeLimits.FOLDER_DEPTH && Files.isReadable(file)) {
        addChildren(file, path);
      }
    } else {
      items.add(
          new Item(
              path,
              () -> {
                throw new IOException("it is a link or a device, not a file");
              }));
    }
  }
}
