package dev.tactic.app.command;

import dev.tactic.analysis.Workers;

/** {@link Workers#threads}, for a try-with-resources. */
public final class ThreadWorkers implements Workers, AutoCloseable {
  private final Workers pool;

  public ThreadWorkers(int count) {
    pool = Workers.threads(count);
  }

  @Override
  public int count() {
    return pool.count();
  }

  @Override
  public void run(int tasks, Task task) {
    pool.run(tasks, task);
  }

  @Override
  public void close() {}
}
