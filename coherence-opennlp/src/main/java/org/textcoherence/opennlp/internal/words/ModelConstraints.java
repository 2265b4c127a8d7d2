package org.textcoherence.opennlp.internal.words;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.regex.Pattern;
import opennlp.tools.postag.POSContextGenerator;
import opennlp.tools.postag.POSModel;
import opennlp.tools.util.Sequence;

/** The tags of a user's OpenNLP model. Its own tagger class would log each time one is made. */
final class ModelConstraints implements TagConstraints {
  private static final Pattern CLITIC = Pattern.compile("n't|'(s|m|d|re|ve|ll)");

  private final POSModel model;

  /** The tags of each part of a name. A fused one, such as PRON+AUX, has several parts. */
  private final Map<String, long[]> meanings = new HashMap<>();

  /** A model with fused tags was trained on whole contractions. */
  private final boolean fuses;

  /** These are slow to make and not thread-safe, so each call borrows one. */
  private final Queue<POSContextGenerator> idle = new ConcurrentLinkedQueue<>();

  ModelConstraints(POSModel model) {
    this.model = model;
    String[] names = model.getPosSequenceModel().getOutcomes();
    for (String name : names) {
      long[] parts = Arrays.stream(name.split("\\+", -1)).mapToLong(Tag::named).toArray();
      if (parts[0] != 0) {
        meanings.put(name, parts);
      }
    }
    if (2 * meanings.size() < names.length) {
      throw new IllegalArgumentException(
          "its tags are neither Penn nor universal tags: " + Arrays.toString(names));
    }
    fuses = meanings.values().stream().anyMatch(parts -> parts.length > 1);
  }

  @Override
  public long[] allowedTags(Words words) {
    List<String> forms = new ArrayList<>();
    List<Integer> firsts = new ArrayList<>();
    for (int i = 0; i < words.size(); i++) {
      String key = words.word(i).key();
      if (fuses && i > 0 && CLITIC.matcher(key).matches()) {
        forms.add(forms.remove(forms.size() - 1) + key);
      } else {
        forms.add(words.form(i));
        firsts.add(i);
      }
    }
    firsts.add(words.size());
    long[] allowed = NONE.allowedTags(words);
    List<String> names = tag(forms);
    for (int i = 0; i < names.size(); i++) {
      long[] parts = meanings.getOrDefault(names.get(i), new long[0]);
      int tokens = firsts.get(i + 1) - firsts.get(i);
      // One tag for a whole contraction is a guess at an unknown word, and fits neither part.
      for (int part = 0; part < tokens && parts.length >= tokens; part++) {
        allowed[firsts.get(i) + part] = parts[part] == 0 ? Tag.ANY : parts[part];
      }
    }
    return allowed;
  }

  private List<String> tag(List<String> forms) {
    POSContextGenerator contexts = idle.poll();
    if (contexts == null) {
      contexts = model.getFactory().getPOSContextGenerator();
    }
    Sequence best =
        model
            .getPosSequenceModel()
            .bestSequence(
                forms.toArray(String[]::new),
                null,
                contexts,
                model.getFactory().getSequenceValidator());
    idle.add(contexts);
    return best == null ? List.of() : best.getOutcomes();
  }
}
