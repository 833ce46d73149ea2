package dev.tactic.prolog.syntax;

import dev.tactic.prolog.syntax.Operator.Fixity;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** An immutable table of operators. */
public final class Operators {
  public static final Operators STANDARD = standard();

  /** For each name, its definitions by the {@link #slot} of their fixity. */
  private final Map<String, @Nullable Operator[]> byName;

  private Operators(Map<String, @Nullable Operator[]> byName) {
    this.byName = byName;
  }

  private static Operators standard() {
    Operators table = new Operators(new LinkedHashMap<>());
    table.define(1200, "xfx", ":-", "-->", "=>");
    table.define(1200, "fx", ":-", "?-");
    table.define(1150, "fx", "dynamic", "discontiguous", "initialization", "meta_predicate");
    table.define(1150, "fx", "module_transparent", "multifile", "public", "table", "volatile");
    table.define(1150, "fx", "thread_initialization", "thread_local");
    table.define(1105, "xfy", "|");
    table.define(1100, "xfy", ";");
    table.define(1050, "xfy", "->", "*->");
    table.define(1000, "xfy", ",");
    table.define(900, "fy", "\\+");
    table.define(800, "xfx", ":=");
    table.define(700, "xfx", "=", "\\=", "==", "\\==", "=@=", "\\=@=", "@<", "@=<", "@>", "@>=");
    table.define(700, "xfx", "is", "=:=", "=\\=", "<", "=<", ">", ">=", "=..", "as", ":<", ">:<");
    table.define(600, "xfy", ":");
    table.define(500, "yfx", "+", "-", "/\\", "\\/");
    table.define(400, "yfx", "*", "/", "//", "<<", ">>", "div", "mod", "rdiv", "rem", "xor");
    table.define(200, "xfx", "**");
    table.define(200, "xfy", "^");
    table.define(200, "fy", "-", "+", "\\");
    table.define(1, "fx", "$");
    return table;
  }

  private void define(int priority, String type, String... names) {
    for (String name : names) {
      @Nullable Operator[] before = byName.remove(name);
      @Nullable Operator[] after = before == null ? new Operator[3] : before.clone();
      after[slot(Fixity.of(type))] = priority == 0 ? null : new Operator(priority, type, name);
      if (after[0] != null || after[1] != null || after[2] != null) {
        byName.put(name, after);
      }
    }
  }

  /** This table after {@code op(priority, type, name)}, whose arguments must be valid. */
  public Operators with(int priority, String type, String name) {
    Operators changed = new Operators(new LinkedHashMap<>(byName));
    changed.define(priority, type, name);
    return changed;
  }

  public @Nullable Operator find(String name, Fixity fixity) {
    @Nullable Operator[] definitions = byName.get(name);
    return definitions == null ? null : definitions[slot(fixity)];
  }

  private static int slot(Fixity fixity) {
    return fixity == Fixity.PREFIX ? 0 : fixity == Fixity.INFIX ? 1 : 2;
  }

  public boolean isOperator(String name) {
    return byName.containsKey(name);
  }

  /** Every definition, by name, so that equal tables list alike. */
  public List<Operator> all() {
    List<Operator> all = new ArrayList<>();
    for (@Nullable Operator[] definitions : byName.values()) {
      for (Operator definition : definitions) {
        if (definition != null) {
          all.add(definition);
        }
      }
    }
    all.sort((first, second) -> first.name().compareTo(second.name()));
    return all;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    if (this == other) {
      return true;
    }
    if (!(other instanceof Operators table) || table.byName.size() != byName.size()) {
      return false;
    }
    for (Map.Entry<String, @Nullable Operator[]> entry : byName.entrySet()) {
      if (!Arrays.equals(entry.getValue(), table.byName.get(entry.getKey()))) {
        return false;
      }
    }
    return true;
  }

  /** Cheap, because every snapshot asks, and programs rarely have two tables of one size. */
  @Override
  public int hashCode() {
    return byName.size();
  }
}
