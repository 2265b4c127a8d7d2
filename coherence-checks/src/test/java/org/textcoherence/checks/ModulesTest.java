package org.textcoherence.checks;

import static com.tngtech.archunit.base.DescribedPredicate.describe;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.GeneralCodingRules.NO_CLASSES_SHOULD_ACCESS_STANDARD_STREAMS;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import java.io.IOException;
import java.io.ObjectInputStream;
import java.lang.module.ModuleDescriptor;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.EnumSource.Mode;
import org.junit.jupiter.params.provider.MethodSource;

/** The rules that every published module keeps. */
class ModulesTest {
  @ParameterizedTest
  @EnumSource
  void usesOnlyTheModulesBelowIt(Published module) {
    List<Published> allowed = new ArrayList<>(module.uses());
    allowed.add(module);

    noClasses()
        .should()
        .dependOnClassesThat(
            describe(
                "are ours but not in " + allowed,
                (JavaClass type) ->
                    type.getPackageName().startsWith("org.textcoherence")
                        && allowed.stream().noneMatch(other -> holds(other, type))))
        .check(module.classes());
  }

  @ParameterizedTest
  @EnumSource
  void usesOnlyWhatOtherModulesExport(Published module) {
    for (Published other : module.uses()) {
      List<String> exports = other.exportsTo(module);
      noClasses()
          .should()
          .dependOnClassesThat(
              describe(
                  "are hidden in " + other,
                  (JavaClass type) ->
                      holds(other, type) && !exports.contains(type.getPackageName())))
          .check(module.classes());
    }
  }

  @ParameterizedTest
  @EnumSource(mode = Mode.EXCLUDE, names = "CLI")
  void printsNothing(Published module) {
    NO_CLASSES_SHOULD_ACCESS_STANDARD_STREAMS.check(module.classes());
  }

  @ParameterizedTest
  @EnumSource
  void readsNoJavaSerialization(Published module) {
    noClasses()
        .should()
        .accessClassesThat()
        .areAssignableTo(ObjectInputStream.class)
        .check(module.classes());
  }

  @ParameterizedTest
  @EnumSource
  void everyPackageIsTaughtAndNullMarked(Published module) {
    Set<String> packages = new TreeSet<>();
    module.classes().forEach(type -> packages.add(type.getPackageName()));

    assertThat(packages)
        .isNotEmpty()
        .allSatisfy(
            name ->
                assertThat(
                        module
                            .folder()
                            .resolve(
                                "src/main/java/" + name.replace('.', '/') + "/package-info.java"))
                    .content()
                    .contains("/**", "@NullMarked"));
  }

  static Stream<Published> explicitModulesWithServices() {
    return Stream.of(Published.values())
        .filter(module -> module.descriptor().isPresent() && Files.exists(services(module)));
  }

  @ParameterizedTest
  @MethodSource("explicitModulesWithServices")
  void providesTheSameOnTheClassPathAndTheModulePath(Published module) throws IOException {
    Map<String, Set<String>> declared = new TreeMap<>();
    for (ModuleDescriptor.Provides service : module.descriptor().orElseThrow().provides()) {
      declared.put(service.service(), new TreeSet<>(service.providers()));
    }
    Map<String, Set<String>> listed = new TreeMap<>();
    try (Stream<Path> files = Files.list(services(module))) {
      for (Path file : files.toList()) {
        Set<String> providers = new TreeSet<>(Files.readAllLines(file));
        providers.removeIf(line -> line.isBlank() || line.startsWith("#"));
        listed.put(file.getFileName().toString(), providers);
      }
    }

    assertThat(declared).as("module-info.java against META-INF/services").isEqualTo(listed);
  }

  private static Path services(Published module) {
    return module.folder().resolve("src/main/resources/META-INF/services");
  }

  private static boolean holds(Published module, JavaClass type) {
    return module.classes().contain(type.getBaseComponentType().getName());
  }
}
