package org.textcoherence.checks;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.module.ModuleDescriptor;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;

/** The published modules as the build has just compiled them, each with those that it may use. */
enum Published {
  API,
  TESTKIT(API),
  CORE(API),
  OPENNLP(API),
  CORENLP(API),
  SVM(API),
  NEURAL(API),
  IO(API, CORE),
  LANGCHAIN4J(API, CORE),
  SPRING_AI(API, CORE),
  SPARK(API, CORE),
  CLI(API, CORE, IO, SVM);

  static final Path ROOT = Path.of("..").toAbsolutePath().normalize();

  private final List<Published> uses;
  private JavaClasses classes;

  Published(Published... uses) {
    this.uses = List.of(uses);
  }

  List<Published> uses() {
    return uses;
  }

  Path folder() {
    return ROOT.resolve("coherence-" + name().toLowerCase(Locale.ROOT).replace('_', '-'));
  }

  JavaClasses classes() {
    if (classes == null) {
      classes = new ClassFileImporter().importPath(folder().resolve("target/classes"));
    }
    return classes;
  }

  Optional<ModuleDescriptor> descriptor() {
    Path file = folder().resolve("target/classes/module-info.class");
    try {
      return Files.exists(file)
          ? Optional.of(ModuleDescriptor.read(ByteBuffer.wrap(Files.readAllBytes(file))))
          : Optional.empty();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Returns the packages that callers can use. The command's are no API. */
  List<String> exports() {
    if (this == CLI) {
      return List.of();
    }
    return descriptor()
        .map(module -> module.exports().stream().filter(e -> !e.isQualified()).map(e -> e.source()))
        .orElseGet(() -> classes().stream().map(JavaClass::getPackageName))
        .distinct()
        .sorted()
        .toList();
  }

  /** Returns the packages that one of our own modules can use. */
  List<String> exportsTo(Published user) {
    String name = "org.textcoherence." + user.name().toLowerCase(Locale.ROOT);
    Stream<String> shared =
        descriptor().stream()
            .flatMap(module -> module.exports().stream())
            .filter(export -> export.targets().contains(name))
            .map(ModuleDescriptor.Exports::source);
    return Stream.concat(exports().stream(), shared).toList();
  }
}
