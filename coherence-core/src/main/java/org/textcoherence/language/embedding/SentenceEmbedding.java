package org.textcoherence.language.embedding;

import com.google.common.collect.Lists;
import com.google.common.collect.Sets;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import org.textcoherence.api.Analysis;
import org.textcoherence.api.Sentence;
import org.textcoherence.api.Token;
import org.textcoherence.language.english.Stemmer;

/**
 * What a sentence, or a group of them, is about: the sum of its word embeddings, weighted by rarity
 * as in Arora, Liang and Ma (2017), and its stems.
 */
public final class SentenceEmbedding {
  /** A crude stem joins "Australia" with "Australian", and "resign" with "resignation". */
  private static final int STEM_LENGTH = 5;

  /** A word that is commoner than this says nothing of a subject. */
  private static final float LEAST_RARITY = 0.12f;

  private static final float COMMON_RARITY = 0.33f;

  private static final Function<Sentence, SentenceEmbedding> OF_SENTENCE = SentenceEmbedding::read;

  private final float[] direction;
  private final float mass;
  private final WeightedStems stems;

  private SentenceEmbedding(float[] sum, WeightedStems stems) {
    this.mass = (float) Math.sqrt(dot(sum, sum));
    for (int d = 0; d < sum.length && mass > 0; d++) {
      sum[d] /= mass;
    }
    this.direction = sum;
    this.stems = stems;
  }

  /** Returns that of a sentence of the text or its context, which is made once for all who ask. */
  public static SentenceEmbedding of(Analysis analysis, Sentence sentence) {
    return analysis.shared(OF_SENTENCE, sentence);
  }

  /** A word counts once, however often it is said. */
  private static SentenceEmbedding read(Sentence sentence) {
    WordEmbeddings embeddings = WordEmbeddings.bundled();
    float[] sum = new float[embeddings.dimensions()];
    WeightedStems.Builder stems = new WeightedStems.Builder(sentence.size());
    Set<String> seen = Sets.newHashSetWithExpectedSize(sentence.size());
    for (Token token : sentence.tokens()) {
      if (isWord(token) && seen.add(token.lowerForm())) {
        float rarity = embeddings.add(token.lowerForm(), sum);
        if (rarity > LEAST_RARITY && carriesMeaning(token)) {
          stems.add(stem(token), rarity);
        }
      }
    }
    return new SentenceEmbedding(sum, stems.build());
  }

  /** Joins at least one embedding into that of their group. */
  public static SentenceEmbedding ofAll(List<SentenceEmbedding> members) {
    return new SentenceEmbedding(sum(members, -1), WeightedStems.ofAll(stems(members)));
  }

  /** Returns, for each of at least two embeddings, that of all the others. */
  public static List<SentenceEmbedding> ofOthers(List<SentenceEmbedding> all) {
    List<WeightedStems> stems = WeightedStems.ofOthers(stems(all));
    List<SentenceEmbedding> others = new ArrayList<>(all.size());
    for (int i = 0; i < all.size(); i++) {
      others.add(new SentenceEmbedding(sum(all, i), stems.get(i)));
    }
    return others;
  }

  private static List<WeightedStems> stems(List<SentenceEmbedding> members) {
    return Lists.transform(members, SentenceEmbedding::stems);
  }

  private static float[] sum(List<SentenceEmbedding> members, int leftOut) {
    float[] sum = new float[members.get(0).direction.length];
    for (int i = 0; i < members.size(); i++) {
      if (i != leftOut) {
        // A sentence of four times the words counts twice.
        float weight = (float) Math.sqrt(members.get(i).mass);
        float[] direction = members.get(i).direction;
        for (int d = 0; d < sum.length; d++) {
          sum[d] += weight * direction[d];
        }
      }
    }
    return sum;
  }

  /** Returns whether a token has letters or digits, whatever a tagger took it for. */
  public static boolean isWord(Token token) {
    String form = token.form();
    return Character.isLetterOrDigit(form.codePointAt(0))
        || Character.isLetterOrDigit(form.codePointBefore(form.length()));
  }

  /** Returns whether a word is no mere grammar. An untagged word may be anything. */
  public static boolean carriesMeaning(Token token) {
    return switch (token.partOfSpeech()) {
      case NOUN, PROPN, VERB, ADJ, ADV, NUM, X -> true;
      default -> false;
    };
  }

  /** Returns whether a token is a mark, or among the few hundred commonest words. */
  public static boolean isCommon(Token token) {
    return !isWord(token) || WordEmbeddings.bundled().rarity(token.lowerForm()) < COMMON_RARITY;
  }

  /** Returns the mean cosine of each embedding with the others. */
  public static double[] centralities(List<SentenceEmbedding> all) {
    // Doubles add floats almost exactly, so the order of the embeddings does not show.
    double[] sum = new double[WordEmbeddings.bundled().dimensions()];
    for (SentenceEmbedding embedding : all) {
      for (int d = 0; d < sum.length; d++) {
        sum[d] += embedding.direction[d];
      }
    }
    float[] total = new float[sum.length];
    for (int d = 0; d < sum.length; d++) {
      total[d] = (float) sum[d];
    }
    long others = Math.max(1, all.stream().filter(embedding -> embedding.mass > 0).count() - 1);
    return all.stream()
        .mapToDouble(
            embedding ->
                (dot(embedding.direction, total) - embedding.cosine(embedding)) / (double) others)
        .toArray();
  }

  /** Returns a number that words of one stem share. */
  public static int stem(Token token) {
    return (int) ((Stemmer.stem(token, STEM_LENGTH) * 0x9E3779B97F4A7C15L) >>> Integer.SIZE);
  }

  /** Returns the length of the words' summed vectors, which grows with what they say. */
  public float mass() {
    return mass;
  }

  public WeightedStems stems() {
    return stems;
  }

  /** Returns the unit vector of the words' meanings. */
  public float[] direction() {
    return direction.clone();
  }

  /** Returns the cosine of the two vectors, or 0 if one has no known word. */
  public float cosine(SentenceEmbedding other) {
    return dot(direction, other.direction);
  }

  /** Four sums keep the processor busy, and always add up in the same order. */
  public static float dot(float[] one, float[] other) {
    float a = 0;
    float b = 0;
    float c = 0;
    float d = 0;
    for (int i = 0; i + 3 < one.length; i += 4) {
      a += one[i] * other[i];
      b += one[i + 1] * other[i + 1];
      c += one[i + 2] * other[i + 2];
      d += one[i + 3] * other[i + 3];
    }
    return a + b + c + d;
  }
}
