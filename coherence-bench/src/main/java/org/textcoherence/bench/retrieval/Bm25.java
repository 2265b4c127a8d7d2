package org.textcoherence.bench.retrieval;

import static com.google.common.collect.ImmutableMultiset.toImmutableMultiset;

import com.google.common.collect.ArrayListMultimap;
import com.google.common.collect.ListMultimap;
import com.google.common.collect.Multiset;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.regex.Pattern;

/** Okapi BM25 with Lucene's idf, on lower-cased words cut to six letters. */
public final class Bm25 implements Retriever {
  private static final double K1 = 1.2;
  private static final double B = 0.75;
  private static final Pattern WORD = Pattern.compile("([\\p{L}\\p{N}]{1,6})[\\p{L}\\p{N}]*");

  @Override
  public Function<String, double[]> index(List<String> chunks) {
    List<Multiset<String>> bags = chunks.stream().map(Bm25::terms).toList();
    double meanLength = bags.stream().mapToInt(Multiset::size).average().orElse(1);
    ListMultimap<String, Integer> postings = ArrayListMultimap.create();
    for (int i = 0; i < bags.size(); i++) {
      for (String term : bags.get(i).elementSet()) {
        postings.put(term, i);
      }
    }
    return query -> {
      double[] scores = new double[bags.size()];
      for (String term : terms(query)) {
        int holders = postings.get(term).size();
        double idf = StrictMath.log(1 + (bags.size() - holders + 0.5) / (holders + 0.5));
        for (int i : postings.get(term)) {
          int count = bags.get(i).count(term);
          double norm = 1 - B + B * bags.get(i).size() / meanLength;
          scores[i] += idf * count * (K1 + 1) / (count + K1 * norm);
        }
      }
      return scores;
    };
  }

  private static Multiset<String> terms(String text) {
    return WORD.matcher(text.toLowerCase(Locale.ROOT))
        .results()
        .map(word -> word.group(1))
        .collect(toImmutableMultiset());
  }
}
