package dev.tactic.web.worker;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tactic.files.Encoding;
import dev.tactic.prolog.Source;
import dev.tactic.views.json.JsonObject;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.zip.ZipEntry;
import java.util.zip.ZipInputStream;
import java.util.zip.ZipOutputStream;
import org.teavm.jso.JSBody;
import org.teavm.jso.typedarrays.Int8Array;

/** A program's files as a zip, in both directions. */
final class Archives {
  private static final int UTF8_FLAG = 1 << 11;

  private Archives() {}

  /** The entries whose names match, or else a {@code refusal} that says what is wrong. */
  static JsonObject unzip(byte[] zip, String wantedNames, int mostBytes) {
    List<Source> files = new ArrayList<>();
    int room = mostBytes;
    try (ZipInputStream in = new ZipInputStream(new ByteArrayInputStream(zip))) {
      for (ZipEntry entry = in.getNextEntry(); entry != null; entry = in.getNextEntry()) {
        String name = entry.getName().replace('\\', '/');
        if (name.matches("(?i)" + wantedNames)) {
          byte[] bytes = in.readNBytes(room + 1);
          room -= bytes.length;
          if (room < 0) {
            return new JsonObject().put("refusal", "holds more text than the editor takes");
          }
          files.add(decode(name, bytes));
        }
      }
    } catch (IOException | IllegalArgumentException damaged) {
      return new JsonObject().put("refusal", "is damaged or encrypted");
    }
    return new JsonObject().putEach("files", files, ProgramFiles::describe);
  }

  /** The comment must be ASCII. */
  static JsonObject zip(ProgramFiles files, String comment) throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (ZipOutputStream out = new ZipOutputStream(bytes)) {
      for (ProgramFiles.Member file : files.members()) {
        out.putNextEntry(new ZipEntry(file.source().name()));
        out.write(file.source().text().getBytes(UTF_8));
        out.closeEntry();
      }
      out.setComment(comment);
    }
    return new JsonObject()
        .put(
            "base64",
            Base64.getEncoder()
                .encodeToString(withUtf8Names(bytes.toByteArray(), comment.length())));
  }

  /**
   * TeaVM writes names in UTF-8, but leaves out the flag that says so, in both headers of a file.
   */
  private static byte[] withUtf8Names(byte[] zip, int commentLength) {
    ByteBuffer bytes = ByteBuffer.wrap(zip).order(ByteOrder.LITTLE_ENDIAN);
    int end = zip.length - commentLength - 22;
    for (int header = bytes.getInt(end + 16); header < end; ) {
      for (int flags : new int[] {header + 8, bytes.getInt(header + 42) + 6}) {
        bytes.putShort(flags, (short) (bytes.getShort(flags) | UTF8_FLAG));
      }
      header +=
          46 + bytes.getChar(header + 28) + bytes.getChar(header + 30) + bytes.getChar(header + 32);
    }
    return zip;
  }

  /** The page's Java knows few charsets, so the browser does the decoding. */
  static Source decode(String name, byte[] bytes) {
    return Source.saved(name, name, text(Encoding.of(bytes), Int8Array.copyFromJavaArray(bytes)));
  }

  @JSBody(
      params = {"encoding", "bytes"},
      script = "return new TextDecoder(encoding).decode(bytes);")
  private static native String text(String encoding, Int8Array bytes);
}
