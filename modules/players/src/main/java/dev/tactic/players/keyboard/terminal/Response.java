package dev.tactic.players.keyboard.terminal;

import dev.tactic.players.MoveFailure;
import dev.tactic.prolog.Caveat;
import dev.tactic.prolog.Location;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a program did with what was typed, until it asked again or ended.
 *
 * @param prompt where it waits; null if it has ended
 * @param failure the error or limit that ended it
 * @param failed whether its goal failed
 * @param location its last call that read, or the one that halted
 * @param work the inferences that it took
 */
public record Response(
    Moment moment,
    String output,
    @Nullable Prompt prompt,
    @Nullable MoveFailure failure,
    boolean failed,
    @Nullable Location location,
    long work,
    List<Caveat> caveats) {
  public boolean isWaiting() {
    return prompt != null;
  }

  /** This response, with an earlier one's output and work before its own. */
  public Response after(Response earlier) {
    String both = earlier.output + "\n" + output;
    return new Response(
        moment, both, prompt, failure, failed, location, earlier.work + work, caveats);
  }
}
