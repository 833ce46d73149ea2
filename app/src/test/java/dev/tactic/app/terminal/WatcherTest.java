package dev.tactic.app.terminal;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tactic.files.SourceFile;
import dev.tactic.files.UserError;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

@Timeout(60)
class WatcherTest {
  @TempDir Path folder;

  private final ByteArrayOutputStream printed = new ByteArrayOutputStream();
  private final Console console =
      new Console(
          InputStream.nullInputStream(), printed, printed, Console.Terminals.NONE, Map.of());

  @Test
  void runsAgainAfterEachSaveAndOutlivesABadOne() throws IOException {
    Path file = Files.writeString(folder.resolve("p.pl"), "first");
    Path helper = Files.writeString(folder.resolve("helper.pl"), "");
    List<String> seen = new ArrayList<>();

    int status =
        Watcher.watch(
            console,
            List.of(file.toString()),
            listings -> {
              seen.add(Files.readString(file));
              listings.add(SourceFile.read(helper));
              switch (seen.size()) {
                case 1 -> {
                  Path replacement = Files.writeString(folder.resolve("p.tmp"), "broken");
                  Files.move(replacement, file, StandardCopyOption.REPLACE_EXISTING);
                }
                case 2 -> {
                  Files.writeString(helper, "mended");
                  throw new UserError("a bad save");
                }
                default -> Thread.currentThread().interrupt();
              }
              return ExitStatus.SUCCESS;
            });

    assertThat(status).isEqualTo(ExitStatus.INTERRUPTED);
    assertThat(seen).containsExactly("first", "broken", "broken");
    assertThat(printed.toString(StandardCharsets.UTF_8))
        .containsSubsequence("p.pl was saved", "a bad save", "helper.pl was saved");
  }

  @Test
  void refusesToWaitForNothing() {
    assertThat(Watcher.watch(console, List.of("lecture"), listings -> 0))
        .isEqualTo(ExitStatus.ERROR);
  }
}
