package org.textcoherence.testkit;

import org.textcoherence.spi.CoreferenceResolver;
import org.textcoherence.spi.FeatureExtractor;
import org.textcoherence.spi.Parser;
import org.textcoherence.spi.Provider;
import org.textcoherence.spi.Ranker;
import org.textcoherence.spi.RoleAssigner;

/** A deliberately broken provider, the law that must catch it, and words of the expected advice. */
record Fault(String law, String advice, Trial trial) {
  static Fault ofProvider(String law, String advice, Provider<RoleAssigner> provider) {
    return new Fault(law, advice, new Trial(Trial.OfAssigner.class, provider));
  }

  static Fault ofParser(String law, String advice, Parser stage) {
    return new Fault(law, advice, new Trial(Trial.OfParser.class, new Sound.Giving<>(stage)));
  }

  static Fault ofResolver(String law, String advice, CoreferenceResolver stage) {
    return new Fault(law, advice, new Trial(Trial.OfResolver.class, new Sound.Giving<>(stage)));
  }

  static Fault ofAssigner(String law, String advice, RoleAssigner stage) {
    return ofProvider(law, advice, new Sound.Giving<>(stage));
  }

  static Fault ofExtractor(String law, String advice, FeatureExtractor stage) {
    return new Fault(law, advice, new Trial(Trial.OfExtractor.class, new Sound.Giving<>(stage)));
  }

  static Fault ofRanker(String law, String advice, Ranker stage) {
    return new Fault(law, advice, new Trial(Trial.OfRanker.class, new Sound.Giving<>(stage)));
  }

  @Override
  public String toString() {
    return trial.contract().getSimpleName() + "." + law + ": " + advice;
  }
}
