package org.textcoherence.neural.internal.evidence;

import java.util.List;
import org.textcoherence.api.Document;
import org.textcoherence.api.Evidence;
import org.textcoherence.api.Fault;
import org.textcoherence.api.Location;
import org.textcoherence.neural.internal.reading.ReadText;

/** Turns the tokens' likelihoods into evidence. docs/neural.md describes each feature. */
public final class GainEvidence {
  /** Log-probabilities count from those of ordinary prose, so that a sign says good or bad. */
  private static final double USUAL_TOKEN = -3.5;

  private static final double USUAL_ENDING = -2;
  private static final double USUAL_LINK = 2;
  private static final double WORST_ENDING = -4;

  /** Doubt fades as a sentence's gain, over the root of its length, passes this. */
  private static final double AMPLE_GAIN = 3;

  private static final double WEAK_BELOW = 0.5;
  private static final double JARRING_ONSET = -0.5;

  /** The more sentences came before, the more they should help, up to so many. */
  private static final double FULL_LEAD = 3;

  private static final Fault WEAK = Fault.of("weak-transition", "the flow breaks");

  private final Evidence.Builder evidence = Evidence.builder();
  private final List<SentenceGains> steps;

  /** The first step that has something before it. */
  private final int firstLink;

  private final int links;

  private final Document document;

  private GainEvidence(ReadText text, Document document) {
    this.document = document;
    steps = SentenceGains.of(text);
    firstLink = text.context().isEmpty() ? 1 : 0;
    links = Math.max(1, steps.size() - firstLink);
  }

  /** Returns the evidence of a reading. */
  public static Evidence of(ReadText text, Document document) {
    GainEvidence reading = new GainEvidence(text, document);
    if (!text.sentences().isEmpty()) {
      reading.addLikelihood();
      reading.addGains();
      reading.addDoubts();
      reading.addEnding(text.ending());
    }
    return reading.evidence.build();
  }

  private void addLikelihood() {
    double fresh = steps.stream().mapToDouble(SentenceGains::fresh).sum();
    for (SentenceGains step : steps) {
      double aboveUsual = step.likelihood() - USUAL_TOKEN * step.fresh();
      evidence.add(Location.ofSentence(step.place()), "neural:likelihood", aboveUsual / fresh);
    }
  }

  private void addGains() {
    for (int i = 0; i < steps.size(); i++) {
      SentenceGains step = steps.get(i);
      // A first sentence gains by reading as an opening.
      evidence.add(into(i), "neural:gain", step.gain() / links);
      if (i >= firstLink) {
        evidence.add(into(i), "neural:support", step.support() / links);
        evidence.add(into(i), "neural:onset", step.onset() / links);
      }
      if (i > 0) {
        evidence.link(step.place(), step.link() - USUAL_LINK * lead(i));
      }
    }
  }

  private void addDoubts() {
    double[] parts =
        Doubts.parts(steps.stream().skip(firstLink).mapToDouble(this::shortfall).toArray());
    for (int i = firstLink; i < steps.size(); i++) {
      SentenceGains step = steps.get(i);
      double part = parts[i - firstLink];
      boolean judged = step.tokens() >= Doubts.FEWEST_TOKENS;
      double weakness = Math.max(WEAK_BELOW * lead(i) - step.link(), JARRING_ONSET - step.onset());
      if (judged && step.link() < 0) {
        evidence.add(
            Location.ofSentence(step.place()),
            "neural:doubt",
            part,
            Doubts.UNRELATED.withSeverity(-step.link()));
      } else if (judged && i > 0) {
        evidence.add(into(i), "neural:doubt", part, WEAK.withSeverity(weakness));
      } else {
        evidence.add(into(i), "neural:doubt", part);
      }
    }
  }

  private void addEnding(double ending) {
    Location last = Location.ofSentence(steps.get(steps.size() - 1).place());
    // An item needs no full stop.
    double worst = document.placement(last.sentence()).inList() ? USUAL_ENDING : WORST_ENDING;
    evidence.add(last, "neural:ending", Math.max(ending, worst) - USUAL_ENDING);
  }

  /** Is negative for a sentence that the earlier ones help, and grows as they mislead. */
  private double shortfall(SentenceGains step) {
    return Doubts.isExcused(document.placement(step.place()))
        ? Double.NEGATIVE_INFINITY
        : AMPLE_GAIN - step.gain() / Math.sqrt(step.tokens());
  }

  /** Returns the share of the full help that a step can expect. */
  private static double lead(int step) {
    return Math.min(1, step / FULL_LEAD);
  }

  private Location into(int step) {
    int place = steps.get(step).place();
    return step == 0 ? Location.ofSentence(place) : Location.ofTransition(place);
  }
}
