package dev.tactic.analysis.repair;

import dev.tactic.agent.Logic;
import dev.tactic.analysis.Repair;
import dev.tactic.game.Board;
import dev.tactic.game.Cells;
import dev.tactic.players.model.Quote;
import dev.tactic.players.plans.ExceptionRules;
import dev.tactic.players.seats.Call;
import dev.tactic.prolog.Definition;
import dev.tactic.prolog.Indicator;
import dev.tactic.prolog.Term;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Pattern;

/**
 * Writes general rules as plain Prolog in a program's own {@link RuleSpelling}. The helpers are the
 * same in each but for how they look at a cell, and whether they are handed a board.
 */
final class RuleText {
  /** In these, {@code @} stands for the board argument, and {@code EMPTY} for a free cell. */
  private static final Map<String, String> HELPERS =
      Map.of(
          "win",
          """
          % Cell is the last gap in a line of Mark's.
          idea_win(@Mark, Cell) :- idea_line(Line), idea_gaps(@Mark, Line, [Cell]).
          """,
          "block",
          """
          % The opponent would win at Cell.
          idea_block(@Mark, Cell) :- idea_other(Mark, Them), idea_win(@Them, Cell).
          """,
          "fork",
          """
          % Cell makes two threats, and one move cannot answer both.
          idea_fork(@Mark, Cell) :-
              idea_threat(@Mark, Cell, One),
              idea_threat(@Mark, Cell, Other),
              One \\== Other.
          """,
          "block_fork",
          """
          % The opponent can fork at Cell and nowhere else, so taking it is enough.
          idea_block_fork(@Mark, Cell) :-
              idea_other(Mark, Them),
              idea_fork(@Them, Cell),
              \\+ ( idea_fork(@Them, Elsewhere), Elsewhere \\== Cell ).
          """,
          "force_harmless_answer",
          """
          % The opponent could fork. Cell keeps them busy with a threat whose answer is no fork.
          idea_force_harmless_answer(@Mark, Cell) :-
              idea_other(Mark, Them),
              once(idea_fork(@Them, _)),
              idea_threat(@Mark, Cell, Answer),
              \\+ idea_fork(@Them, Answer).
          """,
          "threat",
          """
          % After playing Cell, Mark would win at Answer.
          idea_threat(@Mark, Cell, Answer) :-
              idea_line(Line),
              idea_gaps(@Mark, Line, Gaps),
              ( Gaps = [Cell, Answer] ; Gaps = [Answer, Cell] ).
          """,
          "gaps",
          """
          % The free cells of a line in which all the others are Mark's.
          idea_gaps(@_, [], []).
          idea_gaps(@Mark, [Cell|Cells], Gaps) :-
              idea_holds(@Cell, Mark),
              idea_gaps(@Mark, Cells, Gaps).
          idea_gaps(@Mark, [Cell|Cells], [Cell|Gaps]) :-
              idea_holds(@Cell, EMPTY),
              idea_gaps(@Mark, Cells, Gaps).
          """);

  /** From the strategy down to the board, so that each calls only later ones. */
  private static final List<String> ORDER =
      List.of(
          "block",
          "win",
          "block_fork",
          "force_harmless_answer",
          "fork",
          "centre",
          "corner",
          "side",
          "threat",
          "gaps",
          "holds",
          "put",
          "cells",
          "place",
          "move",
          "other",
          "line");

  private static final String USUAL_PREFIX = "idea_";

  private final Call call;
  private final Board board;

  private final RuleSpelling spelling;
  private final String prefix;
  private final ExceptionRules exceptions;

  RuleText(Call call, RuleSpelling spelling) {
    this.spelling = spelling;
    this.call = call;
    board = call.board();

    String names = call.loaded().program().source().text() + call.loaded().model().predicates();
    String unused = USUAL_PREFIX;
    for (int number = 2; names.contains(unused); number++) {
      unused = "idea" + number + "_";
    }
    prefix = unused;
    exceptions = new ExceptionRules(prefix, board);
  }

  /** The commented clause that plays a rule. */
  String clause(GeneralRule rule, RuleSite site) {
    return clause(helperOf(rule), !rule.isPlace(), rule.advice, site);
  }

  /** The commented clause that plays the pictures. */
  String exceptionClause(RuleSite entry) {
    return clause("pictured", true, ExceptionRules.REASON, entry);
  }

