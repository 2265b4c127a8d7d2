package org.textcoherence.judging.checks;

import com.google.common.collect.Maps;
import java.io.IOException;
import java.io.InputStream;
import java.util.Locale;
import java.util.Properties;
import org.textcoherence.api.ConfigurationException;
import org.textcoherence.api.FeatureVector;
import org.textcoherence.api.LinearModel;
import org.textcoherence.language.english.WordList;

/**
 * A logistic regression whose weights are a resource, which the benchmarks' {@code FitChecks}
 * writes. The weight {@code bias} holds the threshold.
 */
record Classifier(LinearModel model) {
  static final Classifier CUT_OFF = load("cut-off.properties");
  static final Classifier JUMBLE = load("jumble.properties");
  static final Classifier BOILERPLATE = load("boilerplate.properties");

  boolean accepts(FeatureVector features) {
    return model.score(features) > 0;
  }

  static boolean isFunctionWord(String word) {
    String lower = word.toLowerCase(Locale.ROOT);
    return WordList.FUNCTION_WORDS.contains(lower)
        || WordList.LEADING_ON.contains(lower)
        || WordList.FILLERS.contains(lower);
  }

  private static Classifier load(String file) {
    Properties stored = new Properties();
    try (InputStream in = Classifier.class.getResourceAsStream(file)) {
      if (in == null) {
        throw new IOException("it is not in the jar");
      }
      stored.load(in);
    } catch (IOException e) {
      throw new ConfigurationException(
          "Cannot read " + file + "; keep the resources of coherence-core when you repackage it",
          e);
    }
    return new Classifier(
        LinearModel.of(
            FeatureVector.of(Maps.transformValues(Maps.fromProperties(stored), Double::valueOf))));
  }
}
