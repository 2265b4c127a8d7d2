package org.textcoherence.judging;

import static java.util.stream.Collectors.toCollection;

import com.google.common.collect.Sets;
import java.util.LinkedHashSet;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;
import org.textcoherence.language.embedding.SentenceEmbedding;
import org.textcoherence.language.embedding.WordEmbeddings;
import org.textcoherence.text.Block;
import org.textcoherence.text.Text;

/** How much a text says about its context, from 0 to 1. It needs no parse, and reads code too. */
final class Relevance {
  private static final Pattern WORD = Pattern.compile("\\p{L}{2,24}+|\\d{1,9}+");

  /** Words of this summed rarity make a full answer. A pleasantry has less than a quarter of it. */
  private static final double AMPLE = 6;

  /** What a text that says much, but none of it about the context, still gets. */
  private static final double FLOOR = 0.05;

  private Relevance() {}

  static double of(Text text) {
    String context = text.context().flatMap(Text::source).orElse("");
    Set<String> asked = words(context);
    Set<String> said = new LinkedHashSet<>();
    for (Block block : text.blocks()) {
      if (block.kind() != Block.Kind.REASONING && block.kind() != Block.Kind.TOOL_CALL) {
        said.addAll(words(block.text()));
      }
    }
    if (text.source().isEmpty()) {
      return 1;
    }
    // Saying the request back adds nothing.
    double news =
        Sets.difference(said, asked).stream().mapToDouble(WordEmbeddings.bundled()::rarity).sum();
    double substance = Math.min(1, news / AMPLE);
    return asked.isEmpty() ? substance : substance * Math.max(FLOOR, cosine(asked, said));
  }

  private static Set<String> words(String text) {
    return WORD.matcher(text)
        .results()
        .map(each -> each.group().toLowerCase(Locale.ROOT))
        .collect(toCollection(LinkedHashSet::new));
  }

  private static double cosine(Set<String> one, Set<String> other) {
    float[] a = sum(one);
    float[] b = sum(other);
    return SentenceEmbedding.dot(a, b)
        / Math.sqrt(SentenceEmbedding.dot(a, a) * SentenceEmbedding.dot(b, b) + 1e-12);
  }

  private static float[] sum(Set<String> words) {
    float[] sum = new float[WordEmbeddings.bundled().dimensions()];
    words.forEach(word -> WordEmbeddings.bundled().add(word, sum));
    return sum;
  }
}
