package dev.tactic.app;

import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAPackage;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static java.util.stream.Collectors.groupingBy;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Maven keeps the modules in order. This does the same for the packages inside them. */
class ArchitectureTest {
  /**
   * An exported package holds both the types that its module works with and the factories that
   * start that work, such as {@code Engine.create}. Those calls inwards are the one exception.
   */
  @Test
  void packagesDependOneWay() {
    JavaClasses classes =
        new ClassFileImporter()
            .withImportOption(place -> !place.contains("/test-classes/"))
            .importPackages("dev.tactic");
    assertThat(classes.containPackage("dev.tactic.prolog.solver")).isTrue();
    slices()
        .matching("dev.tactic.(**)")
        .should()
        .beFreeOfCycles()
        .ignoreDependency(
            resideInAPackage("dev.tactic.prolog"), resideInAPackage("dev.tactic.prolog.runtime"))
        .ignoreDependency(
            resideInAPackage("dev.tactic.players"), resideInAPackage("dev.tactic.players.*.."))
        .ignoreDependency(
            resideInAPackage("dev.tactic.analysis"), resideInAPackage("dev.tactic.analysis.*.."))
        .check(classes);
  }

  @Test
  void aNameFindsOneClass() throws IOException {
    assertThat(sources().stream().collect(groupingBy(Path::getFileName)).values())
        .filteredOn(files -> files.size() > 1)
        .isEmpty();
  }

  @Test
  void eachPackageSaysWhereToStartReading() throws IOException {
    for (Path source : sources()) {
      assertThat(source.resolveSibling("package-info.java")).content().contains("{@link");
    }
  }

  private static List<Path> sources() throws IOException {
    List<Path> sources = new ArrayList<>();
    try (Stream<Path> modules = Files.list(Path.of(".."))) {
      for (Path module : modules.toList()) {
        Path root = module.resolve("src/main/java/dev");
        if (Files.isDirectory(root)) {
          try (Stream<Path> files = Files.walk(root)) {
            files
                .filter(file -> file.toString().matches(".*(?<!-info)\\.java"))
                .forEach(sources::add);
          }
        }
      }
    }
    assertThat(sources).isNotEmpty();
    return sources;
  }
}
