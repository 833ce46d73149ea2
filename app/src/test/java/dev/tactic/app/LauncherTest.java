package dev.tactic.app;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/**
 * The real launcher in a toy checkout, where Java and Maven are scripts that tell what was asked.
 */
@DisabledOnOs(OS.WINDOWS)
class LauncherTest {
  private static final String JAVA =
      """
      [ "$1" = --list-modules ] && echo jdk.compiler@17 && exit
      [ "$1" = -fullversion ] && cat "$JAVA_HOME/version" && exit
      [ "$1" = -cp ] && echo archive | tee -a archives >"$4" && exit
      while [ $# -gt 0 ] && [ "$1" != -jar ]; do shift; done
      [ $# -gt 0 ] && shift 2 && printf '[%s]' "$@"
      """;
  private static final String MAVEN =
      """
      echo "$*" | tee -a builds
      sleep 0.2
      [ -e broken ] && exit 1
      case $* in *page.skip*) echo jar ;; *) echo page.wasmPK ;; esac >app/target/launcher/new.jar
      """;

  @TempDir Path top;
  private Path home;
  private Path source;

  @BeforeEach
  void makeCheckout() throws IOException {
    home = top.resolve("my checkout");
    for (String module : List.of("modules/game", "modules/prolog", "web", "app")) {
      Files.createDirectories(home.resolve(module + "/src/main"));
      Files.writeString(home.resolve(module + "/pom.xml"), module);
    }
    source = Files.writeString(home.resolve("modules/game/src/main/Board.java"), "first");
    Files.copy(Path.of("../tactic"), home.resolve("tactic"), StandardCopyOption.COPY_ATTRIBUTES);
    Files.createDirectories(home.resolve("launcher"));
    Files.copy(Path.of("../launcher/build.sh"), home.resolve("launcher/build.sh"));
    Files.createDirectories(top.resolve("bin"));
    Files.createSymbolicLink(top.resolve("bin/tactic"), Path.of("../my checkout/tactic"));
    Files.writeString(top.resolve("version"), "17");
    script("java", JAVA);
    script("mvn", MAVEN);
  }

  private void script(String name, String text) throws IOException {
    Path file = Files.writeString(top.resolve("bin/" + name), "#!/bin/sh\n" + text);
    Files.setPosixFilePermissions(file, PosixFilePermissions.fromString("rwx------"));
  }

  private Process start(String... args) throws IOException {
    List<String> line = new ArrayList<>(List.of(top.resolve("bin/tactic").toString()));
    line.addAll(List.of(args));
    ProcessBuilder builder = new ProcessBuilder(line).directory(top.toFile());
    builder.environment().put("JAVA_HOME", top.toString());
    builder.environment().put("PATH", top.resolve("bin") + ":" + System.getenv("PATH"));
    return builder.start();
  }

  private static Run finish(Process process) throws Exception {
    String out = new String(process.getInputStream().readAllBytes(), UTF_8);
    String err = new String(process.getErrorStream().readAllBytes(), UTF_8);
    return new Run(process.waitFor(), out, err);
  }

  private int buildsAfter(String... args) throws Exception {
    assertThat(finish(start(args)).status()).isZero();
    return Files.readAllLines(home.resolve("builds")).size();
  }

  @Test
  void twoLaunchesShareOneBuildAndKeepTheirOutput() throws Exception {
    Process first = start("move", "a b", "*");
    Process second = start("solve");

    assertThat(finish(first).out()).isEqualTo("[move][a b][*]");
    assertThat(finish(second).out()).isEqualTo("[solve]");
    assertThat(Files.readAllLines(home.resolve("builds")))
        .singleElement()
        .asString()
        .contains("-Dquick", "-DskipTests");
  }

  @Test
  void buildsAgainOnlyWhenASourceHasChanged() throws Exception {
    assertThat(buildsAfter("solve")).isEqualTo(1);

    Files.writeString(home.resolve("README.md"), "no source");
    assertThat(buildsAfter("solve")).isEqualTo(1);

    Files.writeString(source, "second");
    assertThat(buildsAfter("solve")).isEqualTo(2);

    Files.delete(source);
    assertThat(buildsAfter("solve")).isEqualTo(3);
  }

  @Test
  void eachJdkGetsItsOwnClassArchiveOnce() throws Exception {
    for (String version : List.of("17", "25", "17", "25")) {
      Files.writeString(top.resolve("version"), version);
      assertThat(buildsAfter("solve")).isEqualTo(1);
    }
    assertThat(Files.readAllLines(home.resolve("archives"))).hasSize(2);
  }

  @Test
  void buildsThePageOnlyForACommandThatNeedsIt() throws Exception {
    assertThat(buildsAfter("solve")).isEqualTo(1);
    assertThat(buildsAfter()).isEqualTo(2);
    assertThat(buildsAfter("web")).isEqualTo(2);
    assertThat(buildsAfter("solve")).isEqualTo(2);
  }

  @Test
  void saysWhatIsWrong() throws Exception {
    Files.createFile(home.resolve("broken"));
    assertThat(finish(start("solve")).err()).contains("the build failed", "build.log");

    script("java", "echo java.base@11");
    assertThat(finish(start("solve")).err()).contains("17 or later");

    Files.delete(top.resolve("bin/java"));
    Run run = finish(start("solve"));
    assertThat(run.err()).contains("Install a JDK");
    assertThat(run.status()).isEqualTo(2);
  }
}
