package org.textcoherence.analysis.features.focus;

import com.google.common.primitives.Doubles;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.textcoherence.analysis.features.SentenceOrder;
import org.textcoherence.analysis.features.classifiers.Network;
import org.textcoherence.api.Analysis;
import org.textcoherence.api.Document;
import org.textcoherence.api.Evidence;
import org.textcoherence.api.Fault;
import org.textcoherence.api.Location;
import org.textcoherence.api.Sentence;
import org.textcoherence.language.embedding.SentenceEmbedding;
import org.textcoherence.spi.Reading;

/** Looks for sentences that do not belong, and for changes of subject. */
final class FocusReading implements Reading {
  /** A text up to this size is one window. A longer one is read in parts, each with a margin. */
  private static final int WHOLE = 24;

  private static final int PART = 14;
  private static final int MARGIN = 5;

  /** A text is on its context's subject from this cosine up. */
  private static final double ON_SUBJECT = 0.35;

  /** An answer with less weight of words than this, such as "Yes, at six", has hardly a subject. */
  private static final double TELLING = 3;

  /** A context with no more weight of words than this, such as "Tell me more", sets no subject. */
  private static final double VAGUE = 0.4;

  private static final Fault OFF_SUBJECT =
      Fault.of("off-subject", "opens a text that is off the subject of its context");

  /** A sentence this near to one of the context only says it back. */
  private static final double ECHO = 0.9;

  private final Document document;
  private final Network network;
  private final List<SentenceTraits> traits;
  private final double offSubject;
  private @Nullable Window whole;

  FocusReading(Analysis analysis, Network network) {
    this.document = analysis.document();
    this.network = network;
    this.traits = analysis.givenOrder().stream().map(i -> new SentenceTraits(analysis, i)).toList();
    List<Sentence> context = analysis.context().sentences();
    this.offSubject =
        context.isEmpty()
            ? 0
            : offSubject(
                context.stream()
                    .skip(Math.max(0, context.size() - WHOLE))
                    .map(each -> SentenceEmbedding.of(analysis, each))
                    .toList());
  }

  private double offSubject(List<SentenceEmbedding> context) {
    List<SentenceEmbedding> own =
        traits.stream()
            .map(each -> each.embedding)
            .filter(
                embedding ->
                    context.stream().noneMatch(earlier -> earlier.cosine(embedding) > ECHO))
            .toList();
    if (own.isEmpty()) {
      return ON_SUBJECT;
    }
    SentenceEmbedding said = SentenceEmbedding.ofAll(own);
    SentenceEmbedding asked = SentenceEmbedding.ofAll(context);
    double expected = ON_SUBJECT * Math.min(1, said.stems().total() / TELLING);
    double binding = Doubles.constrainToRange(asked.stems().total() - VAGUE, 0, 1);
    return binding * Math.max(0, expected - asked.cosine(said));
  }

  @Override
  public Evidence judge(List<Integer> order) {
    SentenceOrder steps = SentenceOrder.of(order, document);
    int size = steps.size();
    FocusLosses losses = new FocusLosses(steps, traits);
    if (size == 1) {
      losses.addLoneSentence();
    }
    int parts = size < 2 ? 0 : size <= WHOLE ? 1 : (size + PART - 1) / PART;
    for (long part = 0; part < parts; part++) {
      int from = (int) (size * part / parts);
      int to = (int) (size * (part + 1) / parts);
      int start = Math.max(0, from - MARGIN);
      int[] sentences = Arrays.copyOfRange(steps.sentences(), start, Math.min(size, to + MARGIN));
      Window window = window(sentences, parts == 1);
      for (int step = from; step < to; step++) {
        losses.addSentence(step, window.standing(steps.sentence(step)));
        if (step >= 2 && step + 2 <= size) {
          losses.addStep(step, window.across(step - start, sentences));
        }
      }
      for (Window.Join join : window.joins()) {
        int step = start + seam(join, sentences);
        if (step >= from && step < to) {
          losses.addSeam(step, join.logOdds());
        }
      }
    }
    Evidence.Builder evidence = Evidence.builder();
    if (size > 0) {
      evidence.add(
          Location.ofSentence(steps.place(0)),
          "focus:off-subject",
          offSubject,
          OFF_SUBJECT.withSeverity(offSubject));
    }
    losses.addTo(evidence);
    return evidence.build();
  }

  private Window window(int[] sentences, boolean isWhole) {
    Window window = isWhole && whole != null ? whole : new Window(sentences, traits, network);
    whole = isWhole ? window : null;
    return window;
  }

  /** Returns the first step after the cut that best parts the two groups. */
  private static int seam(Window.Join join, int[] sentences) {
    int best = 1;
    int bestLead = -1;
    int lead = join.other().size() - join.one().size();
    for (int step = 1; step < sentences.length; step++) {
      lead += 2 * side(join, sentences[step - 1]);
      if (Math.abs(lead) >= bestLead
          && side(join, sentences[step]) != 0
          && side(join, sentences[step]) * lead <= 0) {
        bestLead = Math.abs(lead);
        best = step;
      }
    }
    return best;
  }

  private static int side(Window.Join join, int sentence) {
    return join.one().contains(sentence) ? 1 : join.other().contains(sentence) ? -1 : 0;
  }
}
