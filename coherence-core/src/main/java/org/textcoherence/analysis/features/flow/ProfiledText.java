package org.textcoherence.analysis.features.flow;

import com.google.common.collect.Lists;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.textcoherence.analysis.features.PairCache;
import org.textcoherence.analysis.features.classifiers.SparseInput;
import org.textcoherence.analysis.features.flow.SentenceProfile.Noun;
import org.textcoherence.language.embedding.SentenceEmbedding;
import org.textcoherence.language.embedding.WeightedStems;

/** The profiles of a text's sentences, with all that relates them in any order. Not thread-safe. */
final class ProfiledText {
  /** How a stem or a noun is used in the whole text. */
  static final class Use {
    final int index;
    int sentences;
    int fullest;
    private int latest = -1;

    Use(int index) {
      this.index = index;
    }
  }

  final List<SentenceProfile> profiles;
  final Use[][] stems;
  final Use[][] nouns;
  final double meanLength;

  /** The mean cosine of each sentence with the others. */
  final double[] centrality;

  final PairCache cosines;
  final PairCache shares;

  // Every reading of the text works in these.
  final LastMentions met;
  final SparseInput input = new SparseInput();

  ProfiledText(List<SentenceProfile> profiles) {
    this.profiles = profiles;
    int size = profiles.size();
    stems = new Use[size][];
    nouns = new Use[size][];
    Map<Long, Use> byKey = new HashMap<>();
    for (int s = 0; s < size; s++) {
      int sentence = s;
      WeightedStems own = profiles.get(s).embedding.stems();
      List<Noun> named = profiles.get(s).nouns;
      stems[s] = new Use[own.size()];
      nouns[s] = new Use[named.size()];
      Arrays.setAll(stems[s], i -> use(byKey, 2L * own.stem(i), sentence, 0));
      Arrays.setAll(
          nouns[s], i -> use(byKey, 2L * named.get(i).key() + 1, sentence, named.get(i).detail()));
    }
    met = new LastMentions(byKey.size());
    meanLength =
        profiles.stream()
            .mapToInt(each -> each.length)
            .filter(length -> length > 0)
            .average()
            .orElse(1);
    centrality = SentenceEmbedding.centralities(Lists.transform(profiles, each -> each.embedding));
    cosines =
        new PairCache(
            size,
            (one, other) -> profiles.get(one).embedding.cosine(profiles.get(other).embedding));
    shares = new PairCache(size, (one, other) -> shared(one, other).share());
  }

  /** Returns a run of a text's sentences that is short enough to learn from. */
  static ProfiledText drawnFrom(List<SentenceProfile> whole, int longest, Random random) {
    int size = Math.min(whole.size(), longest);
    int start = random.nextInt(whole.size() - size + 1);
    return new ProfiledText(whole.subList(start, start + size));
  }

  WeightedStems.Shared shared(int one, int other) {
    return profiles.get(one).embedding.stems().shared(profiles.get(other).embedding.stems());
  }

  private static Use use(Map<Long, Use> byKey, long key, int sentence, int detail) {
    Long boxed = key;
    Use use = byKey.get(boxed);
    if (use == null) {
      use = new Use(byKey.size());
      byKey.put(boxed, use);
    }
    use.sentences += use.latest == sentence ? 0 : 1;
    use.latest = sentence;
    use.fullest = Math.max(use.fullest, detail);
    return use;
  }
}
