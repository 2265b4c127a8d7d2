package org.textcoherence.analysis.features.health;

import com.google.common.base.CharMatcher;
import com.google.common.primitives.Doubles;
import java.util.List;
import org.textcoherence.analysis.features.PlainProse;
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

  private static final int SHORT_LINE = 55;

  /** Fewer tokens can be in an odd order by chance. */
  private static final double AMPLE_TOKENS = 12;

  private static final Fault STUFFING = Fault.of("stuffing", "is stuffed with the same few words");
  private static final Fault GARBLING = Fault.of("garbled-sentence", "seems garbled");
  private static final Fault RUN_ON =
      Fault.of("garbled-sentence", "is a run-on with little grammar");

  private SentenceFaults() {}

  static List<HealthFeature> of(Document document, List<double[]> logOdds) {

    List<Sentence> all = document.sentences();
    List<Boolean> prose = all.stream().map(PlainProse::is).toList();
    HealthFeature.Flaw none = new HealthFeature.Flaw(0, null);
    return List.of(
        HealthFeature.ofEach(
            "health:stuffing", all.size(), i -> prose.get(i) ? stuffing(all.get(i)) : none),
        HealthFeature.ofEach(
            "health:garbling", all.size(), i -> garbling(logOdds.get(i), prose.get(i))),
        HealthFeature.ofEach(
            "health:run-on",
            all.size(),
            i -> prose.get(i) ? HealthFeature.Flaw.of(runningOn(all.get(i)), RUN_ON) : none));
  }

  /** Odd neighbours cost per token, and a short sentence counts for less. */
  private static HealthFeature.Flaw garbling(double[] logOdds, boolean prose) {
    double against = 0;
    double total = 0;
    for (double each : logOdds) {
      against += Math.max(0, -each);
      total += each;
    }
    double loss = against / (logOdds.length + 5) - USUAL_ODDNESS;
    return prose && total < 0
        ? new HealthFeature.Flaw(
            loss, GARBLING.withSeverity(loss * Math.min(1, logOdds.length / AMPLE_TOKENS)))
        : new HealthFeature.Flaw(prose ? loss : Math.min(USUAL_ODDNESS, loss), null);
  }

  private static HealthFeature.Flaw stuffing(Sentence sentence) {
    int[] stems =
        WordHashes.of(
            sentence,
            token ->
                SentenceEmbedding.carriesMeaning(token)
                    && Character.isLetter(token.form().codePointAt(0)),
            SentenceEmbedding::stem);
    int[] pairs = WordHashes.pairs(WordHashes.words(sentence));
    double repeats = WordHashes.repeats(stems) / (stems.length + 3.0);
    double repeatedPairs = WordHashes.repeats(pairs) / (pairs.length + 4.0);
    double loss =
        Math.max(0, repeats - USUAL_REPEATS)
            + 2 * Math.max(0, repeatedPairs - USUAL_REPEATED_PAIRS);
    if (loss == 0 || hasShortLines(sentence)) {
      return new HealthFeature.Flaw(loss, null);
    }
    // Parallel clauses repeat their grammar too, whereas keywords stand side by side.
    int grammar =
        (int)
            sentence.tokens().stream()
                .filter(
                    token -> SentenceEmbedding.isWord(token) && SentenceEmbedding.isCommon(token))
                .count();
    return new HealthFeature.Flaw(
        loss, STUFFING.withSeverity(2 * repeats * stems.length / (stems.length + grammar + 1.0)));
  }

  /** Verse, sums and unfenced code repeat themselves from line to line. */
  private static boolean hasShortLines(Sentence sentence) {
    int breaks = CharMatcher.is('\n').countIn(sentence.plainText());
    return breaks > 0 && sentence.plainText().length() < SHORT_LINE * (breaks + 1);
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
