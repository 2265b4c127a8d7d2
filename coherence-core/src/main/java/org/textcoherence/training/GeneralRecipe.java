package org.textcoherence.training;

import com.google.common.collect.ImmutableList;
import com.google.common.primitives.Ints;
import java.util.List;
import java.util.stream.IntStream;
import org.textcoherence.api.ConfigurationException;
import org.textcoherence.api.InvalidInputException;
import org.textcoherence.api.Scorer;
import org.textcoherence.corpus.Corpus;
import org.textcoherence.corpus.Corruption;
import org.textcoherence.corpus.Damage;
import org.textcoherence.corpus.Example;
import org.textcoherence.corpus.Lapse;
import org.textcoherence.pipeline.Pipeline;
import org.textcoherence.pipeline.Preset;
import org.textcoherence.pipeline.Recipe;
import org.textcoherence.score.Score;
import org.textcoherence.text.Text;
import org.textcoherence.training.pairs.Options;
import org.textcoherence.training.pairs.PassageSampler;

/** How the preset {@code general} turns unlabelled prose into what it learns from. */
final class GeneralRecipe {
  static final ImmutableList<Damage> DAMAGES =
      ImmutableList.<Damage>builder().add(Corruption.values()).add(Lapse.values()).build();

  private static final int FEWEST_DOCUMENTS = 30;
  private static final int FEWEST_SENTENCES = 300;

  /** The ranker has few weights to learn, so it needs few pairs. */
  private static final int PAIRS = 12_000;

  private GeneralRecipe() {}

  static boolean isIn(Recipe recipe) {
    return recipe.features().containsAll(Preset.GENERAL.recipe().features());
  }

  /** Returns the damages that can be done: without a parser, no sentence can be written anew. */
  static List<Damage> damages(Pipeline pipeline) {
    try {
      pipeline.parse(Text.ofSentences(List.of("It parses.")));
      return DAMAGES;
    } catch (ConfigurationException noParser) {
      return DAMAGES.stream()
          .filter(each -> each instanceof Corruption || each == Lapse.DRIFT)
          .toList();
    }
  }

  /** Returns a corpus of passages that is paired as the caller asked. */
  static Corpus passages(Corpus prose, Pipeline pipeline, Options options) {
    List<Example> passages = PassageSampler.sample(prose, pipeline, options);
    long documents = passages.stream().map(Example::id).distinct().count();
    int sentences = passages.stream().mapToInt(each -> pipeline.parse(each.text()).size()).sum();
    if (documents < FEWEST_DOCUMENTS || sentences < FEWEST_SENTENCES) {
      throw new InvalidInputException(
          "The preset 'general' needs at least "
              + FEWEST_DOCUMENTS
              + " texts with "
              + FEWEST_SENTENCES
              + " sentences in all, and does well from a hundred articles up. This corpus gives "
              + documents
              + " texts with "
              + sentences
              + " sentences. Add prose, or use the bundled model");
    }
    int copies = Ints.constrainToRange(PAIRS / passages.size(), 1, DAMAGES.size());
    Corpus corpus =
        Corpus.of(passages)
            .named(prose.name())
            .withPairsPerText(prose.pairsPerText().orElse(copies));
    return prose.damages().isEmpty() ? corpus : corpus.withDamages(prose.damages());
  }

  /** Scores the held-out passages whole, whereas pairs cut a long one into pieces. */
  static List<Score> reference(Corpus passages, HeldOut held, Pipeline fitted, Scorer scorer) {
    List<Example> all = passages.examples().toList();
    return IntStream.range(0, all.size())
        .filter(held::holds)
        .mapToObj(index -> fitted.analyze(all.get(index).text()))
        .filter(text -> fitted.whyUndefined(text).isEmpty())
        .map(text -> Score.of(scorer.score(fitted.features(text)), text.document().size()))
        .toList();
  }
}
