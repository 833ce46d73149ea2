package dev.tactic.grading.intake;

/** How much a download may hold. The teachers' page in the docs states these. */
final class IntakeLimits {
  static final int FILES_IN_CLASS = 200_000;
  static final int FILES_PER_STUDENT = 2_000;
  static final int FOLDER_DEPTH = 32;
  static final int TEXT_PER_STUDENT = 16_000_000;

  /** Zips within zips, below the class's own. */
  static final int ZIP_DEPTH = 3;

  /** The zips that one student sent, unpacked from whatever holds them. */
  static final long ZIP_BYTES_PER_STUDENT = 256L << 20;

  static final long CLASS_ZIP_BYTES = 4L << 30;

  private IntakeLimits() {}
}
