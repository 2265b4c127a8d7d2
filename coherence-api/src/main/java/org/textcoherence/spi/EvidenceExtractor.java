package org.textcoherence.spi;

import java.util.List;
import java.util.Set;
import org.textcoherence.api.Analysis;
import org.textcoherence.api.FeatureVector;

/**
 * An extractor that prepares a document once, then judges any order of it, and says where its
 * evidence lies. A model that has one makes its findings from that evidence.
 */
public interface EvidenceExtractor extends FeatureExtractor {
  /**
   * Does the work that no order changes, for any analysis, even an empty one. As in {@link
   * #extract}, ignore the sentences' offsets, paragraphs and sections. The entities were resolved
   * in the given order and would give it away, so go by the tokens and their roles. If all
   * extractors are of this kind, a score is had without coreference, and there are no entities.
   */
  Reading prepare(Analysis analysis);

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
   * whose extractors does refuses a text with a context.
   */
  default boolean readsContext() {
    return false;
  }

  /**
   * Returns the kinds of fault of which {@code Evidence.Builder.suspect} is told. Each becomes a
   * check of the verdict.
   */
  default Set<String> checks() {
    return Set.of();
  }

  /** Returns the sum of the evidence for the given order. */
  @Override
  default FeatureVector extract(Analysis analysis) {
    return prepare(analysis).judge(analysis.givenOrder()).features();
  }
}
