package org.textcoherence.analysis.features;

import com.google.common.collect.Sets;
import java.util.Optional;
import java.util.Set;
import org.textcoherence.api.Analysis;
import org.textcoherence.api.Layer;
import org.textcoherence.api.PartOfSpeech;
import org.textcoherence.api.Token;
import org.textcoherence.spi.FeatureExtractor;

/** An extractor that reads a fully parsed text, and has nothing to say of one without entities. */
public abstract class ProseExtractor implements FeatureExtractor {
  private static final Set<Layer> NEEDS =
      Sets.immutableEnumSet(Layer.WORDS, Layer.TAGS, Layer.LEMMAS, Layer.TREES);

  @Override
  public Set<Layer> needs() {
    return NEEDS;
  }

  @Override
  public final Optional<String> whyUndefined(Analysis analysis) {
    return whyNoEntity(analysis);
  }

  public static Optional<String> whyNoEntity(Analysis analysis) {
    return analysis.grid().columns().isEmpty()
        ? Optional.of("the text mentions no entity")
        : Optional.empty();
  }

  /** Returns whether a word carries meaning rather than grammar. */
  public static boolean isContent(Token token) {
    return switch (token.partOfSpeech()) {
      case NOUN, PROPN, VERB, ADJ, ADV, NUM -> true;
      default -> false;
    };
  }

  /** Returns -1 for the first sentence, 1 for the last, and a share for those between. */
  public static double lateness(int sentence, int size) {
    return size < 2 ? 0 : 2.0 * sentence / (size - 1) - 1;
  }

  public static boolean isWord(Token token) {
    return token.partOfSpeech() != PartOfSpeech.PUNCT;
  }
}
