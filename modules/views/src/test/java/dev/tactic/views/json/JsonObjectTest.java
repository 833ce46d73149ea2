package dev.tactic.views.json;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tactic.game.Mark;
import java.util.List;
import org.junit.jupiter.api.Test;

class JsonObjectTest {
  @Test
  void writesNestedValuesAndEscapesText() {
    JsonObject json =
        new JsonObject()
            .put("text", "\"é\\\n\033")
            .put("none", null)
            .putEach("seats", List.of(Mark.X), mark -> new JsonObject().put("mark", mark))
            .put("cells", List.of(1, 2));

    assertThat(json)
        .hasToString(
            "{\"text\":\"\\\"\\u00E9\\\\\\n\\u001B\",\"none\":null,"
                + "\"seats\":[{\"mark\":\"x\"}],\"cells\":[1,2]}");
  }
}
