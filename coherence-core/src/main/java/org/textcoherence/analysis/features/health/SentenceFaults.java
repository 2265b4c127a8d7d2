package org.textcoherence.analysis.features.health;

import com.google.common.primitives.Doubles;
import java.util.List;
import org.textcoherence.api.Document;
import org.textcoherence.api.Fault;
import org.textcoherence.api.Sentence;
import org.textcoherence.api.Token;
import org.textcoherence.language.embedding.SentenceEmbedding;

/** The faults that a sentence has by itself. */
final class SentenceFaults {
  private static final double USUAL_REPEATS = 0.13;
  private static final double USUAL_REPEATED_PAIRS = 0.08;

  private static final double USUAL_ODDNESS = 0.17;

  private static final int USUAL_WORDS = 30;
  private static final int MOST_EXTRA_WORDS = 40;
  private static final double USUAL_GRAMMAR = 0.35;

  private static final Fault STUFFING = Fault.of("stuffing", "is stuffed with the same few words");
  private static final Fault GARBLING = Fault.of("garbled-sentence", "seems garbled");
  private static final Fault RUN_ON =
      Fault.of("garbled-sentence", "runs on and on, with little grammar");

  private SentenceFaults() {}

  static List<HealthFeature> of(Document document, List<double[]> logOdds) {

    return List.of(
        HealthFeature.ofEach(
            "health:stuffing",
            document.sentences(),
            each -> HealthFeature.Flaw.of(stuffing(each), STUFFING)),
        HealthFeature.ofEach("health:garbling", logOdds, SentenceFaults::garbling),
        HealthFeature.ofEach(
            "health:run-on",
            document.sentences(),
            each -> HealthFeature.Flaw.of(runningOn(each), RUN_ON)));
  }

  /** Odd neighbours cost per token, and a short sentence counts for less. */
  private static HealthFeature.Flaw garbling(double[] logOdds) {
    double against = 0;
    double total = 0;
    for (double each : logOdds) {
      against += Math.max(0, -each);
      total += each;
    }
    double loss = against / (logOdds.length + 5) - USUAL_ODDNESS;
    return total < 0 ? HealthFeature.Flaw.of(loss, GARBLING) : new HealthFeature.Flaw(loss, null);
  }

  private static double stuffing(Sentence sentence) {
    int[] stems =
        WordHashes.of(
            sentence,
            token ->
                SentenceEmbedding.carriesMeaning(token)
                    && Character.isLetter(token.form().codePointAt(0)),
            SentenceEmbedding::stem);
    int[] pairs = WordHashes.pairs(WordHashes.words(sentence));
    double repeats = (stems.length - WordHashes.sortedSet(stems).length) / (stems.length + 3.0);
    double repeatedPairs =
        (pairs.length - WordHashes.sortedSet(pairs).length) / (pairs.length + 4.0);
    return Math.max(0, repeats - USUAL_REPEATS)
        + 2 * Math.max(0, repeatedPairs - USUAL_REPEATED_PAIRS);
  }

  /** Length costs up to 1, and so does a heap of words with no grammar between them. */
  private static double runningOn(Sentence sentence) {
    int words = 0;
    int grammar = 0;
    for (Token token : sentence.tokens()) {
      words += SentenceEmbedding.isWord(token) ? 1 : 0;
      grammar += SentenceEmbedding.carriesMeaning(token) ? 0 : 1;
    }
    double length =
        Doubles.constrainToRange((double) (words - USUAL_WORDS) / MOST_EXTRA_WORDS, 0, 1);
    return length
        + Doubles.constrainToRange((USUAL_GRAMMAR * sentence.size() - grammar - 1) / 10, 0, 1);
  }
}
