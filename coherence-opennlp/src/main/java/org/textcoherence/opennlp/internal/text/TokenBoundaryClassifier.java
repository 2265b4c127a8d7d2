package org.textcoherence.opennlp.internal.text;

import opennlp.tools.ml.model.MaxentModel;
import opennlp.tools.tokenize.TokenContextGenerator;
import opennlp.tools.tokenize.TokenizerME;
import opennlp.tools.tokenize.TokenizerModel;

/**
 * Asks an OpenNLP token model about one position, such as the hyphens of "e-mail" and "well-known".
 * OpenNLP's own tokenizer would ask about every character.
 */
final class TokenBoundaryClassifier {
  private static final int REACH = 24;

  private final MaxentModel model;
  private final TokenContextGenerator contexts;

  TokenBoundaryClassifier(TokenizerModel model) {
    this.model = model.getMaxentModel();
    this.contexts = model.getFactory().getContextGenerator();
  }

  /** Returns whether the text from {@code start} to {@code end} splits before {@code boundary}. */
  boolean splits(String text, int start, int boundary, int end) {
    int from = Math.max(start, boundary - REACH);
    String window = text.substring(from, Math.min(end, boundary + REACH));
    double[] outcomes = model.eval(contexts.getContext(window, boundary - from));
    return model.getBestOutcome(outcomes).equals(TokenizerME.SPLIT);
  }
}
