package dev.tactic.grading.judge;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;
import java.util.List;

/** A short name for some texts, which changes when any of them does. */
public final class Digest {
  private static final int BYTES = 12;

  private Digest() {}

  public static String of(List<?> parts) {
    MessageDigest digest = sha256();
    for (Object part : parts) {
      String text = String.valueOf(part);
      digest.update((text.length() + ":" + text).getBytes(UTF_8));
    }
    return HexFormat.of().formatHex(digest.digest(), 0, BYTES);
  }

  private static MessageDigest sha256() {
    try {
      return MessageDigest.getInstance("SHA-256");
    } catch (NoSuchAlgorithmException inEveryJava) {
      throw new IllegalStateException(inEveryJava);
    }
  }
}
