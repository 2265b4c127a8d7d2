package org.textcoherence.bench.parser;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntPredicate;
import org.textcoherence.opennlp.internal.linear.Classifier;
import org.textcoherence.opennlp.internal.linear.Features;
import org.textcoherence.opennlp.internal.linear.Shortcuts;
import org.textcoherence.opennlp.internal.words.Lexicon;
import org.textcoherence.opennlp.internal.words.Tag;
import org.textcoherence.opennlp.internal.words.TagConstraints;
import org.textcoherence.opennlp.internal.words.Tagger;
import org.textcoherence.opennlp.internal.words.Words;

/** Trains the tagger. */
final class TaggerTraining {
  private static final int FEATURES = 32_000;
  private static final int FOLDS = 4;

  /** Neighbouring sentences share a fold, so that a document's words are new to its tagger. */
  private static final int RUN = 200;

  private TaggerTraining() {}

  static Classifier train(List<GoldTree> trees, Lexicon lexicon, int models) {
    return train(trees, index -> true, lexicon, models);
  }

  /** Tags each tree with a tagger that has not seen it, so that the parser meets real mistakes. */
  static List<int[]> jackknife(List<GoldTree> trees, Lexicon lexicon) {
    List<Classifier> taggers = new ArrayList<>();
    for (int fold = 0; fold < FOLDS; fold++) {
      int leftOut = fold;
      taggers.add(train(trees, index -> index / RUN % FOLDS != leftOut, lexicon, 1));
    }
    List<int[]> tags = new ArrayList<>();
    for (int i = 0; i < trees.size(); i++) {
      tags.add(tag(Words.of(trees.get(i).forms(), lexicon), taggers.get(i / RUN % FOLDS)));
    }
    return tags;
  }

  static int[] tag(Words words, Classifier tagger) {
    return Tagger.tag(
        words, tagger, Shortcuts.NONE, TagConstraints.NONE.allowedTags(words), new Features());
  }

  private static Classifier train(
      List<GoldTree> trees, IntPredicate use, Lexicon lexicon, int models) {
    PerceptronExamples examples = new PerceptronExamples();
    Features features = new Features();
    for (int t = 0; t < trees.size(); t++) {
      GoldTree tree = trees.get(t);
      Words words = Words.of(tree.forms(), lexicon);
      for (int i = 0; use.test(t) && i < words.size(); i++) {
        if (words.word(i).sureTag() == Tag.NONE) {
          Tagger.describe(words, tree.tags(), i, features);
          examples.add(features, tree.tags()[i]);
        }
      }
    }
    return examples.train(models, FEATURES);
  }
}
