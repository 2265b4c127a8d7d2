package org.textcoherence.bench.models;

import com.google.common.collect.ListMultimap;
import com.google.common.collect.Multimaps;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.textcoherence.bench.data.DataFolder;
import org.textcoherence.bench.data.Prose;
import org.textcoherence.bench.data.RealText;

/** The edited documents and the answers of the two folds that are not held out, by genre. */
public final class SoundTexts {
  /**
   * The extractors learnt from the opening of a training document, which is little of a long one.
   */
  private static final int LONG_DOCUMENT = 12_000;

  private static final int SHORTEST_STRETCH = 8;

  private SoundTexts() {}

  public static ListMultimap<String, RealText> read(DataFolder data) {
    List<RealText> all = new ArrayList<>(RealText.read(data, "documents"));
    all.removeIf(
        each -> each.fold() == RealText.Fold.TRAINING && each.source().length() < LONG_DOCUMENT);
    all.addAll(RealText.read(data, "web-articles"));
    all.addAll(RealText.read(data, "answers"));
    for (String genre : List.of("fiction", "speeches")) {
      Prose.read(data, genre)
          .forEach(each -> all.add(RealText.plain(each.id(), genre, each.text())));
    }
    all.removeIf(each -> each.fold() == RealText.Fold.HELD_OUT);
    return Multimaps.index(all, RealText::genre);
  }

  /** Returns a stretch of at most so many sentences, with each order of magnitude as likely. */
  public static List<Integer> stretch(int size, int longest, Random random) {
    double range = StrictMath.log(Math.max(1, (double) Math.min(size, longest) / SHORTEST_STRETCH));
    int length =
        Math.min(size, (int) (SHORTEST_STRETCH * StrictMath.exp(range * random.nextDouble())));
    int start = random.nextBoolean() ? 0 : random.nextInt(size - length + 1);
    return IntStream.range(start, start + length).boxed().toList();
  }
}
