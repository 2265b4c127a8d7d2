package org.textcoherence.analysis.features.health;

import static java.util.Objects.requireNonNull;

import com.google.common.primitives.Ints;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.textcoherence.analysis.features.PairCache;
import org.textcoherence.analysis.features.PlainProse;
import org.textcoherence.analysis.features.RmsLoss;
import org.textcoherence.analysis.features.SentenceOrder;
import org.textcoherence.api.Analysis;
import org.textcoherence.api.Evidence;
import org.textcoherence.api.Fault;
import org.textcoherence.api.Location;
import org.textcoherence.api.Placement;
import org.textcoherence.api.Role;
import org.textcoherence.api.Sentence;

/**
 * Sentences that say an earlier one again, or one of the context, and texts whose sentences all
 * have much the same words. A copy is found at any distance, and anything else within reach.
 */
final class Repetitions implements HealthFeature {
  private static final int REACH = 24;
  private static final double USUAL_SHARED_PAIRS = 0.35;
  private static final double USUAL_SHARED_WORDS = 0.33;

  /** What a restatement costs at least, though it share no pair of words. */
  private static final double RESTATED = 0.3;

  /** Sentences with this share of their words in common might be restatements. */
  private static final double SUSPECT = 0.3;

  /** So many steps of counting upwards are a loop. */
  private static final int COUNTING_LOOP = 3;

  private final List<Statement> statements = new ArrayList<>();
  private final int[] context;
  private final PairCache sharedWords;

  Repetitions(Analysis analysis) {
    for (int i = 0; i < analysis.document().size(); i++) {
      statements.add(new Statement(analysis.document().sentence(i), analysis.roles(i)));
    }
    for (Sentence earlier : analysis.context().sentences()) {
      statements.add(new Statement(earlier, Collections.nCopies(earlier.size(), Role.OTHER)));
    }
    context = IntStream.range(analysis.document().size(), statements.size()).toArray();
    sharedWords =
        new PairCache(
            statements.size(),
            (one, other) ->
                WordHashes.likeness(statements.get(one).words, statements.get(other).words));
  }

  @Override
  public void addTo(Evidence.Builder evidence, SentenceOrder steps) {
    int[] order = Ints.concat(context, steps.sentences());
    double[] closest = new double[order.length];
    Map<Integer, Integer> lastWithWording = new HashMap<>();
    RmsLoss losses = new RmsLoss();
    int run = 0;
    int counted = 0;
    for (int at = 0; at < order.length; at++) {
      Statement own = statements.get(order[at]);
      Integer copied = own.words.length == 0 ? null : lastWithWording.put(own.fingerprint, at);
      if (at >= context.length) {
        int step = at - context.length;
        counted = step > 0 && own.countsOnFrom(statements.get(order[at - 1])) ? counted + 1 : 0;
        // A section, a speaker or an item may say again what another has said, unless straight
        // after it.
        run = step > 0 && steps.placement(step).startsAfresh() ? at : run;
        boolean looping =
            copied != null
                && (copied >= run
                    || (copied == at - 1
                        && steps.placement(step).boundary() == Placement.Boundary.ITEM));
        Echo loudest =
            counted >= COUNTING_LOOP
                ? new Echo(at - 1, RESTATED, true)
                : looping ? echo(order, at, requireNonNull(copied)) : Echo.NONE;
        for (int earlier = at - 1; earlier >= Math.max(run, at - REACH); earlier--) {
          double shared = sharedWords.of(order[at], order[earlier]);
          if (earlier >= context.length) {
            closest[at] = Math.max(closest[at], shared);
            closest[earlier] = Math.max(closest[earlier], shared);
          }
          Echo echo = shared < SUSPECT ? Echo.NONE : echo(order, at, earlier);
          loudest = echo.loss > loudest.loss ? echo : loudest;
        }
        losses.add(
            Location.ofSentence(steps.place(at - context.length)),
            loudest.loss,
            fault(loudest, at, order, steps));
      }
    }
    losses.addTo(evidence, "health:repetition", steps.size());
    double sameness = Arrays.stream(closest).sorted().sum() / Math.max(1, steps.size());
    evidence.add(Location.ofText(), "health:monotony", Math.max(0, sameness - USUAL_SHARED_WORDS));
  }

  private Echo echo(int[] order, int at, int earlier) {
    Statement own = statements.get(order[at]);
    Statement other = statements.get(order[earlier]);
    boolean restates = own.repeats(other, at - earlier);
    return new Echo(
        earlier,
        Math.max(
            restates ? RESTATED : 0,
            WordHashes.likeness(own.pairs(), other.pairs()) - USUAL_SHARED_PAIRS),
        restates);
  }

  private @Nullable Fault fault(Echo echo, int at, int[] order, SentenceOrder steps) {
    Statement own = statements.get(order[at]);
    // A short answer may well repeat its question, as a statement.
    if (!echo.restates
        || !PlainProse.is(own.sentence)
        || (echo.of < context.length
            && own.fingerprint != statements.get(order[echo.of]).fingerprint)) {
      return null;
    }
    String source =
        echo.of < context.length
            ? "the context"
            : "sentence " + (steps.place(echo.of - context.length) + 1);
    boolean exact = own.fingerprint == statements.get(order[echo.of]).fingerprint;
    return Fault.of(
            "repetition",
            exact
                ? "repeats " + source + " word for word"
                : own.countsOnFrom(statements.get(order[echo.of]))
                    ? "only counts up from " + source
                    : "adds no content word to " + source)
        .withSeverity((exact ? 2.0 : 1.0) * own.wordsOfSubstance() / (at - echo.of));
  }

  private record Echo(int of, double loss, boolean restates) {
    static final Echo NONE = new Echo(0, 0, false);
  }
}
