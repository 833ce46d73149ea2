package dev.tactic.analysis.assignment;

import dev.tactic.players.SeededHost;
import dev.tactic.players.library.BundledFiles;
import dev.tactic.players.library.TacticLibrary;
import dev.tactic.prolog.Definition;
import dev.tactic.prolog.Engine;
import dev.tactic.prolog.Indicator;
import dev.tactic.prolog.compiler.InlineBuiltin;
import dev.tactic.prolog.data.Int;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** The predicates that the argument of {@code forbid/1} stands for. */
final class Prohibitions {
  private static final int MOST_ARGUMENTS = 9;

  /** The names that each library exports, by SWI-Prolog 9's {@code module_property/2}. */
  private static final Map<String, String> EXPORTS =
      new TreeMap<>(
          Map.of(
              "aggregate",
              "aggregate aggregate_all foreach",
              "apply",
              "convlist exclude foldl include maplist partition scanl",
              "assoc",
              "assoc_to_keys assoc_to_list assoc_to_values del_assoc del_max_assoc del_min_assoc"
                  + " empty_assoc gen_assoc get_assoc is_assoc list_to_assoc map_assoc max_assoc"
                  + " min_assoc ord_list_to_assoc put_assoc",
              "lists",
              "append clumped delete flatten intersection is_set last list_to_set max_list"
                  + " max_member member memberchk min_list min_member nextto nth0 nth1 numlist"
                  + " permutation prefix proper_length reverse same_length select selectchk subset"
                  + " subtract sum_list sumlist union",
              "ordsets",
              "is_ordset list_to_ord_set ord_add_element ord_del_element ord_disjoint ord_empty"
                  + " ord_intersect ord_intersection ord_memberchk ord_selectchk ord_seteq"
                  + " ord_subset ord_subtract ord_symdiff ord_union",
              "pairs",
              "group_pairs_by_key map_list_to_pairs pairs_keys pairs_keys_values pairs_values"
                  + " transpose_pairs",
              "random",
              "maybe random random_between random_member random_numlist random_perm2"
                  + " random_permutation random_select random_subseq randseq randset",
              "solution_sequences",
              "call_nth distinct group_by limit offset order_by",
              "yall",
              ">>"));

  /** The other names by which a predicate, or a family of them, can be called. */
  private static final Map<String, List<String>> OTHER_NAMES =
      Map.of(
          "assert",
          List.of("asserta", "assertz"),
          "assertz",
          List.of("assert"),
          "maplist",
          List.of("checklist"),
          "include",
          List.of("sublist"),
          "ord_union",
          List.of("merge_set"),
          "sum_list",
          List.of("sumlist"),
          "sumlist",
          List.of("sum_list"));

  private final Engine engine = TacticLibrary.newEngine(new SeededHost(0));

  /** Takes {@code library(Name)}, {@code Name/Arity}, or a name for every arity. */
  List<Indicator> of(Statement what) {
    List<Indicator> all = new ArrayList<>();
    for (Indicator predicate : written(what)) {
      all.add(predicate);
      for (String other : OTHER_NAMES.getOrDefault(predicate.name(), List.of())) {
        named(other).stream().filter(same -> same.arity() == predicate.arity()).forEach(all::add);
      }
      if (predicate.equals(new Indicator("random", 1)) && what.indicator().equals("library/1")) {
        all.add(Engine.CHANCE);
      }
    }
    return all;
  }

  private List<Indicator> written(Statement what) {
    if (what.indicator().equals("library/1")) {
      return library(what.arg(0));
    }
    boolean hasArity = what.indicator().equals("//2");
    String name = (hasArity ? what.arg(0) : what).text("library(Name) or Name/Arity");
    List<Indicator> found = named(name);
    if (hasArity) {
      if (!(what.arg(1).term() instanceof Int arity)) {
        throw what.arg(1).expected("an arity");
      }
      Indicator exact = new Indicator(name, (int) arity.value);
      if (!found.contains(exact)) {
        throw what.unknown(
            "library predicate", exact.toString(), found.stream().map(Object::toString).toList());
      }
      found = List.of(exact);
    } else if (found.isEmpty()) {
      throw what.unknown("library predicate", name, List.of());
    }
    for (InlineBuiltin inline : InlineBuiltin.values()) {
      if (found.contains(new Indicator(inline.symbol, inline.arity))) {
        throw what.fault(
            inline.symbol
                + "/"
                + inline.arity
                + " is part of the language, and cannot be forbidden");
      }
    }
    return found;
  }

  private List<Indicator> library(Statement which) {
    String name = which.text("a library's name");
    List<Indicator> found = new ArrayList<>();
    if (name.equals("tactic")) {
      Statement header = Statement.allOf(BundledFiles.source("tactic.pl")).get(0).arg(0);
      header.arg(1).items().forEach(export -> found.addAll(of(export)));
      found.add(new Indicator("$tactic_cell", 5));
      return found;
    }
    String exports = EXPORTS.get(name);
    if (exports == null) {
      List<String> known = new ArrayList<>(EXPORTS.keySet());
      known.add("tactic");
      throw which.unknown("library to forbid called", name, known);
    }
    for (String export : exports.split(" ", -1)) {
      found.addAll(named(export));
    }
    return found;
  }

  private List<Indicator> named(String name) {
    List<Indicator> found = new ArrayList<>();
    for (int arity = 0; arity <= MOST_ARGUMENTS; arity++) {
      Indicator candidate = new Indicator(name, arity);
      if (engine.definition(candidate).origin() == Definition.Origin.LIBRARY) {
        found.add(candidate);
      }
    }
    return found;
  }
}
