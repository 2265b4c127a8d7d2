package org.textcoherence.neural.internal.evidence;

import java.util.List;
import org.textcoherence.api.Evidence;
import org.textcoherence.api.Fault;
import org.textcoherence.api.Location;
import org.textcoherence.neural.internal.reading.ReadText;

/** Turns a reading into evidence. docs/neural.md describes each feature. */
public final class Witness {
  /** Log-probabilities count from those of ordinary prose, so that a sign says good or bad. */
  private static final double USUAL_TOKEN = -3.5;

  private static final double USUAL_ENDING = -2;
  private static final double WORST_ENDING = -4;

  private static final double BROKEN_BELOW = 0;
  private static final double EVEN_LINK = 0.5;

  private static final Fault BREAK =
      Fault.of("weak-transition", "the text does not follow from what came before");

  private final Evidence.Builder evidence = Evidence.builder();
  private final List<Step> steps;

  /** The first step that has something before it. */
  private final int firstLink;

  private final int links;

  private Witness(ReadText text) {
    steps = Step.of(text);
    firstLink = text.context().isEmpty() ? 1 : 0;
    links = Math.max(1, steps.size() - firstLink);
  }

  /** Returns the evidence of a reading. */
  public static Evidence of(ReadText text) {
    Witness witness = new Witness(text);
    if (!text.sentences().isEmpty()) {
      witness.addLikelihood();
      witness.addGains();
      witness.addBreaks();
      witness.addEnding(text.ending());
    }
    return witness.evidence.build();
  }

  private void addLikelihood() {
    int fresh = steps.stream().mapToInt(Step::fresh).sum();
    for (Step step : steps) {
      double aboveUsual = step.likelihood() - USUAL_TOKEN * step.fresh();
      evidence.add(Location.ofSentence(step.place()), "neural:likelihood", aboveUsual / fresh);
    }
  }

  private void addGains() {
    if (firstLink > 0) {
      evidence.add(into(0), "neural:opening", steps.get(0).gain() / links);
    }
    for (int i = firstLink; i < steps.size(); i++) {
      Step step = steps.get(i);
      evidence.add(into(i), "neural:gain", step.gain() / links);
      evidence.add(into(i), "neural:link", step.link() / links);
      evidence.add(into(i), "neural:onset", step.onset() / links);
      if (i > 0) {
        evidence.link(step.place(), step.link() - EVEN_LINK);
      }
    }
  }

  /** A root mean square, as a plain mean would hide one break in a long text. */
  private void addBreaks() {
    double squares =
        steps.stream().skip(firstLink).mapToDouble(step -> doubt(step) * doubt(step)).sum();
    for (int i = firstLink; i < steps.size() && squares > 0; i++) {
      Step step = steps.get(i);
      double part = doubt(step) * doubt(step) / Math.sqrt(squares * links);
      if (step.link() < BROKEN_BELOW) {
        evidence.add(into(i), "neural:break", part, BREAK);
      } else {
        evidence.add(into(i), "neural:break", part);
      }
    }
  }

  private void addEnding(double ending) {
    Location last = Location.ofSentence(steps.get(steps.size() - 1).place());
    evidence.add(last, "neural:ending", Math.max(ending, WORST_ENDING) - USUAL_ENDING);
  }

  /** Is near 0 for a sentence that the earlier ones help, and grows as they mislead. */
  private static double doubt(Step step) {
    double against = -2 * step.link();
    return Math.max(against, 0) + StrictMath.log1p(StrictMath.exp(-Math.abs(against)));
  }

  private Location into(int step) {
    int place = steps.get(step).place();
    return step == 0 ? Location.ofSentence(place) : Location.ofTransition(place);
  }
}
