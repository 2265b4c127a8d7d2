package org.textcoherence.spi;

import org.textcoherence.api.Analysis;
import org.textcoherence.api.FeatureVector;

/**
 * An extractor that prepares a document once, then judges any order of it, and says where its
 * evidence lies.
 */
public interface EvidenceExtractor extends FeatureExtractor {
  /**
   * Does the work that no order changes, for any analysis, even an empty one. As in {@link
   * #extract}, ignore the sentences' offsets, paragraphs and sections. The entities were resolved
   * in the given order and would give it away, so take them from {@link Analysis#reordered}.
   */
  @Override
  Reading prepare(Analysis analysis);

  /** Returns the sum of the evidence for the given order. */
  @Override
  default FeatureVector extract(Analysis analysis) {
    return prepare(analysis).features(analysis.givenOrder());
  }
}
