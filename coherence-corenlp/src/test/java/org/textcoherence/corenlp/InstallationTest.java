package org.textcoherence.corenlp;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import edu.stanford.nlp.pipeline.StanfordCoreNLP;
import java.net.URL;
import java.net.URLClassLoader;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.textcoherence.api.ConfigurationException;
import org.textcoherence.api.Settings;

class InstallationTest {
  @ParameterizedTest
  @ValueSource(classes = {CoreNlpParserProvider.class, CoreNlpResolverProvider.class})
  void withoutCoreNlpTheMessageGivesTheDependencies(Class<?> provider) throws Exception {
    assertRefusal(provider, "CoreNLP is not installed", provider, Settings.class);
  }

  @ParameterizedTest
  @ValueSource(classes = {CoreNlpParserProvider.class, CoreNlpResolverProvider.class})
  void withoutTheModelsTheMessageGivesTheDependencies(Class<?> provider) throws Exception {
    assertRefusal(
        provider, "models are not installed", provider, Settings.class, StanfordCoreNLP.class);
  }

  /** Creates the stage on a class path of just the jars that hold the given classes. */
  private static void assertRefusal(Class<?> type, String cause, Class<?>... present)
      throws Exception {
    URL[] path = Stream.of(present).map(InstallationTest::location).toArray(URL[]::new);
    String[] folders = location(StanfordCoreNLP.class).getPath().split("/", -1);
    String artifact = "edu.stanford.nlp:stanford-corenlp:" + folders[folders.length - 2];
    try (URLClassLoader loader = new URLClassLoader(path, ClassLoader.getPlatformClassLoader())) {
      Object provider = loader.loadClass(type.getName()).getConstructor().newInstance();
      Class<?> settings = loader.loadClass(Settings.class.getName());
      Object none = settings.getMethod("none").invoke(null);

      assertThatThrownBy(
              () -> provider.getClass().getMethod("create", settings).invoke(provider, none))
          .cause()
          .isInstanceOf(loader.loadClass(ConfigurationException.class.getName()))
          .hasMessageContainingAll(cause, artifact + " ", artifact + ":models");
    }
  }

  private static URL location(Class<?> type) {
    return type.getProtectionDomain().getCodeSource().getLocation();
  }
}
