package org.textcoherence.bench.explain;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.stream.IntStream;
import org.textcoherence.api.Document;
import org.textcoherence.api.FeatureVector;
import org.textcoherence.api.LinearModel;
import org.textcoherence.api.Sentence;
import org.textcoherence.bench.data.DataFolder;
import org.textcoherence.explain.internal.Cues;
import org.textcoherence.explain.internal.Flow;
import org.textcoherence.pipeline.Pipeline;

/** Fits the weights behind transition strengths, and writes them into coherence-core. */
public final class FitFlow {
  private static final String WEIGHTS =
      "coherence-core/src/main/resources/org/textcoherence/explain/internal/flow.tsv";
  private static final int SENTENCES_PER_DOCUMENT = 40;
  private static final int CASES_PER_COLLECTION = 2500;
  private static final int[] LENGTHS = {1, 2, 3, 4, 6, 8, 10, 10, 10, 14, 25};
  private static final int MAX_FOREIGN_RUN = 6;

  // The shares of the cases; the rest stay sound. A jumble teaches that a whole text can be bad.
  private static final double WITH_STRAY_SENTENCE = 0.6;
  private static final double WITH_FOREIGN_END = 0.2;
  private static final double JUMBLED = 0.04;

  private static final double FROM_ANY_COLLECTION = 0.5;

  private FitFlow() {}

  public static void main(String[] arguments) throws IOException {
    DataFolder data = DataFolder.fromArguments(arguments);
    List<Case> cases = new ArrayList<>();
    try (Pipeline pipeline = Pipeline.builder().coreference("rules").build()) {
      Random random = new Random(1);
      List<Passages> collections = Split.FITTING.read(data, SENTENCES_PER_DOCUMENT, pipeline);
      for (Passages passages : collections) {
        for (int i = 0; i < CASES_PER_COLLECTION; i++) {
          Passages donors =
              random.nextDouble() < FROM_ANY_COLLECTION
                  ? collections.get(random.nextInt(collections.size()))
                  : passages;
          cases.add(draw(passages, i % passages.documents().size(), donors, random, pipeline));
        }
      }
    }
    FeatureVector ofSentences = fitSentences(cases);
    FeatureVector all = ofSentences.plus(fitTransitions(cases, LinearModel.of(ofSentences)));
    List<String> lines = new ArrayList<>();
    lines.add(
        "# Log-odds that the text is sound. Written by: coherence-bench/run explain.FitFlow DATA");
    all.asMap().forEach((cue, w) -> lines.add(String.format(Locale.ROOT, "%s\t%.3f", cue, w)));
    Path file = Path.of(System.getProperty("coherence.root", "."), WEIGHTS);
    Files.writeString(file, String.join("\n", lines) + "\n");
    System.out.println("Wrote " + all.size() + " weights to " + file);
  }

  /** Draws a passage, and often mixes other documents' sentences into it. */
  private static Case draw(
      Passages passages, int index, Passages donors, Random random, Pipeline pipeline) {
    Document document = passages.documents().get(index);
    int length = Math.min(document.size(), LENGTHS[random.nextInt(LENGTHS.length)]);
    int start = random.nextBoolean() ? 0 : random.nextInt(document.size() - length + 1);
    List<Sentence> own = Passages.slice(document, start, length).sentences();
    int cut = random.nextInt(length + 1);
    int run = 2 + random.nextInt(MAX_FOREIGN_RUN - 1);
    // A short passage is spoilt less often, so that shortness is no sign of a fault.
    double kind = random.nextDouble() * Math.max(1, (double) LocateBreaks.OPENING / length);
    List<Sentence> stray = donors.foreignTo(index, 1, random);
    List<Sentence> mixed = new ArrayList<>(own);
    List<Integer> sources = new ArrayList<>(Collections.nCopies(length, 0));
    if (kind < WITH_STRAY_SENTENCE) {
      mixed.addAll(cut, stray);
      sources.add(cut, 1);
    } else if (kind < WITH_STRAY_SENTENCE + WITH_FOREIGN_END) {
      mixed.addAll(donors.foreignTo(index, run, random));
      sources.addAll(Collections.nCopies(mixed.size() - length, 1));
    } else if (kind < WITH_STRAY_SENTENCE + WITH_FOREIGN_END + JUMBLED) {
      mixed = donors.jumble(index, length, random).sentences();
      sources = IntStream.range(0, length).boxed().toList();
    }
    return new Case(new Cues(pipeline.analyze(document.withSentences(mixed))), sources);
  }

  private static FeatureVector fitSentences(List<Case> cases) {
    Regression sentences = new Regression();
    // A sentence can be the odd one out only where the others hang together.
    for (Case each : cases.stream().filter(Case::hasTopic).toList()) {
      for (int at = 0; at < each.size(); at++) {
        sentences.add(each.cues().ofSentence(at), each.belongs(at));
      }
    }
    return sentences.fit();
  }

  private static FeatureVector fitTransitions(List<Case> cases, LinearModel ofSentences) {
    Regression transitions = new Regression();
    Regression ofGrids = new Regression();
    for (Case each : cases) {
      double[] fits = Flow.fits(each.cues(), ofSentences);
      for (int to = 1; to < each.size(); to++) {
        boolean sound = each.sources().get(to - 1).equals(each.sources().get(to));
        transitions.add(each.cues().ofTransition(to, fits), sound);
        ofGrids.add(each.cues().ofGridTransition(to), sound);
      }
    }
    return transitions.fit().plus(ofGrids.fit());
  }

  /** Sentences from one document have the same source. */
  private record Case(Cues cues, List<Integer> sources) {
    int size() {
      return sources.size();
    }

    boolean hasTopic() {
      return Collections.frequency(sources, 0) > 1;
    }

    boolean belongs(int at) {
      return Collections.frequency(sources, sources.get(at)) > 1;
    }
  }
}
