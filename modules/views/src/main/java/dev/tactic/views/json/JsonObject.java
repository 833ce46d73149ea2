package dev.tactic.views.json;

import dev.tactic.prolog.Location;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * A JSON object whose fields keep their order. It is written on one line, in ASCII. It uses no JSON
 * library because it also runs in the page, where there is no reflection.
 */
public final class JsonObject {
  private final Map<String, @Nullable Object> fields = new LinkedHashMap<>();

  /** Adds a field. What is not null, a number, a boolean, a list or an object becomes its text. */
  public JsonObject put(String name, @Nullable Object value) {
    fields.put(name, value);
    return this;
  }

  /** Adds a list, with an object for each item. */
  public <T> JsonObject putEach(String name, List<T> items, Function<T, JsonObject> describe) {
    return put(name, items.stream().map(describe).toList());
  }

  /** Adds a field unless its value is null. */
  public JsonObject optional(String name, @Nullable Object value) {
    return value == null ? this : put(name, value);
  }

  /** Adds {@code source}, as a file and a line, or null. */
  public JsonObject source(@Nullable Location place) {
    return put("source", place == null ? null : place.fileAndLine());
  }

  @Override
  public String toString() {
    StringBuilder json = new StringBuilder();
    write(json, this);
    return json.toString();
  }

  private static void write(StringBuilder json, @Nullable Object value) {
    String separator = "";
    if (value instanceof JsonObject object) {
      json.append('{');
      for (Map.Entry<String, @Nullable Object> field : object.fields.entrySet()) {
        quote(json.append(separator), field.getKey());
        write(json.append(':'), field.getValue());
        separator = ",";
      }
      json.append('}');
    } else if (value instanceof List<?> items) {
      json.append('[');
      for (Object item : items) {
        write(json.append(separator), item);
        separator = ",";
      }
      json.append(']');
    } else if (value == null || value instanceof Number || value instanceof Boolean) {
      json.append(value);
    } else {
      quote(json, value.toString());
    }
  }

  private static void quote(StringBuilder json, String text) {
    json.append('"');
    for (int at = 0; at < text.length(); at++) {
      char next = text.charAt(at);
      switch (next) {
        case '"', '\\' -> json.append('\\').append(next);
        case '\n' -> json.append("\\n");
        case '\t' -> json.append("\\t");
        default -> {
          if (next < ' ' || next > '~') {
            String digits = Integer.toHexString(0x10000 | next).toUpperCase(Locale.ROOT);
            json.append("\\u").append(digits, 1, 5);
          } else {
            json.append(next);
          }
        }
      }
    }
    json.append('"');
  }
}
