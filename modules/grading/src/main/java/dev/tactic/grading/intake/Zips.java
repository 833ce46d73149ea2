package dev.tactic.grading.intake;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.function.Consumer;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipFile;
import org.apache.commons.io.IOUtils;

/**
 * Zips that are open for reading. Entries are read in place and never unpacked under their own
 * names, so none can land anywhere. A zip within a zip is copied to a temporary file.
 */
final class Zips implements AutoCloseable {
  private final Charset oldNames;
  private final Consumer<String> warn;
  private final List<FileChannel> channels = new ArrayList<>();
  private final long byteLimit;
  private final int entryLimit;
  private long bytes;
  private int entries;

  /**
   * Names that are not UTF-8 are read as {@code oldNames}. The limits hold for all zips together.
   */
  Zips(Charset oldNames, long byteLimit, int entryLimit, Consumer<String> warn) {
    this.oldNames = oldNames;
    this.byteLimit = byteLimit;
    this.entryLimit = entryLimit;
    this.warn = warn;
  }

  List<Item> list(Path zip) throws IOException {
    FileChannel channel = FileChannel.open(zip);
    channels.add(channel);
    return list(channel, List.of());
  }

  /** The entries of a zip that is itself an item, as if it were the folder {@code parent}. */
  List<Item> list(Item zip, List<String> parent) throws IOException {
    Path copy = Files.createTempFile("tactic-", ".zip");
    FileChannel channel =
        FileChannel.open(
            copy,
            StandardOpenOption.READ,
            StandardOpenOption.WRITE,
            StandardOpenOption.DELETE_ON_CLOSE);
    channels.add(channel);
    try (InputStream content = zip.open()) {
      long room = Math.max(0, byteLimit - bytes);
      bytes += IOUtils.copyLarge(content, Channels.newOutputStream(channel), 0, room + 1);
    }
    if (bytes > byteLimit) {
      throw new IOException("it passes the limit of " + (byteLimit >> 20) + " MB");
    }
    return list(channel, parent);
  }

  private List<Item> list(FileChannel channel, List<String> parent) throws IOException {
    ZipFile zip = open(channel);
    List<Item> items = new ArrayList<>();
    for (ZipArchiveEntry entry : Collections.list(zip.getEntries())) {
      String name = nameOf(entry).replace('\\', '/');
      List<String> parts =
          Arrays.stream(name.split("/"))
              .filter(part -> !part.isEmpty() && !part.equals("."))
              .toList();
      if (parts.contains("..")) {
        warn.accept("Ignored " + name + ", which points outside its zip");
      } else if (!parts.isEmpty() && parts.stream().noneMatch(Item::isClutter)) {
        if (++entries > entryLimit) {
          throw new IOException("it passes the limit of " + entryLimit + " files");
        }
        List<String> path = new ArrayList<>(parent);
        path.addAll(parts);
        items.add(new Item(path, name.endsWith("/") ? null : () -> read(zip, entry)));
      }
    }
    return items;
  }

  private static ZipFile open(FileChannel channel) throws IOException {
    try {
      return ZipFile.builder().setSeekableByteChannel(channel).get();
    } catch (IOException | RuntimeException damaged) {
      throw new IOException("it is not a zip, or it is damaged", damaged);
    }
  }

  private static InputStream read(ZipFile zip, ZipArchiveEntry entry) throws IOException {
    if (entry.isUnixSymlink()) {
      throw new IOException("it is a link, not a file");
    } else if (entry.getGeneralPurposeBit().usesEncryption()) {
      throw new IOException("it needs a password");
    }
    try {
      return zip.getInputStream(entry);
    } catch (LinkageError missingCodec) {
      throw new IOException("it is packed by an unusual method", missingCodec);
    }
  }

  /** Many tools write UTF-8 names without saying so. */
  private String nameOf(ZipArchiveEntry entry) {
    if (entry.getNameSource() != ZipArchiveEntry.NameSource.NAME) {
      return entry.getName();
    }
    try {
      return UTF_8.newDecoder().decode(ByteBuffer.wrap(entry.getRawName())).toString();
    } catch (CharacterCodingException notUtf8) {
      return new String(entry.getRawName(), oldNames);
    }
  }

  @Override
  public void close() throws IOException {
    for (FileChannel channel : channels) {
      channel.close();
    }
  }
}
