package org.textcoherence.bench.parser;

import org.textcoherence.opennlp.internal.linear.Classifier;
import org.textcoherence.opennlp.internal.linear.Features;
import org.textcoherence.opennlp.internal.linear.Shortcuts;
import org.textcoherence.opennlp.internal.trees.Beam;
import org.textcoherence.opennlp.internal.trees.Labeller;
import org.textcoherence.opennlp.internal.trees.MoveFeatures;
import org.textcoherence.opennlp.internal.trees.MoveWeights;
import org.textcoherence.opennlp.internal.trees.State;
import org.textcoherence.opennlp.internal.trees.TaggedWords;
import org.textcoherence.opennlp.internal.words.Tag;
import org.textcoherence.opennlp.internal.words.Tagger;
import org.textcoherence.opennlp.internal.words.Words;

/** Watches the finished models parse, to learn which of their choices are foregone. */
final class ShortcutTraining {
  private static final double TAG_EXCEPTIONS = 0.005;
  private static final double MOVE_EXCEPTIONS = 0.01;
  private static final double RELATION_EXCEPTIONS = 0.01;

  private final Classifier tagger;
  private final MoveWeights weights;
  private final Classifier classifier;
  private final ShortcutExamples tags = new ShortcutExamples();
  private final ShortcutExamples moves = new ShortcutExamples();
  private final ShortcutExamples relations = new ShortcutExamples();
  private final Features features = new Features();

  ShortcutTraining(Classifier tags, MoveWeights moves, Classifier relations) {
    tagger = tags;
    weights = moves;
    classifier = relations;
  }

  void watch(Words words) {
    TaggedWords tagged = new TaggedWords(words, watchTags(words));
    watchRelations(tagged, watchMoves(tagged));
  }

  Shortcuts tags() {
    return tags.train(TAG_EXCEPTIONS);
  }

  Shortcuts moves() {
    return moves.train(MOVE_EXCEPTIONS);
  }

  Shortcuts relations() {
    return relations.train(RELATION_EXCEPTIONS);
  }

  private int[] watchTags(Words words) {
    int[] chosen = TaggerTraining.tag(words, tagger);
    for (int i = 0; i < chosen.length; i++) {
      if (words.word(i).sureTag() == Tag.NONE) {
        Tagger.describeBriefly(words, chosen, i, features);
        tags.add(features, chosen[i]);
      }
    }
    return chosen;
  }

  private int[] watchMoves(TaggedWords words) {
    State last = Beam.search(words, weights, Shortcuts.NONE, features);
    for (State state = last; !state.previous().equals(state); state = state.previous()) {
      MoveFeatures.describeBriefly(state.previous(), words, features);
      moves.add(features, state.move());
    }
    return last.heads(words);
  }

  private void watchRelations(TaggedWords words, int[] heads) {
    String[] chosen = Labeller.label(words, heads, classifier, Shortcuts.NONE, features);
    Labeller labeller = new Labeller(words, heads);
    for (int i = 0; i < heads.length; i++) {
      if (labeller.isDoubtful(i)) {
        labeller.describeBriefly(i, features);
        relations.add(features, Labeller.RELATIONS.indexOf(chosen[i]));
      }
    }
  }
}
