package dev.tactic.files;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tactic.prolog.Source;
import dev.tactic.prolog.Stopped;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ProgramFoldersTest {
  @TempDir Path top;
  private Source program;
  private ProgramFolders folders;

  @BeforeEach
  void makeFolders() throws IOException {
    Files.createDirectories(top.resolve("own/parts"));
    Files.createDirectories(top.resolve("own-not"));
    Files.writeString(top.resolve("own/parts/board.pl"), "board.");
    Files.writeString(top.resolve("own-not/secret.pl"), "secret.");
    program = SourceFile.read(Files.writeString(top.resolve("own/main.pl"), "main."));
    folders = ProgramFolders.NONE.withFolderOf(program);
  }

  @Test
  void findsFilesUnderTheProgramsFolder() {
    Source board = folders.find("parts/board", program).orElseThrow();

    assertThat(board.text()).isEqualTo("board.");
    assertThat(folders.find("../main.pl", board)).contains(program);
    assertThat(folders.find("absent", program)).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"../own-not/secret", "../own-not/absent", "parts/../../own-not/secret.pl"})
  void refusesWhatIsOutsideWhetherItExistsOrNot(String name) {
    assertThatThrownBy(() -> folders.find(name, program))
        .isInstanceOf(Stopped.class)
        .hasMessageContaining("--root");
  }

  @Test
  @DisabledOnOs(OS.WINDOWS)
  void aLinkDoesNotLeadOut() throws IOException {
    Files.createSymbolicLink(top.resolve("own/door"), top.resolve("own-not"));
    Files.createSymbolicLink(top.resolve("own/alias.pl"), top.resolve("own-not/secret.pl"));

    assertThatThrownBy(() -> folders.find("door/secret", program)).isInstanceOf(Stopped.class);
    assertThatThrownBy(() -> folders.find("alias", program)).isInstanceOf(Stopped.class);
  }

  @Test
  void aRootAllowsMore() throws IOException {
    assertThat(folders.with(top).find("../own-not/secret", program))
        .map(Source::text)
        .contains("secret.");
  }
}
