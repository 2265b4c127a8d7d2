package org.textcoherence.explain;

import com.google.common.collect.Maps;
import com.google.common.collect.Sets;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.textcoherence.Coherence;
import org.textcoherence.api.Document;
import org.textcoherence.api.FeatureVector;
import org.textcoherence.api.Layer;
import org.textcoherence.api.LinearModel;
import org.textcoherence.api.PartOfSpeech;
import org.textcoherence.api.Sentence;
import org.textcoherence.api.Token;
import org.textcoherence.model.Model;
import org.textcoherence.pipeline.Recipe;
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
  static final Coherence GENERAL = bundled("general");

  private Samples() {}

  public static Explanation explain(String... sentences) {
    return GENERAL.explain(Text.of(document(List.of(sentences))));
  }

  /** Explains a text by a model whose evidence lies nowhere. */
  public static Explanation explain(Text text, FeatureVector parts) {
    List<String> ids =
        parts.asMap().keySet().stream()
            .map(name -> name.substring(0, name.indexOf(':')))
            .distinct()
            .toList();
    Coherence.Builder builder =
        Coherence.builder()
            .withoutParser()
            .model(Model.of(Recipe.builder().features(ids).build(), LinearModel.of(parts)));
    for (String id : ids) {
      builder.extractor(
          id,
          any ->
              FeatureVector.of(
                  Maps.asMap(
                      Sets.filter(parts.asMap().keySet(), name -> name.startsWith(id + ":")),
                      name -> 1.0)));
    }
    return builder.build().explain(text);
  }

  static Coherence bundled(String model) {
    return Coherence.builder().model(model).withoutParser().coreference("none").build();
  }

  /** Returns a text with one entity throughout, and as many others as it has sentences. */
  public static Explanation ofLength(int sentences) {
    String[] all = new String[sentences];
    for (int i = 0; i < sentences; i++) {
      all[i] = "The river ran from the " + i + "ville to the " + (i + 1) + "ville.";
    }
    return explain(all);
  }

  /** Returns an explanation in which a text, an entity and a finding are hostile. */
  public static Explanation hostile() {
    String word = "tag" + HOSTILE.replace("document.title", "document['title']");
    String sentence = word + " is in the river and the valley.";
    return explain(sentence, sentence);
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

  public static Document document(List<String> texts) {
    List<Sentence> sentences = new ArrayList<>();
    int start = 0;
    for (String text : texts) {
      sentences.add(sentence(text, start));
      start += text.length() + 1;
    }
    return Document.of(sentences, LAYERS);
  }

  /** Makes the second word of each sentence the subject of the third. */
  static Document withSubjects(Document document) {
    List<Sentence> sentences = new ArrayList<>();
    for (Sentence sentence : document.sentences()) {
      List<Token> tokens = new ArrayList<>(sentence.tokens());
      tokens.set(1, tokens.get(1).toBuilder().dependency(2, "nsubj").build());
      sentences.add(Sentence.of(sentence.text(), sentence.start(), tokens));
    }
    return document.withSentences(sentences);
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
