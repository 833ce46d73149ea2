package dev.tactic.prolog.limits;

import dev.tactic.prolog.data.Atom;
import dev.tactic.prolog.data.BigInt;
import dev.tactic.prolog.data.Blob;
import dev.tactic.prolog.data.Cons;
import dev.tactic.prolog.data.HeapTerm;
import dev.tactic.prolog.data.Int;
import dev.tactic.prolog.data.Str;
import dev.tactic.prolog.data.Struct;

/** What things count against the memory limit: about their bytes on a 64-bit JVM. */
public final class MemorySizes {
  public static final int SMALL_OBJECT = 24;
  public static final int FRAME = 32;
  public static final int CHOICE = 72;

  /** A key of the {@code GlobalStore}, live and again in each copy of the settings. */
  public static final int NAMED_TERM = 640;

  private MemorySizes() {}

  public static long ofArray(int length) {
    return 16 + ((4L * length + 7) & ~7L);
  }

  /** Without its arguments. */
  public static long ofStruct(Struct struct) {
    return struct instanceof Cons ? SMALL_OBJECT : SMALL_OBJECT + ofArray(struct.arity());
  }

  /** Of anything but a compound. */
  public static long ofLeaf(HeapTerm value) {
    if (value instanceof Int number) {
      return number.isShared() ? 0 : SMALL_OBJECT;
    }
    if (value instanceof Atom atom) {
      return ofText(atom.name);
    }
    if (value instanceof Str string) {
      return ofText(string.text);
    }
    if (value instanceof BigInt number) {
      return 72L + number.value.bitLength() / 8;
    }
    return value instanceof Blob blob ? blob.bytes() : SMALL_OBJECT;
  }

  private static long ofText(String text) {
    return 64 + 2L * text.length();
  }
}
