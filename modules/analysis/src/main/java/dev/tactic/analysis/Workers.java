package dev.tactic.analysis;

/** The threads that a verification may use. */
public interface Workers {
  /** One numbered piece of work, on one numbered worker. */
  @FunctionalInterface
  interface Task {
    void run(int worker, int index);
  }

  /** The caller's own thread. */
  Workers ONE =
      new Workers() {
        @Override
        public int count() {
          return 1;
        }

        @Override
        public void run(int tasks, Task task) {
          for (int index = 0; index < tasks; index++) {
            task.run(0, index);
          }
        }
      };

  /**
   * A pool of this many threads, the caller's own among them. It needs no closing: idle threads
   * end, and none keeps the JVM alive.
   */
  static Workers threads(int count) {
    return new ThreadPool(count);
  }

  /** A {@linkplain #threads(int) pool} with a thread for each processor. */
  static Workers threads() {
    return threads(Runtime.getRuntime().availableProcessors());
  }

  int count();

  /**
   * Runs the task for each index below {@code tasks}, handing the lowest out first, and returns
   * when all have ended. A worker, numbered from 0, runs one at a time. What a task throws, an
   * {@link Error} too, is thrown here once the others have ended.
   */
  void run(int tasks, Task task);
}
