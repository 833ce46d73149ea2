package dev.tactic.players.finding;

import dev.tactic.players.Convention;
import dev.tactic.players.NoPlayer;
import dev.tactic.players.Program;
import dev.tactic.players.model.LowerCaseName;
import dev.tactic.players.model.ProgramModel;
import dev.tactic.players.model.Words;
import dev.tactic.players.seats.LoadedProgram;
import dev.tactic.players.seats.Preset;
import dev.tactic.prolog.Diagnostic;
import dev.tactic.prolog.Indicator;
import dev.tactic.prolog.Location;
import dev.tactic.prolog.Source;
import dev.tactic.prolog.syntax.Spelling;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** Says why a program has no player: a slip in the entry's name, or an error that lost it. */
final class MissingEntry {
  /** A predicate of which every clause was lost to an error. */
  record Lost(String name, Location at) {}

  private final Program program;
  private final LoadedProgram bare;
  private final List<Indicator> defined;
  private final List<Convention> wanted;

  MissingEntry(LoadedProgram bare) {
    program = bare.program();
    this.bare = bare;
    defined = bare.model().graph().predicates();
    Convention named = program.convention();
    wanted = named == null ? List.of(Convention.values()) : List.of(named);
  }

  /** The predicates that errors have left without a clause, by the names that begin their lines. */
  private List<Lost> lost() {
    List<Source> sources = new ArrayList<>(program.adapters());
    sources.add(program.source());
    List<Lost> lost = new ArrayList<>();
    for (Diagnostic error : bare.diagnostics()) {
      for (Source source : sources) {
        if (error.isError() && source.name().equals(error.location().file())) {
          String name = headAt(source, error.location().line());
          if (!name.isEmpty() && defined.stream().noneMatch(own -> own.name().equals(name))) {
            lost.add(new Lost(name, error.location()));
          }
        }
      }
    }
    return lost;
  }

  /** The name that begins the clause around this line, or an empty text. */
  private static String headAt(Source source, int line) {
    String[] lines = source.text().split("\n", -1);
    for (int index = Math.min(line, lines.length) - 1; index >= 0; index--) {
      String text = lines[index];
      if (text.startsWith(":-") || text.startsWith("?-")) {
        break;
      } else if (!text.isEmpty() && Character.isLowerCase(text.charAt(0))) {
        int end = 1;
        while (end < text.length()
            && (Character.isLetterOrDigit(text.charAt(end)) || text.charAt(end) == '_')) {
          end++;
        }
        boolean isHead = text.startsWith("(", end) || text.substring(end).strip().startsWith(":-");
        return isHead ? text.substring(0, end) : "";
      }
    }
    return "";
  }

  /** Refuses a program whose entry, or the goal that starts its game, was lost to an error. */
  void refuseIfLost() {
    for (Lost one : lost()) {
      if (Words.STARTS.has(one.name())
          || wanted.stream().anyMatch(named -> named.entry().name().equals(one.name()))) {
        throw refusal(one.name() + " was lost to the error at " + one.at().fileAndLine());
      }
    }
  }

  /** A sentence about a predicate that is nearly an entry, if there is one. */
  Optional<String> nearMiss() {
    for (int slips = 0; slips <= 2; slips++) {
      for (Indicator own : defined) {
        List<String> meant = new ArrayList<>();
        for (Convention convention : wanted) {
          Indicator entry = convention.entry();
          if (Spelling.edits(own.name(), entry.name()) == slips && isNear(own, entry, slips)) {
            meant.add(entry.toString());
          }
        }
        if (meant.contains(own.toString())) {
          return Optional.of("Its module must export " + own + ".");
        } else if (!meant.isEmpty()) {
          return Optional.of(
              "It has " + own + ": did you mean " + String.join(" or ", meant) + "?");
        }
      }
    }
    return Optional.empty();
  }

  /** The name may be off, or the number of arguments. A game's play/3 is no slip for plan/3. */
  private boolean isNear(Indicator own, Indicator entry, int slips) {
    if (own.equals(entry)) {
      return !bare.model().qualifier(own).isEmpty();
    }
    return slips == 0
        ? Math.abs(own.arity() - entry.arity()) <= 1 && own.arity() > 0
        : own.arity() == entry.arity()
            && slips <= entry.name().length() / 3
            && !own.name().equals("play");
  }

  NoPlayer noPlayer() {
    return noPlayer("no game or predicate in it was found to play");
  }

  /** For a program whose only game has no computer player. The sign is a clause that says so. */
  NoPlayer onlyForTwo(String sign) {
    return noPlayer("no predicate in it was found to play; " + sign);
  }

  private NoPlayer noPlayer(String search) {
    // A helper called move/3 is no slip, where the file has a likelier player under a name of its
    // own.
    Optional<String> near =
        LowerCaseName.in(bare.model())
            .map(slip -> slip + ".")
            .or(
                () ->
                    nearMiss()
                        .filter(slip -> ownPlayer().isEmpty() || program.convention() != null))
            .or(this::ownPlayer);
    Optional<Diagnostic> error =
        bare.diagnostics().stream().filter(Diagnostic::isSyntaxError).findFirst();
    if (error.isPresent() && near.isEmpty()) {
      return refusal(
          "the syntax error at " + error.get().location().fileAndLine() + " lost a clause");
    }
    Convention named = program.convention();
    String lack;
    String advice = "";
    if (named != null) {
      lack = "it does not define " + named.entry() + ", the entry of the convention " + named + ".";
    } else if (!program.adapters().isEmpty()) {
      lack = "neither it nor its adapter defines choose/3, plan/3, move/4 or move/1.";
    } else {
      lack =
          Preset.definedBy(bare).isEmpty()
              ? "it defines none of choose/3, plan/3, move/4 and move/1, and " + search + "."
              : search + ".";
      advice = " Define choose/3, or let tactic adapt write an adapter to fill in.";
    }
    return new NoPlayer(
        "no player found in "
            + program.source().name()
            + ": "
            + lack
            + near.map(" "::concat).orElse(advice),
        bare.diagnostics());
  }

  private NoPlayer refusal(String cause) {
    return new NoPlayer(
        program.source().name() + " cannot play: " + cause + ". Mend that first.",
        bare.diagnostics());
  }

  /**
   * A sentence about the predicate that looks most like the player: one that nothing calls, and
   * that calls the most.
   */
  private Optional<String> ownPlayer() {
    ProgramModel model = bare.model();
    return defined.stream()
        .filter(
            own ->
                own.arity() >= 2
                    && model.sites().outside(own).isEmpty()
                    && model.above(own).isEmpty()
                    && model.reach(own).size() > 2
                    && !model.isFrontEnd(own))
        .filter(
            own ->
                wanted.stream()
                    .noneMatch(named -> Spelling.edits(own.name(), named.entry().name()) <= 2))
        .max(Comparator.comparingInt(own -> model.reach(own).size()))
        .map(
            own ->
                "Its own "
                    + own
                    + " may be the player, but gave no legal move when it was tried; tactic adapt writes an adapter in which to call it.");
  }
}
