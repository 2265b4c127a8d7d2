package org.textcoherence.opennlp.internal.words;

import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import opennlp.tools.postag.POSModel;
import opennlp.tools.postag.POSTagFormat;
import opennlp.tools.postag.POSTaggerME;

/**
 * Narrows the tagger's choice. A user's model gives either Penn tags or universal ones, and the
 * bundled tagger then only supplies the other half.
 */
@FunctionalInterface
public interface TagAdvice {
  /** Allows every tag. */
  TagAdvice NONE =
      words -> {
        long[] allowed = new long[words.size()];
        Arrays.fill(allowed, Tag.ANY);
        return allowed;
      };

  /** Returns the set of tags that each token may have. */
  long[] allowedTags(Words words);

  /**
   * Returns the advice of an OpenNLP model.
   *
   * @throws IllegalArgumentException if most of its tags are neither Penn nor universal tags
   */
  static TagAdvice from(POSModel model) {
    String[] names = new POSTaggerME(model, POSTagFormat.CUSTOM).getAllPosTags();
    Map<String, Long> meanings = new HashMap<>();
    for (String name : names) {
      // A fused tag such as PRON+AUX stands for its first part.
      long tags = Tag.named(name.contains("+") ? name.substring(0, name.indexOf('+')) : name);
      if (tags != 0) {
        meanings.put(name, tags);
      }
    }
    if (2 * meanings.size() < names.length) {
      throw new IllegalArgumentException(
          "its tags are neither Penn nor universal tags: " + Arrays.toString(names));
    }
    return words -> {
      String[] forms = new String[words.size()];
      Arrays.setAll(forms, words::form);
      return Arrays.stream(new POSTaggerME(model, POSTagFormat.CUSTOM).tag(forms))
          .mapToLong(name -> meanings.getOrDefault(name, Tag.ANY))
          .toArray();
    };
  }
}
