package dev.tactic.files;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tactic.prolog.Engine;
import dev.tactic.prolog.Host;
import dev.tactic.prolog.Location;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SourceFileTest {

  @ParameterizedTest
  @CsvSource({
    "UTF-8, false",
    "UTF-8, true",
    "UTF-16LE, true",
    "UTF-16BE, true",
    "UTF-16LE, false",
    "UTF-16BE, false",
    "ISO-8859-1, false"
  })
  void aFileIsDecodedAsItWasSaved(Charset charset, boolean marked) {
    byte[] bytes = ((marked ? "\uFEFF" : "") + "café.\r\n").getBytes(charset);
    assertThat(SourceFile.decode("a", "a", bytes).text()).isEqualTo("café.\r\n");
  }

  @Test
  void windowsPunctuationSurvives() {
    String text = "101,Ada,90,Don\u2019t worry \u2013 it\u2019s \u201calmost\u201d right\u2026\r\n";
    assertThat(SourceFile.decode("a", "a", text.getBytes(Charset.forName("windows-1252"))).text())
        .isEqualTo(text);
  }

  @Test
  void oneSignInMuchEnglishIsStillUtf8() {
    String text = "% the one that has the most of them in the end\n".repeat(50) + "% \u00d7\n";
    assertThat(SourceFile.decode("a", "a", text.getBytes(StandardCharsets.UTF_8)).text())
        .isEqualTo(text);
  }

  @Test
  void anotherCodePageIsNamedInTheSyntaxError() {
    byte[] bytes =
        "result(\u043d\u0438\u0447\u044c\u044f).\n".getBytes(Charset.forName("windows-1251"));
    assertThat(
            Engine.create(
                    new Host() {
                      @Override
                      public long draw(long bound, Location at) {
                        return 0;
                      }

                      @Override
                      public double drawFraction(Location at) {
                        return 0.5;
                      }

                      @Override
                      public double readClock(Location at) {
                        return 0;
                      }
                    })
                .load(SourceFile.decode("a", "a", bytes)))
        .singleElement()
        .asString()
        .contains("windows-1251", "save the file as UTF-8");
  }
}
