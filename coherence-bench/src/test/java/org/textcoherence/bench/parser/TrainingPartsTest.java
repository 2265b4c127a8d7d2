package org.textcoherence.bench.parser;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.entry;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.textcoherence.api.PartOfSpeech;
import org.textcoherence.api.Sentence;
import org.textcoherence.api.Token;
import org.textcoherence.opennlp.internal.linear.Classifier;
import org.textcoherence.opennlp.internal.linear.Features;
import org.textcoherence.opennlp.internal.linear.Shortcuts;
import org.textcoherence.opennlp.internal.trees.Beam;
import org.textcoherence.opennlp.internal.trees.TaggedWords;
import org.textcoherence.opennlp.internal.words.Lexicon;
import org.textcoherence.opennlp.internal.words.Words;

class TrainingPartsTest {
  /** The arc from "hearing" to "fraud" crosses the one to the root. */
  private static final Sentence SENTENCE =
      sentence(
          "Court/NOUN/1/compound hearing/NOUN/3/nsubj:pass was/AUX/3/aux:pass set/VERB/-1/root"
              + " on/ADP/5/case fraud/NOUN/1/nmod by/ADP/7/case court/NOUN/3/obl:agent");

  @Test
  void gridCellsHoldEachNounsHighestDeepRole() {
    assertThat(GridCells.of(SENTENCE))
        .containsExactlyInAnyOrder(entry("court", 'S'), entry("hearing", 'O'), entry("fraud", 'X'));
  }

  @Test
  void theRightMovesBuildTheTreeWithItsCrossingArcLifted() {
    GoldTree tree = GoldTree.of(SENTENCE);
    TaggedWords words =
        new TaggedWords(Words.of(tree.forms(), new Lexicon(List.of())), tree.tags());
    Lesson lesson = new Lesson(words, tree);
    int[] heads =
        Beam.search(
                words,
                (state, features, scores) -> {
                  for (int move = 0; move < scores.length; move++) {
                    scores[move] = move == lesson.rightMove(state) ? 0 : -1000;
                  }
                },
                Shortcuts.NONE,
                new Features())
            .heads(words);
    assertThat(heads).containsExactly(1, 3, 3, -1, 5, 3, 7, 3);
  }

  @Test
  void aCompiledClassifierKnowsEveryClass() {
    PerceptronExamples examples = new PerceptronExamples();
    for (int i = 0; i < 20 * Classifier.CLASSES; i++) {
      examples.add(features(i % Classifier.CLASSES), i % Classifier.CLASSES);
    }
    Classifier classifier = examples.train(1, 1000);
    for (int c = 0; c < Classifier.CLASSES; c++) {
      assertThat(classifier.best(features(c), -1L)).isEqualTo(c);
      assertThat(classifier.best(features(c), ~(1L << c))).isNotEqualTo(c);
    }
  }

  @Test
  void aShortcutNeedsACommonContextWithHardlyAnyExceptions() {
    ShortcutExamples examples = new ShortcutExamples();
    for (int i = 0; i < 100; i++) {
      examples.add(features(1), 0);
      examples.add(features(2), i < 5 ? 1 : 2);
    }
    examples.add(features(3), 3);

    Shortcuts shortcuts = examples.train(0.01);

    assertThat(IntStream.rangeClosed(1, 4).map(value -> shortcuts.find(features(value))))
        .containsExactly(0, Shortcuts.UNKNOWN, Shortcuts.UNKNOWN, Shortcuts.UNKNOWN);
  }

  @Test
  void wordsWithTheSameNeighboursShareACluster() {
    Random random = new Random(1);
    int[] text = IntStream.range(0, 3000).map(i -> i % 3 + 3 * random.nextInt(3)).toArray();
    assertThat(new Clustering(text, 9).cluster(3)).containsExactly(0, 1, 2, 0, 1, 2, 0, 1, 2);
  }

  private static Features features(int value) {
    Features features = new Features();
    features.add(value);
    features.add(value, value);
    return features;
  }

  private static Sentence sentence(String words) {
    List<Token> tokens = new ArrayList<>();
    for (String word : words.split(" ")) {
      String[] parts = word.split("/");
      tokens.add(
          Token.builder(parts[0], 0, 0)
              .partOfSpeech(PartOfSpeech.valueOf(parts[1]))
              .dependency(Integer.parseInt(parts[2]), parts[3])
              .build());
    }
    return Sentence.of("", 0, tokens);
  }
}
