package dev.tactic.grading.gradebook;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tactic.prolog.Source;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SpreadsheetTest {
  private static Spreadsheet parse(String text) {
    return Spreadsheet.parse(Source.of("r.csv", text), (row, next) -> row.column("score") >= 0)
        .orElseThrow();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"id,score\n7,8.5\n", "Marks\n\nID;Score\n;\n7;8,5\n", "id\tSCORE\r\n7\t8.50\r\n"})
  void aTableReadsTheSameHoweverItWasSaved(String text) {
    Spreadsheet sheet = parse(text);
    assertThat(sheet.rows()).hasSize(1);
    assertThat(sheet.number(sheet.rows().get(0), sheet.header().column("score")))
        .isEqualByComparingTo("8.5");
  }

  @Test
  void aWordIsNoScore() {
    Spreadsheet sheet = parse("id,score\n7,ten\n");
    assertThatThrownBy(() -> sheet.number(sheet.rows().get(0), 1)).hasMessageContaining("r.csv:2");
  }

  @Test
  void aCellCannotRunAsAFormula() {
    assertThat(Spreadsheet.forPeople(List.of(List.of("=1+1")))).contains("'=1+1");
  }
}
