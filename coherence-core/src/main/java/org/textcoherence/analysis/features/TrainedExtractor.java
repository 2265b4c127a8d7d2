package org.textcoherence.analysis.features;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.function.BiFunction;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;
import org.textcoherence.api.Analysis;
import org.textcoherence.api.Placement;
import org.textcoherence.language.embedding.SentenceEmbedding;
import org.textcoherence.spi.EvidenceExtractor;
import org.textcoherence.support.Interruption;

/** An extractor of located evidence that has nothing to say of a text without words. */
public abstract class TrainedExtractor implements EvidenceExtractor {
  /** Learning keeps what it needs of each sentence in memory, so it stops reading here. */
  private static final int MOST_SENTENCES = 250_000;

  /** A small corpus is gone through more often, until about so many texts have been seen. */
  private static final int FEWEST_LESSONS = 6000;

  private static final int MOST_ROUNDS = 8;

  @Override
  public final Optional<String> whyUndefined(Analysis analysis) {
    boolean any =
        analysis.document().sentences().stream()
            .flatMap(sentence -> sentence.tokens().stream())
            .anyMatch(SentenceEmbedding::isWord);
    return any ? Optional.empty() : Optional.of("the text has no words");
  }

  @Override
  public final boolean readsContext() {
    return true;
  }

  /** Returns what is kept of each sentence that is not blank, for each section that has two. */
  protected static <T> List<List<T>> read(
      Iterable<Analysis> training, BiFunction<Analysis, Integer, T> kept) {
    List<List<T>> texts = new ArrayList<>();
    int sentences = 0;
    for (Analysis analysis : training) {
      List<T> text = new ArrayList<>();
      for (int i = 0; i < analysis.document().size() && sentences < MOST_SENTENCES; i++) {
        if (analysis.document().placement(i).boundary() == Placement.Boundary.SECTION) {
          texts.add(text);
          text = new ArrayList<>();
        }
        if (analysis.document().sentence(i).size() > 0) {
          text.add(kept.apply(analysis, i));
          sentences++;
        }
      }
      texts.add(text);
    }
    texts.removeIf(text -> text.size() < 2);
    return texts;
  }

  /** Visits the index of each text, in a new seeded order for each of at least so many rounds. */
  public static void rounds(int rounds, int texts, Random random, IntConsumer lesson) {
    List<Integer> order = new ArrayList<>(IntStream.range(0, texts).boxed().toList());
    int needed = Math.max(rounds, Math.min(MOST_ROUNDS, FEWEST_LESSONS / (texts + 1)));
    for (int round = 0; round < needed; round++) {
      Collections.shuffle(order, random);
      for (int index : order) {
        Interruption.check();
        lesson.accept(index);
      }
    }
  }

  /**
   * Returns the index of a text that is probably of another document. Half of them stand near in
   * the corpus, and so tend to be of the same genre, which is harder to tell.
   */
  public static int stranger(int index, int texts, Random random) {
    int reach = random.nextBoolean() ? texts : Math.min(texts, 200);
    int distance = Math.min(12, reach / 4) + 1 + random.nextInt(Math.max(1, reach / 2));
    return Math.floorMod(random.nextBoolean() ? index + distance : index - distance, texts);
  }
}
