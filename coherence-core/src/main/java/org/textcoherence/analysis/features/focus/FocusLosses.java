package org.textcoherence.analysis.features.focus;

import com.google.common.primitives.Booleans;
import com.google.common.primitives.Doubles;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.textcoherence.analysis.features.RmsLoss;
import org.textcoherence.analysis.features.SentenceOrder;
import org.textcoherence.analysis.features.classifiers.LogOdds;
import org.textcoherence.api.Evidence;
import org.textcoherence.api.Fault;
import org.textcoherence.api.Location;
import org.textcoherence.language.embedding.SentenceEmbedding;
import org.textcoherence.language.english.Pronoun;

/**
 * Turns how sentences stand to each other into losses. SimilarityMatrix helps up to a point, since
 * a loose sentence loses; after that it hurts, since one that dwells on what is known loses too.
 */
final class FocusLosses {
  /** Doubt is the negative logarithm of the probability that sentences are of one text. */
  private static final double USUAL_DOUBT_OF_SENTENCE = 0.15;

  private static final double USUAL_DOUBT_OF_SEAM = 0.05;

  private static final double USUAL_DOUBT_OF_STEP = 0.4;

  /** Sound prose has mild seams too, so a plain one counts twice. */
  private static final double PLAIN_SEAM = 1.3;

  /** A sentence that is near to no other is so much likelier to be foreign. */
  private static final double ODDS_IF_ALONE = 1.1;

  private static final double ALONE = 0.2;

  /** Past so many sentences, a finding needs ever better odds: there are more places to err. */
  private static final double SHORT_TEXT = 7;

  /** More sentences meet more losses by chance, which a credit between these lengths offsets. */
  private static final double USUAL_LENGTH = 6;

  private static final double AMPLE_LENGTH = 24;

  private static final double NEAR_ENOUGH = 0.45;

  private static final double CENTRAL_ENOUGH = 0.125;

  private static final double NEWS_ENOUGH = 5;
  private static final double UNRELATED = 0.08;
  private static final double MOST_DWELLING = 0.8;

  /** A paraphrase brings less news than this, has such a cosine, and has some words to judge by. */
  private static final double NO_NEWS = 0.7;

  private static final double LITTLE_NEWS = 1.4;
  private static final double NEW_SHARE = 0.4;
  private static final double PARAPHRASED = 0.6;
  private static final int FEWEST_STEMS = 3;
  private static final int PARAPHRASE_REACH = 5;

  private static final Fault STRAY =
      Fault.of("unrelated-sentence", "seems unrelated to the sentences around it");
  private static final Fault SHIFT = Fault.of("subject-change", "the subject changes");

  private final SentenceOrder steps;
  private final List<SentenceTraits> traits;
  private final double caution;
  private final double[] doubts;
  private final double[] doubtsOfSeams;
  private final double[] worth;
  private final RmsLoss strays = new RmsLoss();
  private final RmsLoss shifts = new RmsLoss();
  private final double[] across;
  private final RmsLoss loose = new RmsLoss();
  private final RmsLoss remote = new RmsLoss();
  private final RmsLoss dwelling = new RmsLoss();

  private final RmsLoss persons = new RmsLoss();

  FocusLosses(SentenceOrder steps, List<SentenceTraits> traits) {
    this.steps = steps;
    this.traits = traits;
    caution = StrictMath.log(Math.max(1, steps.size() / SHORT_TEXT));
    across = new double[steps.size()];
    doubts = new double[steps.size()];
    doubtsOfSeams = new double[steps.size()];
    worth = new double[steps.size()];
  }

  void addSentence(int step, Window.Standing standing) {
    Location at = Location.ofSentence(steps.place(step));
    doubts[step] = LogOdds.surprise(standing.belonging());
    strays.add(at, StrictMath.log(doubts[step] / USUAL_DOUBT_OF_SENTENCE), stray(step, standing));
    loose.add(at, NEAR_ENOUGH - standing.bestCosine(), null);
    remote.add(at, CENTRAL_ENOUGH - Math.max(0, standing.meanCosine()), null);
    double dwelt = Math.max(0, NEWS_ENOUGH - standing.news()) * (standing.bestCosine() - UNRELATED);
    Fault paraphrase = paraphrase(step, LITTLE_NEWS);
    boolean saidAgain = paraphrase != null && paraphrase(step, NO_NEWS) != null;
    dwelling.add(at, saidAgain ? 2 * MOST_DWELLING : Math.min(MOST_DWELLING, dwelt), paraphrase);
    worth[step] =
        LogOdds.probability(standing.belonging()) * Math.min(1, standing.news() / NEWS_ENOUGH);
    Set<Pronoun> used = traits.get(steps.sentence(step)).pronouns;
    int speaker = used.contains(Pronoun.I) || used.contains(Pronoun.WE) ? 1 : 0;
    int others =
        Booleans.countTrue(
            used.contains(Pronoun.HE), used.contains(Pronoun.SHE), used.contains(Pronoun.THEY));
    persons.add(at, (double) Math.max(0, speaker + others - 1) + standing.loners(), null);
  }

