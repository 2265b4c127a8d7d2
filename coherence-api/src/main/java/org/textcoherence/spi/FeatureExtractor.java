package org.textcoherence.spi;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.textcoherence.api.Analysis;
import org.textcoherence.api.Evidence;
import org.textcoherence.api.FeatureVector;
import org.textcoherence.api.Location;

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

  /** Splits the features into pieces that say where they lie. By default they lie nowhere. */
  default Evidence locate(Analysis analysis) {
    Evidence.Builder evidence = Evidence.builder();
    extract(analysis)
        .asMap()
        .forEach((name, value) -> evidence.add(Location.ofText(), name, value));
    return evidence.build();
  }

  /**
   * Returns what judges any order of a text, and is all that the library asks. By default each
   * order is a text of its own. An {@link EvidenceExtractor} does the common work once.
   */
  default Reading prepare(Analysis analysis) {
    return new Reading() {
      @Override
      public Evidence judge(List<Integer> order) {
        return locate(analysis.reordered(order));
      }

      @Override
      public FeatureVector features(List<Integer> order) {
        return extract(analysis.reordered(order));
      }
    };
  }

  /** Prepares up to {@link #batchSize()} documents, and returns a reading for each, in order. */
  default List<Reading> prepareAll(List<Analysis> analyses) {
    return analyses.stream().map(this::prepare).toList();
  }

  /** Returns how many documents are best prepared together. By default it is 1. */
  default int batchSize() {
    return 1;
  }

  /**
   * Returns whether the evidence takes {@link Analysis#context()} into account. A model none of
   * whose extractors does refuses to score a text with a context.
   */
  default boolean readsContext() {
    return false;
  }

  /** Returns the kinds of fault that fail the verdict if they spoil most of a text. */
  default Set<String> checks() {
    return Set.of();
  }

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

  /**
   * Returns the version of the {@link #payload()}, from 1. Raise it when the layout or the meaning
   * changes. A model that was stored with a higher one is refused.
   */
  default int payloadVersion() {
    return 1;
  }

  /** As {@link #restore(byte[])}, for an extractor whose payload has had several versions. */
  default FeatureExtractor restore(byte[] payload, int version) {
    return restore(payload);
  }
}
