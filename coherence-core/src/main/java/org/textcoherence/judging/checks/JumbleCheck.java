package org.textcoherence.judging.checks;

import java.util.List;
import java.util.Optional;
import org.textcoherence.api.Sentence;
import org.textcoherence.verdict.Problem;

/**
 * A text that is pasted together from unrelated sentences. The items of a list, and paragraphs, may
 * each have a subject of their own, so only sentences of one paragraph are compared.
 */
final class JumbleCheck implements Check {
  @Override
  public String kind() {
    return "jumble";
  }

  @Override
  public boolean canRead(CheckedText text) {
    return text.isEnglish();
  }

  @Override
  public Optional<Problem> find(CheckedText text) {
    List<List<Sentence>> runs = CohesionFeatures.runs(text.sentences());
    int half = tokens(List.of(text.sentences())) / 2;
    if (tokens(runs) <= half) {
      return Optional.empty();
    }
    List<List<Sentence>> jumbled =
        runs.stream()
            .filter(run -> Classifier.JUMBLE.accepts(CohesionFeatures.of(run, text.analysis())))
            .toList();
    if (tokens(jumbled) <= half) {
      return Optional.empty();
    }
    return Optional.of(
        Problem.of(
            kind(),
            jumbled.stream().flatMap(List::stream).mapToInt(Sentence::start).min().orElseThrow(),
            jumbled.stream().flatMap(List::stream).mapToInt(Sentence::end).max().orElseThrow(),
            "The sentences have nothing to do with each other."));
  }

  private static int tokens(List<List<Sentence>> runs) {
    return runs.stream().flatMap(List::stream).mapToInt(Sentence::size).sum();
  }
}
