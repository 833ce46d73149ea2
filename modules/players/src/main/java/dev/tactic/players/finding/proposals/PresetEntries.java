package dev.tactic.players.finding.proposals;

import dev.tactic.game.Board;
import dev.tactic.game.Mark;
import dev.tactic.players.Convention;
import dev.tactic.players.PlayerEntry;
import dev.tactic.players.Program;
import dev.tactic.players.seats.Call;
import dev.tactic.players.seats.LoadedProgram;
import dev.tactic.players.seats.Preset;
import dev.tactic.prolog.Diagnostic;
import dev.tactic.prolog.Indicator;
import dev.tactic.prolog.Location;
import dev.tactic.prolog.Rule;
import dev.tactic.prolog.Source;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * The preset entries into one program. It is loaded once for a convention, or once for each board
 * and seat where directives can see those.
 */
public final class PresetEntries {
  private final Program program;
  private final List<Source> kit;
  private final Set<PlayerEntry.Guess> guessed;
  private final Map<List<Source>, LoadedProgram> loads = new HashMap<>();

  /** For a program that has been loaded with nothing given. */
  public PresetEntries(LoadedProgram bare, Set<PlayerEntry.Guess> guessed) {
    program = bare.program();
    kit = Preset.kitFor(bare);
    this.guessed = guessed;
    loads.put(List.of(), bare);
  }

  /** For a program that is known to follow its convention. */
  public PresetEntries(Program program) {
    this.program = program;
    kit = List.of();
    guessed = Set.of();
  }

  public Call call(Convention convention, Board board, Mark seat) {
    Preset preset = Preset.of(convention);
    LoadedProgram loaded =
        loads.computeIfAbsent(
            preset.given(kit, board, seat), given -> LoadedProgram.of(program, given));
    return preset.call(loaded, board, seat, guessed);
  }

  /** Both seats by one convention. */
  public Proposal proposal(Proposal.Standing standing, Convention convention, Board board) {
    Call first = call(convention, board, Mark.X);
    Call second = call(convention, board, Mark.O);
    List<Diagnostic> diagnostics = new ArrayList<>(first.loaded().diagnostics());
    second.loaded().diagnostics().stream()
        .filter(note -> !diagnostics.contains(note))
        .forEach(diagnostics::add);
    diagnostics.addAll(Preset.of(convention).warnings(first.loaded()));
    Proposal proposal = new Proposal(standing, diagnostics);
    proposal.entries.putAll(Map.of(Mark.X, first, Mark.O, second));
    proposal.convention = convention;
    Indicator entry = first.predicate();
    List<Rule> rules = first.loaded().engine().definition(entry).rules();
    Location at = rules.isEmpty() ? null : rules.get(0).location();
    proposal.description =
        at != null && first.loaded().isInAnAdapter(at)
            ? new PlayerEntry(
                PlayerEntry.Kind.ADAPTER,
                entry.toString(),
                "Played through " + entry + " of the adapter " + at.file() + ".",
                guessed)
            : new PlayerEntry(
                PlayerEntry.Kind.CONVENTION,
                entry.toString(),
                "Played through " + entry + ", by the " + convention + " convention.",
                guessed);
    return proposal;
  }
}
