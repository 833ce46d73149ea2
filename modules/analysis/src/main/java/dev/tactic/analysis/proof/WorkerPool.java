package dev.tactic.analysis.proof;

import dev.tactic.analysis.Monitor;
import dev.tactic.analysis.Workers;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.function.Supplier;

/**
 * Asks a seat about a layer on all workers, and hands over the answers in the layer's order. While
 * the workers fill one batch of chunks, one of them hands over the batch before.
 *
 * <p>The workers share the memory that one move may use. Whatever they leave unanswered is asked
 * again by one alone, so the answers are those that a single worker would get.
 */
final class WorkerPool {
  private static final int CHUNKS_PER_WORKER = 8;

  private final Workers workers;
  private final Monitor monitor;
  private final CompilerAudit audit;
  private final SeatWorker[] seatWorkers;

  /** For each worker, the first entry of its chunk. Only that worker uses it. */
  private final int[] places;

  private final List<AnswerBatch> spare = new ArrayList<>();

  /** Work on entries past this one is in vain. A lost update only delays that news. */
  private volatile int horizon = Integer.MAX_VALUE;

  private volatile boolean wanted;

  /** The first worker starts alone, to show whether the others can help. */
  private boolean hasAsked;

  WorkerPool(SearchSettings settings, InitialStates starts, int samples, CompilerAudit audit) {
    this.audit = audit;
    workers = settings.workers();
    monitor = settings.monitor();
    seatWorkers = new SeatWorker[workers.count()];
    places = new int[seatWorkers.length];
    for (int worker = 0; worker < seatWorkers.length; worker++) {
      int self = worker;
      seatWorkers[worker] =
          new SeatWorker(
              settings, starts, samples, () -> places[self] > horizon || monitor.cancelled());
    }
  }

  /**
   * Asks about each entry in turn.
   *
   * @param left the budget beyond which the taker is sure to want no more
   * @param taker returns whether it wants more
   */
  void ask(Layer layer, Supplier<SeatBudget> left, Predicate<AnswerBatch> taker) {
    int chunks = seatWorkers.length == 1 ? 1 : seatWorkers.length * CHUNKS_PER_WORKER;
    int size = Math.max(1, Math.min(AnswerBatch.MOST_ENTRIES, layer.size() / (chunks * 8)));
    wanted = true;
    horizon = Integer.MAX_VALUE;
    List<AnswerBatch> ready = List.of();
    boolean more = true;
    for (int next = 0; more && wanted && next < layer.size(); ) {
      List<AnswerBatch> batch = new ArrayList<>();
      int most = hasAsked && !seatWorkers[0].livesOnMemory() ? chunks : 1;
      hasAsked = true;
      while (batch.size() < most && next < layer.size()) {
        AnswerBatch chunk = spare.isEmpty() ? new AnswerBatch() : spare.remove(spare.size() - 1);
        chunk.assign(next, Math.min(size, layer.size() - next));
        next += chunk.size;
        batch.add(chunk);
      }
      if (batch.size() > 1) {
        fillTogether(layer, batch, left.get(), ready, taker);
      } else {
        handOver(ready, taker);
      }
      spare.addAll(ready);
      more = wanted && fillAlone(layer, batch, left.get());
      ready = batch;
    }
    handOver(ready, taker);
    spare.addAll(ready);
  }

  /** Leaves the workers' engines to whoever asks the player next. */
  void retire() {
    for (SeatWorker worker : seatWorkers) {
      worker.retire();
    }
  }

  private void fillTogether(
      Layer layer,
      List<AnswerBatch> batch,
      SeatBudget left,
      List<AnswerBatch> ready,
      Predicate<AnswerBatch> taker) {
    workers.run(
        batch.size() + 1,
        (worker, index) -> {
          if (index == 0) {
            handOver(ready, taker);
            return;
          }
          AnswerBatch chunk = batch.get(index - 1);
          places[worker] = chunk.from;
          seatWorkers[worker].ration(seatWorkers.length);
          while (chunk.wantsMore() && chunk.from <= horizon && !monitor.cancelled()) {
            boolean answered = chunk.ask(layer, seatWorkers[worker], audit, true, left);
            if ((!answered || chunk.isLast) && chunk.from < horizon) {
              horizon = chunk.from;
            }
            if (!answered) {
              return;
            }
          }
        });
    horizon = Integer.MAX_VALUE;
  }

  /** Completes a batch, and returns whether the entries after it are still of interest. */
  private boolean fillAlone(Layer layer, List<AnswerBatch> batch, SeatBudget left) {
    seatWorkers[0].ration(1);
    for (AnswerBatch chunk : batch) {
      while (chunk.wantsMore() && !monitor.cancelled()) {
        chunk.ask(layer, seatWorkers[0], audit, false, left);
      }
      if (chunk.isLast || chunk.filled < chunk.size) {
        return false;
      }
    }
    return true;
  }

  private void handOver(List<AnswerBatch> batch, Predicate<AnswerBatch> taker) {
    for (AnswerBatch chunk : batch) {
      if (wanted && (!taker.test(chunk) || chunk.isLast || chunk.filled < chunk.size)) {
        wanted = false;
        horizon = -1;
      }
    }
  }
}
