package dev.tactic.players.seats;

import dev.tactic.players.Program;
import dev.tactic.prolog.Host;
import dev.tactic.prolog.Limits;
import dev.tactic.prolog.Source;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * What a program's engine sees: the seat's chance and output, and the program's own limits and
 * files. Nobody is at its keyboard, and it never sleeps.
 */
public class ProgramHost extends RecordingHost {
  /** For questions that only add to an answer that is already known. */
  private static final long INFERENCES_FOR_AN_ASIDE = 20_000_000;

  private final Program program;
  private long mostInferences = Long.MAX_VALUE;

  public ProgramHost(Program program, Host host) {
    super(host);
    this.program = program;
  }

  /** Runs the work in silence, with the recorded chance and a lower limit. */
  public <T> T aside(Luck chance, Supplier<T> work) {
    mostInferences = INFERENCES_FOR_AN_ASIDE;
    try {
      return replay(chance, work);
    } finally {
      mostInferences = Long.MAX_VALUE;
    }
  }

  /** The program's limits, with less memory where the seat's host rations it. */
  @Override
  public Limits limits() {
    Limits own = program.limits();
    long ration = super.limits().memoryBytes();
    long memory =
        ration < Limits.DEFAULT.memoryBytes()
            ? Math.min(ration, own.memoryBytes())
            : own.memoryBytes();
    return new Limits(Math.min(own.inferences(), mostInferences), memory);
  }

  @Override
  public Optional<Source> find(String name, @Nullable Source from) {
    return program.finder().find(name, from);
  }

  @Override
  public boolean interrupted() {
    return super.interrupted() || program.cancelled().getAsBoolean();
  }
}
