package org.textcoherence.opennlp.internal.text;

import java.util.ArrayList;
import java.util.List;
import opennlp.tools.tokenize.Tokenizer;
import opennlp.tools.tokenize.TokenizerME;
import opennlp.tools.tokenize.TokenizerModel;
import opennlp.tools.util.Span;

/** Cuts a sentence into tokens, which cover everything but its spaces. */
@FunctionalInterface
public interface TokenSplitter {
  /** The longest chunk that OpenNLP's tokenizer is given, as its time is quadratic in that. */
  int LONGEST_CHUNK = 200;

  /** Returns the tokens' places in the sentence. */
  List<Span> split(String sentence);

  /** Returns a splitter that asks the model only about boundaries that our rules do not settle. */
  static TokenSplitter withRules(TokenizerModel model) {
    TokenBoundaryClassifier boundaries = new TokenBoundaryClassifier(model);
    return sentence -> new TokenScanner(sentence, boundaries).scan();
  }

  /** Returns a splitter that leaves every chunk between spaces to the model. */
  static TokenSplitter modelOnly(TokenizerModel model) {
    return sentence -> {
      Tokenizer tokenizer = new TokenizerME(model);
      List<Span> tokens = new ArrayList<>();
      int start = Characters.skipSpaces(sentence, 0);
      while (start < sentence.length()) {
        int end = Characters.endOfChunk(sentence, start);
        if (end - start > LONGEST_CHUNK) {
          tokens.add(new Span(start, end));
        } else {
          for (Span span : tokenizer.tokenizePos(sentence.substring(start, end))) {
            tokens.add(new Span(span, start));
          }
        }
        start = Characters.skipSpaces(sentence, end);
      }
      return tokens;
    };
  }
}
