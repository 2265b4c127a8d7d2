package org.textcoherence.corenlp;

import edu.stanford.nlp.ling.CoreAnnotations;
import edu.stanford.nlp.ling.CoreLabel;
import edu.stanford.nlp.pipeline.Annotation;
import edu.stanford.nlp.util.CoreMap;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.textcoherence.api.Mention;
import org.textcoherence.corenlp.SentencePieces.Piece;

/** A run of our sentences as one CoreNLP document, and the way back from its indices to ours. */
final class ResolverWindow {
  private static final int MAX_WORDS = 2_500;
  private static final int MAX_PAIRS = 60_000;

  private final StringBuilder text = new StringBuilder();
  private final List<CoreLabel> tokens = new ArrayList<>();
  private final List<CoreMap> sentences = new ArrayList<>();
  private final List<Mention> origins = new ArrayList<>();
  private final Map<String, Integer> counts = new HashMap<>();
  private int pairsOfEqualWords;

  boolean isEmpty() {
    return tokens.isEmpty();
  }

  /**
   * CoreNLP's time and memory grow faster than the text, above all with the pairs of mentions that
   * share a word. So a text that repeats itself gets shorter windows.
   */
  boolean isFull() {
    return tokens.size() >= MAX_WORDS || pairsOfEqualWords >= MAX_PAIRS;
  }

  void add(int sentence, List<String> words, Piece piece) {
    int firstCharacter = text.length();
    int firstToken = tokens.size();
    List<CoreLabel> labels = SentencePieces.labels(words, piece);
    for (CoreLabel label : labels) {
      label.setSentIndex(sentences.size());
      label.setBeginPosition(text.length());
      label.setEndPosition(text.append(label.word()).length());
      label.setBefore(tokens.isEmpty() ? "" : " ");
      label.setAfter(" ");
      label.setIsNewline(false);
      label.set(CoreAnnotations.TokenBeginAnnotation.class, tokens.size());
      label.set(CoreAnnotations.TokenEndAnnotation.class, tokens.size() + 1);
      tokens.add(label);
      pairsOfEqualWords += counts.merge(label.word().toLowerCase(Locale.ROOT), 1, Integer::sum) - 1;
      text.append(' ');
    }
    CoreMap map = new Annotation(text.substring(firstCharacter, text.length() - 1));
    map.set(CoreAnnotations.TokensAnnotation.class, labels);
    map.set(CoreAnnotations.SentenceIndexAnnotation.class, sentences.size());
    map.set(CoreAnnotations.CharacterOffsetBeginAnnotation.class, firstCharacter);
    map.set(CoreAnnotations.CharacterOffsetEndAnnotation.class, text.length() - 1);
    map.set(CoreAnnotations.TokenBeginAnnotation.class, firstToken);
    map.set(CoreAnnotations.TokenEndAnnotation.class, tokens.size());
    sentences.add(map);
    origins.add(Mention.of(sentence, piece.start()));
  }

  Annotation toAnnotation() {
    Annotation annotation = new Annotation(text.toString());
    annotation.set(CoreAnnotations.TokensAnnotation.class, tokens);
    annotation.set(CoreAnnotations.SentencesAnnotation.class, sentences);
    return annotation;
  }

  List<CoreLabel> tokens() {
    return tokens;
  }

  /** Returns a token of the window, with both indices counted from 0. */
  CoreLabel token(int sentence, int index) {
    return sentences.get(sentence).get(CoreAnnotations.TokensAnnotation.class).get(index);
  }

  /** Returns our mention of a range in one of the window's sentences, all counted from 0. */
  Mention mention(int sentence, int start, int end, int head) {
    Mention origin = origins.get(sentence);
    int shift = origin.start();
    return Mention.of(
        origin.sentence(),
        shift + Math.min(start, head),
        shift + Math.max(end, head + 1),
        shift + head);
  }
}
