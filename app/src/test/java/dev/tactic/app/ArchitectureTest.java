package dev.tactic.app;

import static com.tngtech.archunit.core.domain.JavaCall.Predicates.target;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.belongToAnyOf;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAPackage;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAnyPackage;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.type;
import static com.tngtech.archunit.core.domain.properties.HasOwner.Predicates.With.owner;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static java.util.stream.Collectors.groupingBy;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import dev.tactic.analysis.Verifier;
import dev.tactic.analysis.proof.Ruling;
import dev.tactic.players.Players;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Maven keeps the modules in order. This does the same for the packages inside them. */
class ArchitectureTest {
  private static final JavaClasses CLASSES =
      new ClassFileImporter()
          .withImportOption(place -> !place.contains("/test-classes/"))
          .importPackages("dev.tactic");

  /**
   * An exported package holds both the types that its module works with and the factories that
   * start that work, such as {@code Engine.create}. Those calls inwards are the one exception.
   */
  @Test
  void packagesDependOneWay() {

    assertThat(CLASSES.containPackage("dev.tactic.prolog.solver")).isTrue();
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
        .check(CLASSES);
  }

  @Test
  void theProofUsesNothingThatGuessesOrExplains() {
    noClasses()
        .that()
        .resideInAnyPackage(
            "..analysis.proof",
            "..players.seats",
            "..players.spelling",
            "..players.keyboard..",
            "..players.model")
        .should()
        .dependOnClassesThat(
            resideInAnyPackage("..finding..", "..explain", "..diagnosis", "..repair")
                .or(belongToAnyOf(Players.class, Verifier.class)))
        .check(CLASSES);
  }

  @Test
  void onlyTheProofSaysProved() {
    noClasses()
        .that()
        .resideOutsideOfPackage("..analysis.proof")
        .should()
        .callConstructorWhere(target(owner(type(Ruling.class))))
        .check(CLASSES);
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
    for (String root : List.of("app/src", "web/src", "benchmarks/src", "modules")) {
      try (Stream<Path> files = Files.walk(Path.of("..", root))) {
        files
            .filter(
                file ->
                    file.toString()
                        .replace('\\', '/')
                        .matches(".*/src/main/java/dev/.*(?<!-info)\\.java"))
            .forEach(sources::add);
      }
    }
    assertThat(sources).isNotEmpty();
    return sources;
  }
}
