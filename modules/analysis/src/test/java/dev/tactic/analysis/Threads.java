package dev.tactic.analysis;

import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.Executor;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicInteger;

/** Workers on real threads, for tests. */
record Threads(int count) implements Workers {
  private static final Executor POOL =
      Executors.newCachedThreadPool(
          work -> {
            Thread thread = new Thread(work);
            thread.setDaemon(true);
            return thread;
          });

  @Override
  public void run(int tasks, Task task) {
    AtomicInteger next = new AtomicInteger();
    CompletableFuture<?>[] all = new CompletableFuture<?>[count];
    for (int worker = 0; worker < count; worker++) {
      int self = worker;
      all[worker] =
          CompletableFuture.runAsync(
              () -> {
                for (int at = next.getAndIncrement(); at < tasks; at = next.getAndIncrement()) {
                  task.run(self, at);
                }
              },
              POOL);
    }
    try {
      CompletableFuture.allOf(all).join();
    } catch (CompletionException failure) {
      if (failure.getCause() instanceof Error error) {
        throw error;
      }
      throw (RuntimeException) failure.getCause();
    }
  }
}
