package org.textcoherence.explain;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.textcoherence.Coherence;
import org.textcoherence.api.Analysis;
import org.textcoherence.api.Document;
import org.textcoherence.api.FeatureVector;
import org.textcoherence.api.Layer;
import org.textcoherence.api.PartOfSpeech;
import org.textcoherence.api.Sentence;
import org.textcoherence.api.Token;
import org.textcoherence.pipeline.Pipeline;
import org.textcoherence.score.Score;
import org.textcoherence.spi.Parser;
import org.textcoherence.text.Text;

/** Explanations that need no parser: every word of five characters or more is a noun. */
public final class Samples {
  /** Markup that would run a script if it were let out of a text or an attribute. */
  public static final String HOSTILE =
      "\"'></style></title><script>document.title='ran'</script><img/src=x/onerror=document.title='ran'>";

  private static final Pattern WORD = Pattern.compile("[^ .]+|\\.");
  private static final Pattern SENTENCE = Pattern.compile("[^.\\s][^.\\n]*\\.?");
  private static final Set<Layer> LAYERS =
      Set.of(Layer.WORDS, Layer.TAGS, Layer.LEMMAS, Layer.TREES);
  private static final Pipeline NOUNS =
      Pipeline.builder().withoutParser().coreference("none").build();

  private Samples() {}

  public static Explanation explain(String... sentences) {
    return explain(
        analyze(List.of(sentences)),
        FeatureVector.of("a:up", 2).plus(FeatureVector.of("b:down", -0.5)));
  }

  public static Explanation explain(Analysis analysis, FeatureVector parts) {
    double sum = parts.asMap().values().stream().mapToDouble(Double::doubleValue).sum();
    return Explanation.of(analysis, Score.of(sum, analysis.grid().sentenceCount()), parts);
  }

  /** Returns a text with one entity throughout, and as many others as it has sentences. */
  public static Explanation ofLength(int sentences) {
    String[] all = new String[sentences];
    for (int i = 0; i < sentences; i++) {
      all[i] = "The river ran from the " + i + "ville to the " + (i + 1) + "ville.";
    }
    return explain(all);
  }

  /** Returns an explanation in which a text, an entity, a feature and a finding are hostile. */
  public static Explanation hostile() {
    String word = "tag" + HOSTILE.replace("document.title", "document['title']");
    String sentence = word + " is in the river and the valley.";
    return explain(analyze(List.of(sentence, sentence)), FeatureVector.of(HOSTILE + ":x", 1));
  }

  /**
   * Explains a text with its markup and its mends. A sentence ends at a full stop or a line end.
   */
  public static Explanation explain(Text text) {
    Parser parser =
        prose ->
            Document.of(
                SENTENCE
                    .matcher(prose)
                    .results()
                    .map(each -> sentence(each.group(), each.start()))
                    .toList(),
                LAYERS);
    try (Coherence coherence = Coherence.builder().parser(parser).build()) {
      return coherence.explain(text);
    }
  }

  static Analysis analyze(List<String> texts) {
    List<Sentence> sentences = new ArrayList<>();
    int start = 0;
    for (String text : texts) {
      sentences.add(sentence(text, start));
      start += text.length() + 1;
    }
    return NOUNS.analyze(Document.of(sentences, LAYERS));
  }

  private static Sentence sentence(String text, int start) {
    List<Token> tokens = new ArrayList<>();
    for (Matcher word = WORD.matcher(text); word.find(); ) {
      tokens.add(
          Token.builder(word.group(), start + word.start(), start + word.end())
              .partOfSpeech(word.group().length() >= 5 ? PartOfSpeech.NOUN : PartOfSpeech.X)
              .build());
    }
    return Sentence.of(text, start, tokens);
  }
}
