package dev.tactic.players.finding.predicates;

import dev.tactic.players.Convention;
import dev.tactic.players.model.Store;
import dev.tactic.players.seats.Call;
import dev.tactic.players.seats.Entry;
import dev.tactic.players.seats.LoadedProgram;
import dev.tactic.players.seats.Preset;
import dev.tactic.players.spelling.BoardLayout;
import dev.tactic.players.spelling.Places;
import dev.tactic.players.spelling.Symbols;
import dev.tactic.prolog.Source;
import dev.tactic.prolog.Term;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The program's own predicate behind an entry: the one that is given the board and gives the move.
 *
 * @param goal its call. The variables are {@code Board}, {@code Others} and {@code Mine}; {@code
 *     Place}, {@code Row}, {@code Col} or {@code Next} for the move; and any others that an adapter
 *     sets
 * @param holder the fact or global variable that holds the board, if one does
 * @param places how the answer names a cell; null where none does
 * @param stores whether it puts its mark into the facts, the holder or an unbound cell itself
 * @param adapter the text through which it is asked about any position, in the state of one move
 */
public record OwnCall(
    Term goal,
    BoardLayout layout,
    Symbols symbols,
    @Nullable Store holder,
    @Nullable Places places,
    boolean stores,
    String adapter) {
  /** The call through the adapter, into a fresh load of the entry's program. */
  public Call call(Entry entry) {
    LoadedProgram own = entry.loaded();
    LoadedProgram adapted =
        LoadedProgram.of(
            own.program().withAdapters(List.of(Source.of(PredicateProposer.ADAPTER, adapter))),
            own.given());
    return Preset.of(Convention.LIST).call(adapted, entry.board(), entry.seat(), entry.guessed());
  }
}
