package dev.tactic.players.compiler;

import dev.tactic.game.Dice;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Writes random {@code plans} programs from the goal templates in {@code random-goals.txt}. */
final class RandomPlans {
  private static final List<String> TEMPLATES =
      resource("random-goals.txt").lines().filter(line -> !line.matches("%.*|")).toList();
  private static final String FIXED = resource("random-prelude.pl");
  private static final Pattern HOLE = Pattern.compile("\\{(.)}");
  private static final int RULES = 3;

  private static final Map<Character, List<String>> CONSTANTS =
      Map.of(
          'r', List.of("1", "2", "3"),
          'c', List.of("1", "2", "3"),
          'm', List.of("x", "o", "e"),
          'n', List.of("0", "1", "2", "3", "(-1)"),
          'l', List.of("[1-1,2-2,3-3]", "[3-1,1-2,3-1,2-3]", "[]"),
          'k', List.of("[2,0,1,2]", "[1]"),
          'b', List.of("[x,e,o]"));

  private final Dice dice;
  private int variables;
  private int rules;

  RandomPlans(Dice dice) {
    this.dice = dice;
  }

  String program() {
    StringBuilder text = new StringBuilder(FIXED);
    for (; rules < RULES; rules++) {
      for (int clauses = 1 + dice.below(2); clauses > 0; clauses--) {
        List<String> known = new ArrayList<>(List.of("M"));
        String body = goals(known, 1) + ", " + fill("R = {r}, C = {c}, N = {n}", known, 0);
        text.append("rule" + rules + "(R, C, M, N) :- " + body + ".\n");
      }
    }
    if (dice.below(3) > 0) {
      return text.append(probe()).toString();
    }
    for (int plans = 1 + dice.below(4); plans > 0; plans--) {
      List<String> known = new ArrayList<>();
      String body = goals(known, 2);
      String ending =
          dice.pick(
              List.of(
                  "R = {r}, C = {c}",
                  "member(R-C, {l})",
                  "R is {n} mod 3 + 1",
                  "Number is {n} mod 9, R is Number // 3 + 1, C is Number mod 3 + 1"));
      String why = fill(dice.pick(List.of("one", "two", "three", "at({r})", "{m}")), known, 0);
      String free = dice.below(12) == 0 ? "" : ", cell(R, C, e)";
      text.append(
          "plan(" + why + ", R, C) :- " + body + ", " + fill(ending, known, 0) + free + ".\n");
    }
    return text.append("plan(two, R, C) :- cell(R, C, e).\n").toString();
  }

  /** One plan whose move shows the first, all, or the distinct solutions of some goals. */
  private String probe() {
    List<String> known = new ArrayList<>();
    StringBuilder goals = new StringBuilder(fill("cell({R}, {C}, {m})", known, 0));
    goals.append(", ").append(goals(known, 1)).append(", Value0 = 0");
    for (int count = 1; count <= 2; count++) {
      String variable = known.get(known.size() - 1 - dice.below(Math.min(3, known.size())));
      char kind = Character.toLowerCase(variable.charAt(0));
      goals.append(", digest(%s, %s, Part%d)".formatted(kind, variable, count));
      goals.append(", mix(Part%d, Value%d, Value%1$d)".formatted(count, count - 1));
    }
    String values =
        dice.pick(
            List.of(
                "( value(Value), Value mod 3 > 0 -> Values = [Value] ; Values = [] )",
                "findall(Value, value(Value), Values)",
                "aggregate_all(set(Value), value(Value), Values)"));
    return "value(Value2) :- %s.\nplan(one, R, C) :- %s, digest(k, Values, N), move_for(N, R, C).\n"
        .formatted(goals, values);
  }

  private String goals(List<String> known, int depth) {
    List<String> goals = new ArrayList<>();
    for (int count = 1 + dice.below(depth + 2); goals.size() < count; ) {
      String template = dice.pick(TEMPLATES);
      boolean rare = template.startsWith("?");
      if ((depth > 0 || !template.matches(".*\\{[gG]}.*"))
          && (rules > 0 || !template.contains("{p}"))
          && (!rare || dice.below(6) == 0)) {
        goals.add(fill(template.substring(rare ? 1 : 0), known, depth));
      }
    }
    return String.join(", ", goals);
  }

  private String fill(String template, List<String> known, int depth) {
    Map<Character, String> local = new HashMap<>();
    List<String> bound = new ArrayList<>();
    String goal =
        HOLE.matcher(template)
            .replaceAll(
                hole ->
                    Matcher.quoteReplacement(
                        hole(hole.group(1).charAt(0), known, bound, local, depth)));
    known.addAll(bound);
    return goal;
  }

  private String hole(
      char kind, List<String> known, List<String> bound, Map<Character, String> local, int depth) {
    switch (kind) {
      case 'g', 'G' -> {
        List<String> inner = new ArrayList<>(known);
        inner.addAll(local.values());
        String goals = goals(inner, depth - 1);
        if (kind == 'G') {
          bound.addAll(inner);
        }
        return "(" + goals + ")";
      }
      case 'p' -> {
        return "rule" + dice.below(rules);
      }
      case '<' -> {
        return dice.pick(List.of("<", "=<", ">", ">=", "=:=", "=\\="));
      }
      case '@' -> {
        return dice.pick(List.of("@<", "@=<", "@>", "@>="));
      }
      case '1', '2', '3', '4', '5' -> {
        return local.computeIfAbsent(kind, key -> "" + "RCNTT".charAt(key - '1') + variables++);
      }
      default -> {
        char type = Character.toUpperCase(kind);
        List<String> options = known.stream().filter(name -> name.charAt(0) == type).toList();
        if (kind == type && (options.isEmpty() || dice.below(5) > 0)) {
          bound.add("" + type + variables);
          return "" + type + variables++;
        }
        return options.isEmpty() || (kind != type && dice.below(6) == 0)
            ? dice.pick(CONSTANTS.get(kind))
            : options.get(options.size() - 1 - dice.below(Math.min(2, options.size())));
      }
    }
  }

  private static String resource(String name) {
    try (InputStream stream = RandomPlans.class.getResourceAsStream(name)) {
      return new String(stream.readAllBytes(), StandardCharsets.UTF_8);
    } catch (IOException cause) {
      throw new UncheckedIOException(cause);
    }
  }
}
