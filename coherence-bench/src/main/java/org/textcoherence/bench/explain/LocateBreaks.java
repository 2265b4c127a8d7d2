package org.textcoherence.bench.explain;

import static java.util.stream.Collectors.joining;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import org.textcoherence.bench.data.DataFolder;
import org.textcoherence.bench.data.News;
import org.textcoherence.bench.data.Prose;
import org.textcoherence.explain.Finding;
import org.textcoherence.pipeline.Pipeline;

/**
 * Reports how often an explanation finds a planted fault, and how often it blames sound prose.
 *
 * <p>{@code --list} prints each finding in sound prose.
 */
public final class LocateBreaks {
  static final int OPENING = 10;
  private static final int SOUND_SENTENCES = 100;

  private LocateBreaks() {}

  public static void main(String[] arguments) {
    DataFolder data = DataFolder.fromArguments(arguments);
    List<String> flags = List.of(arguments);
    try (Pipeline pipeline = Pipeline.builder().build()) {
      List<SoundPassages> collections =
          List.of(
              SoundPassages.of("Unseen news", News.unseen(data), SOUND_SENTENCES, pipeline),
              SoundPassages.of(
                  "Unseen Wikipedia",
                  Prose.read(data, "../segments/wikipedia-dev"),
                  SOUND_SENTENCES,
                  pipeline));
      System.out.println(
          "| Prose | Texts | Weakest transition is beside it | By chance | Foreign sentence reported"
              + " | Jumble reported | Doubled sentence reported | Stray pronoun reported |\n"
              + "|---|--:|--:|--:|--:|--:|--:|--:|");
      collections.forEach(each -> printPlanted(each.openings(OPENING), pipeline));
      System.out.println(
          Arrays.stream(Finding.Kind.values())
                  .map(Object::toString)
                  .collect(joining(" | ", "\n| Prose | Sentences | ", " |\n|---|"))
              + "--:|".repeat(1 + Finding.Kind.values().length));
      collections.forEach(each -> printAlarms(each, pipeline, flags.contains("--list")));
    }
  }

  private static void printPlanted(SoundPassages passages, Pipeline pipeline) {
    Trials trials = new Trials(passages, pipeline);
    Trials.Foreign foreign = trials.withForeignSentence();
    System.out.printf(
        Locale.ROOT,
        "| %s | %d | %.1f ± %.1f | %.1f | %.1f | %.1f | %.1f | %.1f |%n",
        passages.name(),
        passages.documents().size(),
        foreign.located(),
        foreign.margin(),
        foreign.chance(),
        foreign.reported(),
        trials.jumblesReported(),
        trials.doubledSentencesReported(),
        trials.strayPronounsReported());
  }

  private static void printAlarms(SoundPassages passages, Pipeline pipeline, boolean list) {
    List<Finding> alarms = new Trials(passages, pipeline).findingsInSoundProse();
    StringBuilder row =
        new StringBuilder("| " + passages.name() + " | " + passages.sentences() + " |");
    for (Finding.Kind kind : Finding.Kind.values()) {
      long count = alarms.stream().filter(finding -> finding.kind() == kind).count();
      row.append(String.format(Locale.ROOT, " %.2f |", 100.0 * count / passages.sentences()));
    }
    System.out.println(row);
    if (list) {
      alarms.forEach(System.out::println);
    }
  }
}
