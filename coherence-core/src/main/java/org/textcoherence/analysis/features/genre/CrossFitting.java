package org.textcoherence.analysis.features.genre;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.textcoherence.analysis.features.genre.RidgeRegression.Case;
import org.textcoherence.api.Analysis;
import org.textcoherence.api.Document;
import org.textcoherence.api.Sentence;
import org.textcoherence.support.storage.BinaryReader;
import org.textcoherence.support.storage.BinaryWriter;

/**
 * Regressions that each leave out a part of the training texts. A training text is judged by the
 * one that has not seen it; otherwise the ranker would trust these features far too much. Any other
 * text is judged by the last, which leaves out nothing.
 */
final class CrossFitting {
  static final CrossFitting UNFITTED = new CrossFitting(new float[1][1], Map.of());

  private static final int COUNT = 5;
  private static final int MOST_SENTENCES = 100_000;
  private static final int MOST_WEIGHTS = 1 << 17;
  private static final int WEIGHTS_PER_SENTENCE = 256;

  private final float[][] weights;
  private final Map<Integer, Integer> foldOfSentence;

  private CrossFitting(float[][] weights, Map<Integer, Integer> foldOfSentence) {
    this.weights = weights;
    this.foldOfSentence = foldOfSentence;
  }

  static CrossFitting fit(Iterable<Analysis> training, Function<Document, List<Case>> casesOf) {
    List<List<Case>> texts = new ArrayList<>();
    Map<Integer, Integer> foldOfSentence = new HashMap<>();
    int sentences = 0;
    for (Analysis analysis : training) {
      if (sentences < MOST_SENTENCES) {
        for (Sentence sentence : analysis.document().sentences()) {
          foldOfSentence.put(sentence.text().hashCode(), texts.size() % COUNT);
        }
        sentences += analysis.document().size();
        texts.add(casesOf.apply(analysis.document()));
      }
    }
    int size = Math.min(MOST_WEIGHTS, WEIGHTS_PER_SENTENCE * Integer.highestOneBit(sentences + 1));
    float[][] weights = new float[COUNT + 1][];
    Arrays.setAll(weights, fold -> RidgeRegression.fit(without(fold, texts), size));
    return new CrossFitting(weights, foldOfSentence);
  }

  private static List<Case> without(int fold, List<List<Case>> texts) {
    return IntStream.range(0, texts.size())
        .filter(text -> text % COUNT != fold)
        .mapToObj(texts::get)
        .flatMap(List::stream)
        .toList();
  }

  /** A text is a training text if most of its sentences are of one fold. */
  float[] weightsFor(Document document) {
    int[] votes = new int[weights.length];
    for (Sentence sentence : document.sentences()) {
      Integer fold = foldOfSentence.get(sentence.text().hashCode());
      if (fold != null && 2 * ++votes[fold] > document.size()) {
        return weights[fold];
      }
    }
    return weights[weights.length - 1];
  }

  byte[] payload() {
    BinaryWriter out = new BinaryWriter().writeInt(weights.length).writeInt(weights[0].length);
    for (float[] fold : weights) {
      for (float weight : fold) {
        out.writeInt(Float.floatToIntBits(weight));
      }
    }
    out.writeInt(foldOfSentence.size());
    new TreeMap<>(foldOfSentence).forEach((hash, fold) -> out.writeInt(hash).writeInt(fold));
    return out.toByteArray();
  }

  static CrossFitting restore(byte[] payload) {
    BinaryReader in = new BinaryReader(payload, "The model's record of its genre");
    int count = in.readCount(Float.BYTES);
    int size = in.readCount(count * Float.BYTES);
    if (count == 0 || Integer.bitCount(size) != 1) {
      throw in.malformed("it has " + count + " tables of " + size + " weights");
    }
    float[][] weights = new float[count][size];
    for (float[] fold : weights) {
      for (int i = 0; i < size; i++) {
        fold[i] = Float.intBitsToFloat(in.readInt());
        if (!Float.isFinite(fold[i])) {
          throw in.malformed("a weight is " + fold[i]);
        }
      }
    }
    Map<Integer, Integer> foldOfSentence = new HashMap<>();
    for (int left = in.readCount(2 * Integer.BYTES); left > 0; left--) {
      foldOfSentence.put(in.readInt(), Math.floorMod(in.readInt(), count));
    }
    in.expectEnd();
    return new CrossFitting(weights, foldOfSentence);
  }
}