  private String clause(String helper, boolean takesMark, String advice, RuleSite site) {
    List<String> goals =
        new ArrayList<>(takesMark || !call.givesReasons() ? spelling.before() : List.of());
    goals.add(
        USUAL_PREFIX
            + helper
            + "(@"
            + (takesMark ? spelling.me() + ", " : "")
            + (spelling.byRowAndCol() ? "Row-Col" : "Cell")
            + ")");
    goals.addAll(spelling.after());
    String body = spelt(String.join(", ", goals));
    // A variable that the body does not use would draw a warning.
    Term[] arguments =
        site.arguments().stream()
            .map(
                argument ->
                    argument.substitute(
                        role ->
                            role.equals(Call.WHY)
                                ? Term.atom(advice)
                                : Pattern.compile("\\b" + role.name() + "\\b").matcher(body).find()
                                    ? role
                                    : Logic.ANY))
            .toArray(Term[]::new);
    return "% Added by tactic repair: "
        + advice
        + ".\n"
        + Quote.argument(Term.of(name(site), arguments))
        + " :-\n    "
        + body
        + ".\n";
  }

  /** The predicate that takes a site's clauses. */
  String name(RuleSite site) {
    return site.isInFront() ? prefix + "then_" + site.name() : site.name();
  }

  /** All that the clauses for these rules and pictures call, with an empty line before each. */
  String helpers(List<GeneralRule> rules, List<Repair.Correction> pictures) {
    StringBuilder text = new StringBuilder();
    for (Repair.Correction picture : pictures) {
      // Quoted, so that a reason with a line break stays inside its comment.
      text.append("\n% Instead of " + Term.atom(picture.why()) + "\n");
      text.append(Logic.text(exceptions.fact(picture.position(), picture.cell())));
    }
    StringBuilder wanted = new StringBuilder();
    if (!pictures.isEmpty()) {
      text.append('\n')
          .append(
              exceptions.matcher(
                  spelling.passesBoard(),
                  spelling.byRowAndCol(),
                  spelling.size(),
                  spelling.marks().get(2)));
      wanted.append("idea_holds( idea_other(");
    }
    rules.forEach(rule -> wanted.append(USUAL_PREFIX).append(helperOf(rule)).append('('));
    spelling.after().forEach(wanted::append);
    for (String name : ORDER) {
      if (wanted.indexOf(USUAL_PREFIX + name + "(") >= 0) {
        wanted.append(helper(name));
        text.append('\n').append(spelt(helper(name)));
      }
    }
    return text.toString();
  }

  private static String helperOf(GeneralRule rule) {
    return rule.word.replace('-', '_');
  }

  private String helper(String name) {
    return switch (name) {
      case "centre", "corner", "side" -> {
        long places = GeneralRule.valueOf(name.toUpperCase(Locale.ROOT)).places(board);
        yield ("idea_" + name + "(@Cell) :-\n    member")
            + ("(Cell, " + cells(Cells.list(places)) + "),\n    idea_holds(@Cell, EMPTY).\n");
      }

      case "other" ->
          "idea_other(%1$s, %2$s).\nidea_other(%2$s, %1$s).\n"
              .replace("%1$s", spelling.marks().get(0))
              .replace("%2$s", spelling.marks().get(1));
      case "line" -> lines();
      default -> Objects.requireNonNull(spelling.helpers().getOrDefault(name, HELPERS.get(name)));
    };
  }

  private String lines() {
    if (call.loaded().engine().definition(new Indicator("line", 1)).origin()
        == Definition.Origin.PROVIDED) {
      return "idea_line(Line) :- line(Line).\n";
    }
    StringBuilder text = new StringBuilder();
    board.lines().forEach(line -> text.append("idea_line(" + cells(line.cells()) + ").\n"));
    return text.toString();
  }

  private String cells(List<Integer> cells) {
    return exceptions.cells(cells, spelling.byRowAndCol());
  }

  private String spelt(String template) {
    boolean hasBoard = spelling.passesBoard();
    String text =
        template
            .replace("(@_, [], [", hasBoard ? "(_, _, [], [" : "(_, [], [")
            .replace("(@", hasBoard ? "(Board, " : "(")
            .replace("EMPTY", spelling.marks().get(2))
            .replace(USUAL_PREFIX, prefix);
    // A predicate of library(lists) goes by its full name where the program has its own.
    for (Indicator library :
        List.of(
            new Indicator("member", 2),
            new Indicator("nth1", 3),
            new Indicator("nth1", 4),
            new Indicator("append", 3))) {
      if (call.loaded().engine().definition(library).origin() == Definition.Origin.PROGRAM) {
        text = text.replaceAll("(?<![\\w:])" + library.name() + "\\(", "lists:$0");
      }
    }
    return text;
  }
}
