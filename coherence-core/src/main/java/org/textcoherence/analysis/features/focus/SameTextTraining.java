package org.textcoherence.analysis.features.focus;

import com.google.common.collect.Lists;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.textcoherence.analysis.features.TrainedExtractor;
import org.textcoherence.analysis.features.classifiers.LogOdds;
import org.textcoherence.analysis.features.classifiers.Network;
import org.textcoherence.analysis.features.classifiers.SparseInput;

/** Teaches a network whether two groups of sentences are of one text, by mixing texts. */
final class SameTextTraining {
  private static final int ROUNDS = 3;
  private static final double RATE = 0.15;
  private static final int LONGEST_LESSON = 14;
  private static final int LONGEST_FOREIGN_RUN = 5;

  /**
   * Without jumbles, a network would forgive a stray sentence wherever the others are stray too.
   */
  private static final int LESSONS_PER_JUMBLE = 12;

  private final List<List<SentenceTraits>> texts;
  private final Random random;
  private final Network.Learner learner;

  private SameTextTraining(Network start, List<List<SentenceTraits>> texts, Random random) {
    this.texts = texts;
    this.random = random;
    this.learner = new Network.Learner(start, random);
  }

  static Network learn(Network start, List<List<SentenceTraits>> texts, Random random) {
    SameTextTraining learning = new SameTextTraining(start, texts, random);
    TrainedExtractor.rounds(ROUNDS, texts.size(), random, learning::learn);
    return learning.learner.network();
  }

  private void learn(int index) {
    boolean jumble = random.nextInt(LESSONS_PER_JUMBLE) == 0;
    List<SentenceTraits> mixed = new ArrayList<>(run(index, jumble ? 1 : LONGEST_LESSON));
    List<Integer> sources = new ArrayList<>(Collections.nCopies(mixed.size(), index));
    // A short text is spoilt less often, so that shortness is no sign of a fault.
    boolean spoilt = random.nextInt(LONGEST_LESSON) < mixed.size() + 1;
    int longest =
        !jumble && random.nextInt(3) == 0 ? 2 + random.nextInt(LONGEST_FOREIGN_RUN - 1) : 1;
    int strangers =
        jumble ? 3 + random.nextInt(LONGEST_LESSON - 6) : spoilt ? 1 + random.nextInt(4) / 3 : 0;
    for (int left = strangers; left > 0; left--) {
      int stranger = TrainedExtractor.stranger(index, texts.size(), random);
      List<SentenceTraits> foreign = run(stranger, longest);
      mixed.addAll(foreign);
      sources.addAll(Collections.nCopies(foreign.size(), stranger));
    }
    SimilarityMatrix similarity = new SimilarityMatrix(mixed);
    for (int sentence = 0; sentence < mixed.size(); sentence++) {
      teach(
          similarity.input(similarity.apart(sentence)),
          Collections.frequency(sources, sources.get(sentence)) > 1);
    }
    List<Integer> order = IntStream.range(0, mixed.size()).boxed().toList();
    for (int step = 2; step + 2 <= mixed.size(); step++) {
      SimilarityMatrix.Groups sides = SimilarityMatrix.Groups.around(step, order);
      boolean goesOn = sources.get(step - 1).equals(sources.get(step));
      // Beside a true seam, one side is mixed, and either answer would be fair.
      if (!goesOn || mainSource(sides.few(), sources) == mainSource(sides.many(), sources)) {
        teach(similarity.input(sides), goesOn);
      }
    }
    for (SimilarityMatrix.Groups join : similarity.joins()) {
      teach(
          similarity.input(join),
          mainSource(join.few(), sources) == mainSource(join.many(), sources));
    }
  }

  private List<SentenceTraits> run(int index, int longest) {
    List<SentenceTraits> text = texts.get(index);
    int size = Math.min(longest, text.size());
    int start = random.nextInt(text.size() - size + 1);
    return text.subList(start, start + size);
  }

  private void teach(SparseInput input, boolean belongs) {
    learner.push(input, LogOdds.error(learner.network().apply(input), belongs), RATE);
  }

  private static int mainSource(List<Integer> group, List<Integer> sources) {
    List<Integer> own = Lists.transform(group, sources::get);
    return Collections.max(
        own, Comparator.comparingInt(source -> Collections.frequency(own, source)));
  }
}
