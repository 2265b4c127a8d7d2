package org.textcoherence.neural.internal.evidence;

import java.util.List;
import org.textcoherence.api.Document;
import org.textcoherence.api.Evidence;
import org.textcoherence.api.Fault;
import org.textcoherence.api.Location;
import org.textcoherence.neural.internal.reading.ReadSentence;
import org.textcoherence.neural.internal.reading.ReadText;

/** Turns what the {@link Probe} says of each sentence into evidence. */
public final class ProbeEvidence {
  /** The log-odds of a usual sound sentence, and so the most that one has by its layout. */
  private static final double USUALLY_FOREIGN = -2.5;

  private static final double USUALLY_MISPLACED = -0.8;

  private ProbeEvidence() {}

  /** Takes a reading whose readouts are the probe's log-odds. */
  public static Evidence of(ReadText text, Document document) {
    Evidence.Builder evidence = Evidence.builder();
    List<ReadSentence> all = text.sentences();
    for (ReadSentence sentence : all) {
      double logOdds = logOdds(sentence, Probe.MISPLACED, USUALLY_MISPLACED, document);
      evidence.add(
          Location.ofSentence(sentence.place()),
          "neural:misplaced",
          (logOdds - USUALLY_MISPLACED) / all.size());
    }
    // With nothing before it, a sentence cannot be from another text.
    List<ReadSentence> later = all.stream().skip(text.context().isEmpty() ? 1 : 0).toList();
    double[] logOdds =
        later.stream()
            .mapToDouble(each -> logOdds(each, Probe.FOREIGN, USUALLY_FOREIGN, document))
            .toArray();
    double[] parts = Doubts.parts(logOdds);
    for (int i = 0; i < parts.length; i++) {
      ReadSentence sentence = later.get(i);
      Fault fault =
          sentence.size() < Doubts.FEWEST_TOKENS ? null : Doubts.UNRELATED.withSeverity(logOdds[i]);
      evidence.add(Location.ofSentence(sentence.place()), "neural:foreign", parts[i], fault);
    }
    return evidence.build();
  }

  private static double logOdds(ReadSentence sentence, int head, double usual, Document document) {
    double logOdds = sentence.readout().get(head);
    return Doubts.isExcused(document.placement(sentence.place()))
        ? Math.min(logOdds, usual)
        : logOdds;
  }
}
