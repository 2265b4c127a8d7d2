package org.textcoherence.opennlp.internal.words;

import java.util.Arrays;
import opennlp.tools.postag.POSModel;

/**
 * Narrows the tagger's choice. A user's model gives either Penn tags or universal ones, and the
 * bundled tagger then only supplies the other half.
 */
@FunctionalInterface
public interface TagConstraints {
  /** Allows every tag. */
  TagConstraints NONE =
      words -> {
        long[] allowed = new long[words.size()];
        Arrays.fill(allowed, Tag.ANY);
        return allowed;
      };

  /** Returns the set of tags that each token may have. */
  long[] allowedTags(Words words);

  /**
   * Returns the constraints of an OpenNLP model.
   *
   * @throws IllegalArgumentException if most of its tags are neither Penn nor universal tags
   */
  static TagConstraints from(POSModel model) {
    return new ModelConstraints(model);
  }
}
