package dev.tactic.prolog.machine;

/** Runs calls on trial, once for each outcome of their luck, before the program goes on. */
public interface Speculation {
  /** Thrown before a trial would do something that cannot be taken back. */
  final class Abandoned extends RuntimeException {
    private static final long serialVersionUID = 1L;

    Abandoned() {
      super(null, null, false, false);
    }
  }

  /** A draw, which inside a trial is not the host's to answer. The bound is at least 2. */
  long draw(long bound);
}
