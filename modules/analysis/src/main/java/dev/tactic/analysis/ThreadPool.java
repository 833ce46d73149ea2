package dev.tactic.analysis;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReference;

/** Workers on threads. The caller's own thread is worker 0, and the rest start when needed. */
final class ThreadPool implements Workers {
  private final int count;
  private final ExecutorService pool = Executors.newCachedThreadPool(ThreadPool::daemon);

  ThreadPool(int count) {
    if (count < 1) {
      throw new IllegalArgumentException("A pool needs at least one thread, not " + count);
    }
    this.count = count;
  }

  @Override
  public int count() {
    return count;
  }

  @Override
  public void run(int tasks, Task task) {
    AtomicInteger next = new AtomicInteger();
    AtomicReference<Throwable> failure = new AtomicReference<>();
    List<CompletableFuture<Void>> others = new ArrayList<>();
    for (int worker = 1; worker < Math.min(count, tasks); worker++) {
      int number = worker;
      others.add(CompletableFuture.runAsync(() -> work(number, tasks, task, next, failure), pool));
    }
    work(0, tasks, task, next, failure);
    others.forEach(CompletableFuture::join);
    if (failure.get() instanceof Error error) {
      throw error;
    } else if (failure.get() instanceof RuntimeException exception) {
      throw exception;
    }
  }

  private static void work(
      int worker, int tasks, Task task, AtomicInteger next, AtomicReference<Throwable> failure) {
    try {
      for (int index = next.getAndIncrement();
          index < tasks && failure.get() == null;
          index = next.getAndIncrement()) {
        task.run(worker, index);
      }
    } catch (RuntimeException | Error thrown) {
      failure.compareAndSet(null, thrown);
    }
  }

  private static Thread daemon(Runnable work) {
    Thread thread = new Thread(work, "tactic-worker");
    thread.setDaemon(true);
    return thread;
  }
}
