package org.textcoherence.checks;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.collect.ImmutableList;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaMember;
import com.tngtech.archunit.core.domain.JavaModifier;
import com.tngtech.archunit.core.domain.JavaType;
import com.tngtech.archunit.core.domain.properties.HasModifiers;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.EnumSource.Mode;

/** A caller sees only the JDK's types and those that we export, so a vendor's can be replaced. */
class PublicSignaturesTest {
  private static final List<String> EXPORTED =
      Arrays.stream(Published.values()).flatMap(module -> module.exports().stream()).toList();

  @ParameterizedTest
  @EnumSource(mode = Mode.EXCLUDE, names = "CLI")
  void showNoVendorsTypeAndNoHiddenOne(Published module) {
    // These modules exist to be used with another library.
    String host =
        switch (module) {
          case TESTKIT -> "net.jqwik.api";
          case LANGCHAIN4J -> "dev.langchain4j.";
          case SPRING_AI -> "org.springframework.ai.";
          case SPARK -> "org.apache.spark.sql";
          default -> "java.";
        };
    Predicate<JavaClass> allowed =
        type ->
            type.isPrimitive()
                || type.getName().startsWith("java.")
                || type.getName().startsWith(host)
                || isApi(type);

    assertThat(
            module.classes().stream()
                .filter(PublicSignaturesTest::isApi)
                .flatMap(type -> leaks(type, allowed)))
        .isEmpty();
  }

  @Test
  void aVendorsTypeIsSeenInsideATypeArgument() {
    JavaClass leaky = new ClassFileImporter().importClass(Leaky.class);

    assertThat(leaks(leaky, type -> type.getName().startsWith("java.")))
        .singleElement()
        .asString()
        .contains("lists()", "ImmutableList");
  }

  private static Stream<String> leaks(JavaClass type, Predicate<JavaClass> allowed) {
    List<JavaType> supertypes = new ArrayList<>(type.getInterfaces());
    type.getSuperclass().ifPresent(supertypes::add);
    supertypes.addAll(type.getTypeParameters());
    Stream<String> inherited =
        supertypes.stream()
            .flatMap(supertype -> supertype.getAllInvolvedRawTypes().stream())
            .filter(allowed.negate())
            .map(shown -> type.getName() + " is declared with " + shown.getName());
    Stream<String> members =
        type.getMembers().stream()
            .filter(PublicSignaturesTest::isVisible)
            .flatMap(member -> leaks(member, allowed));
    return Stream.concat(inherited, members);
  }

  private static Stream<String> leaks(JavaMember member, Predicate<JavaClass> allowed) {
    return member.getAllInvolvedRawTypes().stream()
        .filter(allowed.negate())
        .map(shown -> member.getFullName() + " shows " + shown.getName());
  }

  private static boolean isApi(JavaClass type) {
    return EXPORTED.contains(type.getPackageName())
        && isVisible(type)
        && type.getEnclosingClass().map(PublicSignaturesTest::isApi).orElse(true);
  }

  private static boolean isVisible(HasModifiers declared) {
    return !declared.getModifiers().contains(JavaModifier.SYNTHETIC)
        && (declared.getModifiers().contains(JavaModifier.PUBLIC)
            || declared.getModifiers().contains(JavaModifier.PROTECTED));
  }

  interface Leaky {
    List<? extends ImmutableList<String>[]> lists();
  }
}
