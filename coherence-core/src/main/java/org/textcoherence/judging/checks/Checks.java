package org.textcoherence.judging.checks;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.textcoherence.api.ConfigurationException;
import org.textcoherence.support.Interruption;
import org.textcoherence.verdict.Problem;
import org.textcoherence.verdict.Verdict;

/** The checks that are switched on. Immutable. */
public final class Checks {
  private final List<Check> checks;

  private Checks(List<Check> checks) {
    this.checks = checks;
  }

  /**
   * Returns our own checks and one for each further kind that the model has evidence of.
   *
   * @throws ConfigurationException if a kind to switch off is unknown
   */
  public static Checks of(Set<String> kindsWithEvidence, Set<String> switchedOff) {
    Map<String, Check> byKind = new LinkedHashMap<>();
    Stream.of(
            new EmptyCheck(),
            new LoopCheck(),
            new CutOffCheck(),
            new TemplateTokenCheck(),
            new BoilerplateCheck(),
            new StuffingCheck(),
            new GarbledCheck(),
            new JumbleCheck())
        .forEachOrdered(check -> byKind.put(check.kind(), check));
    new TreeSet<>(kindsWithEvidence)
        .forEach(kind -> byKind.putIfAbsent(kind, new PluginCheck(kind)));
    for (String kind : new TreeSet<>(switchedOff)) {
      if (!byKind.containsKey(kind)) {
        throw new ConfigurationException(
            "There is no check '" + kind + "'. Choose among " + byKind.keySet());
      }
    }
    byKind.keySet().removeAll(switchedOff);
    return new Checks(List.copyOf(byKind.values()));
  }

  /** Runs every check that can read the text. */
  public Verdict run(CheckedText text) {
    List<Problem> problems = new ArrayList<>();
    List<String> skipped = new ArrayList<>();
    for (Check check : checks) {
      Interruption.check();
      if (text.hasWording() && check.canRead(text)) {
        check.find(text).ifPresent(problems::add);
      } else {
        skipped.add(check.kind());
      }
    }
    return Verdict.of(problems, skipped);
  }
}
