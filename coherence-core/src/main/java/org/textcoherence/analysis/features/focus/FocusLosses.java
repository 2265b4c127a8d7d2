package org.textcoherence.analysis.features.focus;

import com.google.common.primitives.Booleans;
import com.google.common.primitives.Doubles;
import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.textcoherence.analysis.features.Particulars;
import org.textcoherence.analysis.features.PlainProse;
import org.textcoherence.analysis.features.RmsLoss;
import org.textcoherence.analysis.features.SentenceOrder;
import org.textcoherence.analysis.features.classifiers.LogOdds;
import org.textcoherence.api.Evidence;
import org.textcoherence.api.Fault;
import org.textcoherence.api.Location;
import org.textcoherence.api.Placement;
import org.textcoherence.language.embedding.SentenceEmbedding;
import org.textcoherence.language.embedding.WeightedStems;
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

  /** More sentences meet more losses by chance, which a credit between these lengths offsets. */
  private static final double USUAL_LENGTH = 6;

  private static final double AMPLE_LENGTH = 24;

  private static final double NEAR_ENOUGH = 0.45;

  private static final double CENTRAL_ENOUGH = 0.125;

  private static final double NEWS_ENOUGH = 5;
  private static final double UNRELATED = 0.08;
  private static final double MOST_DWELLING = 0.8;

  /**
   * What a sentence of running prose usually loses, and so the most that one loses by its layout.
   */
  private static final double USUALLY_LOOSE = 0.1;

  private static final double USUALLY_REMOTE = 0.02;
  private static final double USUAL_SEAM = 0.3;
  private static final double USUAL_DWELLING = 0.45;
  private static final int SECTION_REACH = 12;

  /** A paraphrase brings less news than this, has such a cosine, and has some words to judge by. */
  private static final double NO_NEWS = 0.7;

  private static final double LITTLE_NEWS = 1.4;
  private static final double NEWS_AGAINST_SHARED = 3;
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
  private final RmsLoss straysApart = new RmsLoss();
  private final RmsLoss shifts = new RmsLoss();
  private final double[] across;
  private final RmsLoss loose = new RmsLoss();
  private final RmsLoss remote = new RmsLoss();
  private final RmsLoss dwelling = new RmsLoss();

  private final RmsLoss persons = new RmsLoss();

  FocusLosses(SentenceOrder steps, List<SentenceTraits> traits) {
    this.steps = steps;
    this.traits = traits;
    caution = steps.caution();
    across = new double[steps.size()];
    doubts = new double[steps.size()];
    doubtsOfSeams = new double[steps.size()];
    worth = new double[steps.size()];
  }

  void addSentence(int step, Window.Standing standing) {
    Location at = Location.ofSentence(steps.place(step));
    doubts[step] = LogOdds.surprise(standing.belonging());
    double stray = StrictMath.log(doubts[step] / USUAL_DOUBT_OF_SENTENCE);
    double far = NEAR_ENOUGH - standing.bestCosine();
    double offCentre =
        CENTRAL_ENOUGH - Math.max(0, Math.max(standing.meanCosine(), meanCosineInSection(step)));
    double dwelt =
        Math.min(
            MOST_DWELLING,
            Math.max(0, NEWS_ENOUGH - standing.news()) * (standing.bestCosine() - UNRELATED));
    Fault paraphrase = paraphrase(step);
    if (standsApart(step)) {
      straysApart.add(
          at, steps.placement(step).boundary() == Placement.Boundary.SECTION ? 0 : stray, null);
      far = Math.min(far, USUALLY_LOOSE);
      offCentre = Math.min(offCentre, USUALLY_REMOTE);
      dwelt = Math.min(dwelt, USUAL_DWELLING);
    } else {
      strays.add(at, stray, stray(step, standing));
    }
    loose.add(at, far, null);
    remote.add(at, offCentre, null);
    dwelling.add(
        at,
        paraphrase != null && paraphrase.severity() > 0 ? 2 * MOST_DWELLING : dwelt,
        paraphrase);
    worth[step] =
        LogOdds.probability(standing.belonging()) * Math.min(1, standing.news() / NEWS_ENOUGH);
    Set<Pronoun> used = traits.get(steps.sentence(step)).pronouns;
    int speaker = used.contains(Pronoun.I) || used.contains(Pronoun.WE) ? 1 : 0;
    int others =
        Booleans.countTrue(
            used.contains(Pronoun.HE), used.contains(Pronoun.SHE), used.contains(Pronoun.THEY));
    persons.add(at, (double) Math.max(0, speaker + others - 1) + standing.loners(), null);
  }

  /**
   * An item, a formula, or a sentence with a boundary on either side, need not fit its neighbours.
   */
  private boolean standsApart(int step) {
    boolean endsRun = step + 1 == steps.size() || steps.placement(step + 1).startsAfresh();
    return steps.placement(step).inList()
        || !PlainProse.is(traits.get(steps.sentence(step)).sentence)
        || (endsRun && (steps.placement(step).startsAfresh() || (step == 0 && steps.size() > 1)));
  }

  /** Returns 0 unless a boundary nearby makes the sentence's own stretch of text a smaller one. */
  private double meanCosineInSection(int step) {
    if (steps.boundaryAmong(step - SECTION_REACH, step + SECTION_REACH)
        == Placement.Boundary.NONE) {
      return 0;
    }
    DoubleSummaryStatistics cosines = new DoubleSummaryStatistics();
    SentenceEmbedding own = traits.get(steps.sentence(step)).embedding;
    for (int other = Math.max(0, step - SimilarityMatrix.SIDE);
        other <= Math.min(steps.size() - 1, step + SimilarityMatrix.SIDE);
        other++) {
      if (other != step
          && steps.boundaryAmong(Math.min(step, other) + 1, Math.max(step, other))
              == Placement.Boundary.NONE) {
        cosines.accept(own.cosine(traits.get(steps.sentence(other)).embedding));
      }
    }
    return cosines.getAverage();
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

  /**
   * Parallel items and sections are no paraphrase, nor is a sentence with another number or name.
   */
  private @Nullable Fault paraphrase(int step) {
    SentenceTraits own = traits.get(steps.sentence(step));
    WeightedStems stems = own.embedding.stems();
    Fault worst = null;
    for (int source = step - 1;
        source >= Math.max(0, step - PARAPHRASE_REACH)
            && !steps.placement(source + 1).startsAfresh();
        source--) {
      SentenceTraits earlier = traits.get(steps.sentence(source));
      double news = stems.total() - stems.shared(earlier.embedding.stems()).weight();
      // A short sentence of common words says little in any case.
      double severity = stems.total() - NEWS_AGAINST_SHARED * news;
      if (stems.size() >= FEWEST_STEMS
          && news < Math.min(LITTLE_NEWS, Math.max(NO_NEWS, NEW_SHARE * stems.total()))
          && own.embedding.cosine(earlier.embedding) >= PARAPHRASED
          && (worst == null || severity > worst.severity())
          && PlainProse.is(own.sentence)
          && Particulars.addNothing(
              Particulars.of(own.sentence), Particulars.of(earlier.sentence))) {
        worst =
            Fault.of(
                    "paraphrase",
                    "says little that sentence " + (steps.place(source) + 1) + " has not said")
                .withSeverity(severity);
      }
    }
    return worst;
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
      if (across[step] < across[step - 1]
          && across[step] <= across[step + 1]
          && !isAnnounced(step)) {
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
    shifts.add(
        Location.ofTransition(steps.place(step)),
        isAnnounced(step) ? Math.min(loss, USUAL_SEAM) : loss,
        isAnnounced(step) ? null : shift(logOdds));
  }

  /** A change of subject is placed only roughly, so a boundary nearby announces it. */
  private boolean isAnnounced(int step) {
    return steps.placement(step).inList()
        || steps.boundaryAmong(step - 2, step + 2) != Placement.Boundary.NONE;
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
    straysApart.addTo(evidence, "focus:stray-apart", steps.size());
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
