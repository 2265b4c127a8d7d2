package org.textcoherence.bench.parser;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import opennlp.tools.sentdetect.SentenceDetectorFactory;
import opennlp.tools.sentdetect.SentenceDetectorME;
import opennlp.tools.sentdetect.SentenceModel;
import opennlp.tools.sentdetect.SentenceSample;
import opennlp.tools.tokenize.TokenSample;
import opennlp.tools.tokenize.TokenizerFactory;
import opennlp.tools.tokenize.TokenizerME;
import opennlp.tools.tokenize.TokenizerModel;
import opennlp.tools.util.ObjectStreamUtils;
import opennlp.tools.util.Span;
import opennlp.tools.util.TrainingParameters;
import org.textcoherence.api.Document;
import org.textcoherence.api.Sentence;
import org.textcoherence.api.Token;

/** Trains ordinary OpenNLP sentence and token models. */
final class SplitterTraining {
  private static final int LOWER_CASE_EVERY = 4;

  private SplitterTraining() {}

  static SentenceModel sentences(List<Document> documents) throws IOException {
    List<SentenceSample> samples = new ArrayList<>();
    for (Document document : documents) {
      StringBuilder text = new StringBuilder();
      List<Span> spans = new ArrayList<>();
      boolean lower = samples.size() % LOWER_CASE_EVERY == 0;
      for (Sentence sentence : document.sentences()) {
        // Headings and the like are found by their layout.
        if (sentence.text().matches(".*[.!?]")) {
          int start = text.length();
          text.append(lower ? sentence.text().toLowerCase(Locale.ROOT) : sentence.text());
          spans.add(new Span(start, text.length()));
          text.append(' ');
        }
      }
      samples.add(new SentenceSample(text, spans.toArray(Span[]::new)));
    }
    return SentenceDetectorME.train(
        "eng",
        ObjectStreamUtils.createObjectStream(samples),
        new SentenceDetectorFactory("eng", true, null, null),
        parameters(5));
  }

  static TokenizerModel tokens(List<Document> documents) throws IOException {
    List<TokenSample> samples = new ArrayList<>();
    for (Document document : documents) {
      document.sentences().forEach(sentence -> addCompounds(sentence, samples));
    }
    return TokenizerME.train(
        ObjectStreamUtils.createObjectStream(samples),
        new TokenizerFactory("eng", null, false, null),
        parameters(3));
  }

  /** Adds the chunks that the model will be asked about: those with a joint inside. */
  private static void addCompounds(Sentence sentence, List<TokenSample> samples) {
    List<Token> tokens = sentence.tokens();
    int from = 0;
    for (int i = 1; i <= tokens.size(); i++) {
      if (i < tokens.size() && tokens.get(i).start() == tokens.get(i - 1).end()) {
        continue;
      }
      int to = i;
      while (from < to && !isWordAt(tokens.get(from))) {
        from++;
      }
      while (from < to && !isWordAt(tokens.get(to - 1))) {
        to--;
      }
      StringBuilder text = new StringBuilder();
      List<Span> spans = new ArrayList<>();
      for (Token token : tokens.subList(from, to)) {
        spans.add(new Span(text.length(), text.append(token.form()).length()));
      }
      if (text.toString().matches("(?!http|www)[^@]*(\\w[-/&.]\\w|\\d\\p{L})[^@]*")) {
        samples.add(new TokenSample(text.toString(), spans.toArray(Span[]::new)));
      }
      from = i;
    }
  }

  private static boolean isWordAt(Token token) {
    return Character.isLetterOrDigit(token.form().charAt(0));
  }

  private static TrainingParameters parameters(int cutoff) {
    TrainingParameters parameters = TrainingParameters.defaultParams();
    parameters.put(TrainingParameters.CUTOFF_PARAM, cutoff);
    parameters.put("DataIndexer", "OnePass");
    return parameters;
  }
}
