package dev.tactic.game;

import java.util.List;

/**
 * Remembers what searches have proved, once for all symmetries of a position. Keys are kept whole,
 * so a hit is never wrong. It starts small and doubles up to 36 MB; from then on a new result
 * replaces the cheapest one in its bucket.
 */
final class TranspositionTable {
  private static final int FIRST_SLOTS = 1 << 8;
  private static final int MOST_SLOTS = 1 << 21;
  private static final int BUCKET = 4;

  // A slot's note, from the highest bit: 0, five bits of cost, who moves, who wins. 0 is empty.
  private static final int WINS = 1;
  private static final int MOVES = 2;
  private static final int COST_SHIFT = 2;
  private static final int HIGHEST_COST = 31;

  /** The cells that each side holds or could use; a cell in both masks is free. */
  record Key(long attacker, long defender) {}

  enum Result {
    UNKNOWN,
    ATTACKER_WINS,
    DEFENDER_HOLDS
  }

  /** For each symmetry but the identity, the image of each byte of a mask at each place. */
  private final long[][] byteImages;

  private long[] keys = new long[2 * FIRST_SLOTS];
  private byte[] notes = new byte[FIRST_SLOTS];
  private int used;

  TranspositionTable(Board board) {
    List<Symmetry> symmetries = board.rules().symmetries();
    byteImages = new long[symmetries.size() - 1][(board.cells() + 7) / 8 * 256];
    for (int index = 0; index < byteImages.length; index++) {
      for (int entry = 0; entry < byteImages[index].length; entry++) {
        long mask = (long) (entry % 256) << (entry / 256 * 8);
        byteImages[index][entry] = symmetries.get(index + 1).mask(mask & board.all());
      }
    }
  }

  /** The least of the position's images. */
  Key key(long attacker, long defender) {
    long leastAttacker = attacker;
    long leastDefender = defender;
    for (long[] images : byteImages) {
      long attackerImage = image(images, attacker);
      if (attackerImage <= leastAttacker) {
        long defenderImage = image(images, defender);
        if (attackerImage < leastAttacker || defenderImage < leastDefender) {
          leastAttacker = attackerImage;
          leastDefender = defenderImage;
        }
      }
    }
    return new Key(leastAttacker, leastDefender);
  }

  private static long image(long[] images, long mask) {
    long image = 0;
    for (int place = 0; mask != 0; place += 256, mask >>>= 8) {
      image |= images[place + (int) (mask & 255)];
    }
    return image;
  }

  Result find(Key key, boolean attackerMoves) {
    int first = bucket(key.attacker(), key.defender());
    for (int slot = first; slot < first + BUCKET && notes[slot] != 0; slot++) {
      if (keys[2 * slot] == key.attacker()
          && keys[2 * slot + 1] == key.defender()
          && ((notes[slot] & MOVES) != 0) == attackerMoves) {
        return (notes[slot] & WINS) != 0 ? Result.ATTACKER_WINS : Result.DEFENDER_HOLDS;
      }
    }
    return Result.UNKNOWN;
  }

  void store(Key key, boolean attackerMoves, boolean attackerWins, long nodes) {
    if (2 * used > notes.length && notes.length < MOST_SLOTS) {
      grow();
    }
    int cost = Math.min(HIGHEST_COST, Long.SIZE - Long.numberOfLeadingZeros(nodes + 1));
    int note = cost << COST_SHIFT | (attackerMoves ? MOVES : 0) | (attackerWins ? WINS : 0);
    put(key.attacker(), key.defender(), (byte) note);
  }

  private void put(long attacker, long defender, byte note) {
    int first = bucket(attacker, defender);
    int cheapest = first;
    for (int slot = first + 1; slot < first + BUCKET; slot++) {
      if (notes[slot] < notes[cheapest]) {
        cheapest = slot;
      }
    }
    if (notes[cheapest] == 0) {
      used++;
    }
    keys[2 * cheapest] = attacker;
    keys[2 * cheapest + 1] = defender;
    notes[cheapest] = note;
  }

  private void grow() {
    long[] oldKeys = keys;
    byte[] oldNotes = notes;
    keys = new long[2 * oldKeys.length];
    notes = new byte[2 * oldNotes.length];
    used = 0;
    for (int slot = 0; slot < oldNotes.length; slot++) {
      if (oldNotes[slot] != 0) {
        put(oldKeys[2 * slot], oldKeys[2 * slot + 1], oldNotes[slot]);
      }
    }
  }

  private int bucket(long attacker, long defender) {
    long hash = attacker * 0x9E3779B97F4A7C15L;
    hash = ((hash ^ (hash >>> 32)) + defender) * 0xBF58476D1CE4E5B9L;
    hash = (hash ^ (hash >>> 32)) * 0x94D049BB133111EBL;
    return (int) (hash >>> 32) & (notes.length - BUCKET);
  }
}
