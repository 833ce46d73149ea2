package dev.tactic.players.finding.games;

import dev.tactic.players.keyboard.play.Route;
import dev.tactic.players.keyboard.screen.BoardReader;
import dev.tactic.players.keyboard.screen.ScreenText;
import dev.tactic.players.keyboard.terminal.StartGoal;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * The answers that a program took, and behind which no game was found. A route proves nothing if
 * the same answers with the other symbol are among them.
 */
final class DeadEnds {
  private record Answers(StartGoal start, List<String> menu) {}

  private record DeadEnd(StartGoal start, Place place) {}

  /** The text of each question that offers two answers. */
  private final Map<Answers, String> choices = new HashMap<>();

  private final List<DeadEnd> ends = new ArrayList<>();

  void noteChoiceOfTwo(StartGoal start, Place place) {
    choices.put(new Answers(start, place.menu()), place.response().output());
  }

  void note(StartGoal start, Place place) {
    ends.add(new DeadEnd(start, place));
  }

  /** Where the route's answers end if the person picks the other symbol. */
  Optional<Place> withOtherSymbol(Route route) {
    return ends.stream()
        .filter(end -> end.start().equals(route.start()))
        .map(DeadEnd::place)
        .filter(place -> differsInSymbol(place.menu(), route))
        .findFirst();
  }

  private boolean differsInSymbol(List<String> menu, Route route) {
    List<String> own = route.menu();
    int at = 0;
    while (at < menu.size() && at < own.size() && menu.get(at).equals(own.get(at))) {
      at++;
    }
    if (at == menu.size()
        || at == own.size()
        || Collections.indexOfSubList(
                own.subList(at + 1, own.size()), menu.subList(at + 1, menu.size()))
            != 0) {
      return false;
    }
    String question = choices.getOrDefault(new Answers(route.start(), own.subList(0, at)), "");
    BoardReader.Symbols symbols = route.drawing().symbols();
    return namesBoth(menu.get(at) + " " + own.get(at), symbols) || namesBoth(question, symbols);
  }

  private static boolean namesBoth(String text, BoardReader.Symbols symbols) {
    List<String> words =
        ScreenText.lines(text).stream().flatMap(line -> ScreenText.tokens(line).stream()).toList();
    return Stream.of(symbols.person(), symbols.program())
        .allMatch(symbol -> words.stream().anyMatch(symbol::equalsIgnoreCase));
  }
}
