package org.textcoherence.spi;

import java.util.Optional;
import org.textcoherence.api.Analysis;
import org.textcoherence.api.FeatureVector;

/**
 * Describes an analysed text as named numbers. Names start with the extractor's id and a colon, as
 * in {@code grid:S-}, and a name keeps its meaning for good.
 */
public interface FeatureExtractor extends Stage {
  /**
   * Returns the features of any analysis, even an empty one.
   *
   * <p>The document may be a reordering, whose sentences keep their old offsets and paragraphs. To
   * read those would give the original order away, so go by the sentences' indices alone.
   */
  FeatureVector extract(Analysis analysis);

  /**
   * Says why the features mean nothing for this text, if so. A score is undefined when all of its
   * model's extractors give a reason.
   */
  default Optional<String> whyUndefined(Analysis analysis) {
    return Optional.empty();
  }

  /**
   * Scores each two sentences, if this extractor can. Ordering then searches on those scores,
   * summed over the extractors, and need not extract from each order that it tries.
   */
  default Optional<PairScores> pairScores(Analysis analysis) {
    return Optional.empty();
  }

  /**
   * Returns an extractor that has learnt from the training texts, such as an inventory or word
   * weights, and leaves this one as it is. The texts are streamed, so do not keep them.
   */
  default FeatureExtractor fit(Iterable<Analysis> training) {
    return this;
  }

  /** Returns what {@link #fit} learnt, for the model file. */
  default byte[] payload() {
    return new byte[0];
  }

  /**
   * Returns the extractor that wrote the {@link #payload()}, and leaves this one as it is.
   *
   * @throws org.textcoherence.api.ModelFileException if the payload does not fit
   */
  default FeatureExtractor restore(byte[] payload) {
    return this;
  }
}