  /** Of just two sentences, neither is the odd one out, and a short one fits anywhere. */
  private @Nullable Fault stray(int step, Window.Standing standing) {
    int stems = traits.get(steps.sentence(step)).embedding.stems().size();

    boolean alone = stems >= 2 * FEWEST_STEMS && standing.bestCosine() < ALONE;
    return steps.size() > 2 && stems > FEWEST_STEMS
        ? STRAY.withSeverity((alone ? ODDS_IF_ALONE : 0) - standing.belonging() - caution)
        : null;
  }

  /** Charges a text of one sentence what a usual sentence pays, so that brevity earns nothing. */
  void addLoneSentence() {
    Location at = Location.ofSentence(steps.place(0));
    dwelling.add(at, MOST_DWELLING, null);
  }

  private @Nullable Fault paraphrase(int step, double mostNews) {
    SentenceEmbedding own = traits.get(steps.sentence(step)).embedding;
    for (int source = step - 1; source >= Math.max(0, step - PARAPHRASE_REACH); source--) {
      SentenceEmbedding earlier = traits.get(steps.sentence(source)).embedding;
      double news = own.stems().total() - own.stems().shared(earlier.stems()).weight();
      if (own.stems().size() >= FEWEST_STEMS
          && news < Math.min(mostNews, Math.max(NO_NEWS, NEW_SHARE * own.stems().total()))
          && own.cosine(earlier) >= PARAPHRASED) {
        return Fault.of(
            "paraphrase",
            "says little that sentence " + (steps.place(source) + 1) + " has not said");
      }
    }
    return null;
  }

  void addStep(int step, double logOdds) {
    across[step] = logOdds;
  }

  /**
   * A break shows at the steps around it too, so only the worst counts. It needs a full side before
   * and after it, since a shorter run at either end is as often a preamble or a closing note.
   */
  private RmsLoss breaks() {
    RmsLoss breaks = new RmsLoss();
    for (int step = SimilarityMatrix.SIDE; step + SimilarityMatrix.SIDE <= steps.size(); step++) {
      if (across[step] < across[step - 1] && across[step] <= across[step + 1]) {
        double loss = LogOdds.surprise(across[step]) - USUAL_DOUBT_OF_STEP;
        breaks.add(Location.ofTransition(steps.place(step)), loss, shift(across[step]));
      }
    }
    return breaks;
  }

  void addSeam(int step, double logOdds) {
    double doubt = LogOdds.surprise(logOdds);
    doubtsOfSeams[step] = Math.max(doubtsOfSeams[step], doubt);
    double loss = doubt - USUAL_DOUBT_OF_SEAM + Math.max(0, doubt - PLAIN_SEAM);
    shifts.add(Location.ofTransition(steps.place(step)), loss, shift(logOdds));
  }

  private Fault shift(double logOdds) {
    return SHIFT.withSeverity(-logOdds - caution);
  }

  /** A sentence counts as far as it belongs and brings news, so padding earns nothing. */
  private double length() {
    double counted = Arrays.stream(worth).sorted().sum();
    return StrictMath.log(Doubles.constrainToRange(counted, 1, AMPLE_LENGTH) / USUAL_LENGTH);
  }

  void addTo(Evidence.Builder evidence) {
    evidence.add(Location.ofText(), "focus:length", length());
    strays.addTo(evidence, "focus:stray", steps.size());
    shifts.addTo(evidence, "focus:shift", steps.size());
    breaks().addTo(evidence, "focus:break", steps.size());
    loose.addTo(evidence, "focus:loose", steps.size());
    remote.addTo(evidence, "focus:remote", steps.size());
    dwelling.addTo(evidence, "focus:dwelling", steps.size());
    persons.addTo(evidence, "focus:persons", steps.size());
    for (int step = 1; step < steps.size(); step++) {
      evidence.link(
          steps.place(step), 1 - 4 * (doubts[step - 1] + doubts[step]) - 1.5 * doubtsOfSeams[step]);
    }
  }
}
