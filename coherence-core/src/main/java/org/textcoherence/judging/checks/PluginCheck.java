package org.textcoherence.judging.checks;

import java.util.List;
import java.util.Optional;
import org.textcoherence.support.Excerpts;
import org.textcoherence.verdict.Problem;

/** A text of which a plugin's extractor finds most spoilt. */
record PluginCheck(String kind) implements Check {
  private static final double MOST = 0.5;

  @Override
  public boolean canRead(CheckedText text) {
    return text.hasEvidenceOf(kind);
  }

  @Override
  public Optional<Problem> find(CheckedText text) {
    List<CheckedText.Suspect> suspects = text.suspects(kind);
    if (text.shareOf(suspects) <= MOST) {
      return Optional.empty();
    }
    String complaint = Excerpts.oneLine(suspects.get(0).fault().complaint());
    return Optional.of(CheckedText.covering(kind, suspects, "Most of the text " + complaint + "."));
  }
}
