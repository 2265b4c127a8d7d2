package org.textcoherence;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.textcoherence.api.Document;
import org.textcoherence.api.FeatureVector;
import org.textcoherence.api.Layer;
import org.textcoherence.api.LinearModel;
import org.textcoherence.api.PartOfSpeech;
import org.textcoherence.api.Preference;
import org.textcoherence.api.Sentence;
import org.textcoherence.api.Token;
import org.textcoherence.corpus.Example;
import org.textcoherence.model.Model;
import org.textcoherence.pipeline.Pipeline;
import org.textcoherence.pipeline.Preset;
import org.textcoherence.spi.Parser;
import org.textcoherence.spi.Ranker;
import org.textcoherence.text.Text;

/** Small stages and texts for tests, since core cannot depend on a back end. */
public final class Toys {
  public static final String FLOWING = "Ann met Bob. Bob met Cyd. Cyd met Dan. Dan met Eve.";
  public static final String BROKEN = "Cyd met Dan. Ann met Bob. Dan met Eve. Bob met Cyd.";

  /** A perceptron. */
  public static final Ranker RANKER =
      (pairs, seed) -> {
        FeatureVector weights = FeatureVector.empty();
        for (int epoch = 0; epoch < 5; epoch++) {
          for (Preference pair : pairs) {
            FeatureVector lead = pair.better().minus(pair.worse());
            weights = LinearModel.of(weights).score(lead) > 0 ? weights : weights.plus(lead);
          }
        }
        return LinearModel.of(weights);
      };

  /** A capital makes a noun. The first word is the subject, and later nouns are objects. */
  public static final Parser PARSER =
      text -> {
        List<Sentence> sentences = new ArrayList<>();
        for (Matcher found = Pattern.compile("[^.\\s][^.]*\\.?").matcher(text); found.find(); ) {
          sentences.add(sentence(found.group()).startingAt(found.start()));
        }
        return Document.of(sentences, Set.of(Layer.WORDS, Layer.TAGS, Layer.LEMMAS, Layer.TREES));
      };

  private Toys() {}

  public static Pipeline.Builder pipeline() {
    return Pipeline.builder().parser(PARSER).ranker(RANKER);
  }

  /** Returns a model that likes an object to become the next subject. */
  public static Model model() {
    return Model.of(Preset.PAPER.recipe(), LinearModel.of(FeatureVector.of("grid:2+:OS", 1)));
  }

  public static Coherence.Builder builder() {
    return Coherence.builder().parser(PARSER).model(model());
  }

  public static Coherence of(Model model) {
    return builder().model(model).build();
  }

  /** Returns sentences in which each object is the next subject. */
  public static List<String> chain(String name, int size) {
    return IntStream.range(0, size)
        .mapToObj(i -> name + i + " met " + name + (i + 1) + ".")
        .toList();
  }

  public static List<Example> chains(int count, int size) {
    return IntStream.range(0, count)
        .mapToObj(i -> Example.of("text" + i, Text.ofSentences(chain("N" + i + "x", size))))
        .toList();
  }

  private static Sentence sentence(String text) {
    List<MatchResult> words = Pattern.compile("\\w+").matcher(text).results().toList();
    int root = Math.min(1, words.size() - 1);
    List<Token> tokens = new ArrayList<>();
    for (MatchResult word : words) {
      boolean noun = Character.isUpperCase(word.group().charAt(0));
      int index = tokens.size();
      tokens.add(
          Token.builder(word.group(), word.start(), word.end())
              .partOfSpeech(noun ? PartOfSpeech.PROPN : PartOfSpeech.VERB)
              .dependency(
                  index == root ? Token.ROOT : root,
                  index == root ? "root" : index == 0 ? "nsubj" : "obj")
              .build());
    }
    return Sentence.of(text, 0, tokens);
  }
}
