package dev.tactic.prolog.arithmetic;

/** What arithmetic asks of the engine that runs it: its limits, its chance and its clock. */
public interface ArithmeticContext {
  /** Counts work. One inference is about eight steps over a term, or 64 characters. */
  void charge(long inferences);

  /** Announces memory that is about to be allocated. A list cell takes 24 bytes. */
  void reserve(long bytes);

  /** A random integer from 0 to {@code bound - 1}. */
  long draw(long bound);

  /** Reports a known difference under which SWI-Prolog might compute something else here. */
  void caveat(String message);

  /** Reports a known difference that changes no move. */
  void harmlessCaveat(String message);

  double drawFraction();

  double readClock();

  /** Stands in for CPU time: the seconds since the program first asked. It reads the clock. */
  double runningTime();
}
