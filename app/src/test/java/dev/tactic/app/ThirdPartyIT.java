package dev.tactic.app;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.List;
import java.util.jar.JarEntry;
import java.util.jar.JarFile;
import org.junit.jupiter.api.Test;

class ThirdPartyIT {
  @Test
  void theNoticeNamesEverythingThatTheJarBundles() throws IOException {
    try (JarFile jar = new JarFile(System.getProperty("tactic.jar"))) {
      String notice =
          new String(
              jar.getInputStream(jar.getEntry("META-INF/THIRD-PARTY.md")).readAllBytes(), UTF_8);
      List<String> bundled =
          jar.stream()
              .map(JarEntry::getName)
              .filter(name -> name.endsWith(".class") && !name.startsWith("dev/tactic/"))
              .map(name -> "`" + name.replaceFirst("^([^/]+(/[a-z]+(?=/))?).*", "$1") + "`")
              .distinct()
              .toList();
      assertThat(bundled).isNotEmpty();
      assertThat(notice).contains(bundled);
    }
  }
}
