package org.textcoherence.judging.checks;

import java.util.Optional;
import org.textcoherence.verdict.Problem;

/** A text that is mostly menus, links, tags and notices. */
final class BoilerplateCheck implements Check {
  @Override
  public String kind() {
    return "boilerplate";
  }

  @Override
  public boolean canRead(CheckedText text) {
    return text.isEnglish();
  }

  @Override
  public Optional<Problem> find(CheckedText text) {
    return PageFeatures.of(text)
        .filter(Classifier.BOILERPLATE::accepts)
        .map(
            unused ->
                Problem.of(
                    kind(),
                    text.lines().get(0).start(),
                    text.lastLine().end(),
                    "The text is mostly menus, links, tags or notices."));
  }
}
