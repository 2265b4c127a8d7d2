package org.textcoherence.bench.verdict;

import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Lists;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.textcoherence.api.FeatureVector;
import org.textcoherence.bench.data.DataFolder;
import org.textcoherence.bench.data.News;
import org.textcoherence.bench.data.Prose;
import org.textcoherence.bench.data.RealText;
import org.textcoherence.judging.checks.CheckedText;
import org.textcoherence.judging.checks.CohesionFeatures;
import org.textcoherence.judging.checks.EndingFeatures;
import org.textcoherence.judging.checks.PageFeatures;
import org.textcoherence.pipeline.Pipeline;
import org.textcoherence.text.Text;

/**
 * Fits the classifiers of the checks {@code cut-off}, {@code boilerplate} and {@code jumble},
 * prints what they accept in cross-validation, and writes them into the sources of core. Usage:
 * {@code FitChecks DATA [CHECK...]}.
 */
public final class FitChecks {
  private static final String FOLDER =
      "coherence-core/src/main/resources/org/textcoherence/verdict/checks";

  private final DataFolder data;
  private final Pipeline parser;
  private final List<RealText> documents;
  private final List<RealText> openAnswers;

  private FitChecks(DataFolder data, Pipeline parser) {
    this.data = data;
    this.parser = parser;
    this.documents = RealText.read(data, "documents");
    this.openAnswers = everyOther(RealText.read(data, "open-answers"));
  }

  public static void main(String[] arguments) throws IOException {
    try (Pipeline parser = Pipeline.builder().build()) {
      FitChecks fit = new FitChecks(DataFolder.fromArguments(arguments), parser);
      Map<String, Supplier<List<Sample>>> checks =
          ImmutableMap.of(
              "cut-off", fit::cutOff, "boilerplate", fit::boilerplate, "jumble", fit::jumble);
      for (String check : checks.keySet()) {
        if (arguments.length == 1 || List.of(arguments).contains(check)) {
          write(check, checks.get(check).get());
        }
      }
    }
  }

  /**
   * A fifth of the open answers really hit their token limit, so their own ends teach nothing.
   * Where one of their paragraphs ends does.
   */
  private List<Sample> cutOff() {
    Random random = new Random(1);
    List<RealText> answers = RealText.read(data, "answers");
    List<RealText> cut = BrokenTexts.cutOff(answers, 5, random);
    return List.of(
        Sample.broken("cut answers", endings(cut)),
        Sample.broken("the same without a context", endings(alone(cut))),
        Sample.broken(
            "cut open answers", endings(halfAlone(BrokenTexts.cutOff(openAnswers, 2, random)))),
        Sample.broken("cut documents", endings(BrokenTexts.cutOff(documents, 2, random))),
        Sample.sound("documents", endings(documents), 10).withBudget(0.01),
        Sample.sound(
                "paragraphs of open answers",
                endings(halfAlone(BrokenTexts.endedEarly(openAnswers, random))),
                2)
            .withBudget(0.015),
        Sample.sound("answers", endings(answers), 10),
        Sample.sound("the same without a context", endings(alone(answers)), 10),
        Sample.sound("web articles", endings(RealText.read(data, "web-articles")), 10),
        Sample.sound("kept pages", endings(RealText.pages(data, true)), 20));
  }

  /** No training file has crawled pages, so the kept ones have a budget too. */
  private List<Sample> boilerplate() {
    List<RealText> boilerplate = RealText.read(data, "boilerplate");
    List<RealText> spacedReplies =
        Lists.transform(
            boilerplate,
            each ->
                new RealText(
                    each.id(),
                    each.genre(),
                    each.source().replace("\n", "\n\n"),
                    false,
                    "Summarise the page."));
    List<RealText> answers = RealText.read(data, "answers");
    return List.of(
        Sample.broken("boilerplate", pages(boilerplate)),
        Sample.broken("the same with blank lines and a context", pages(spacedReplies)),
        Sample.broken("dropped pages", pages(RealText.pages(data, false))),
        Sample.sound("documents", pages(documents), 1).withBudget(0.005),
        Sample.sound("open answers", pages(halfAlone(openAnswers)), 1).withBudget(0.002),
        Sample.sound("answers", pages(answers), 1),
        Sample.sound("the same without a context", pages(alone(answers)), 1),
        Sample.sound("web articles", pages(RealText.read(data, "web-articles")), 1),
        Sample.sound("kept pages", pages(RealText.pages(data, true)), 1).withBudget(0.04));
  }

  private List<Sample> jumble() {
    List<RealText> others = new ArrayList<>();
    for (String genre : List.of("answers", "blogs", "textbooks")) {
      List<Prose> some = Prose.read(data, genre).subList(0, 100);
      others.addAll(BrokenTexts.jumbles(some, parser, 60, 5));
    }
    return List.of(
        Sample.broken(
            "jumbles of news", runs(BrokenTexts.jumbles(News.training(data), parser, 600, 8))),
        Sample.broken("short jumbles of other prose", runs(others)),
        Sample.sound("paragraphs of documents", runs(everyOther(documents)), 1).withBudget(0.002),
        Sample.sound("paragraphs of open answers", runs(openAnswers), 1).withBudget(0.003));
  }

  private List<Optional<FeatureVector>> endings(List<RealText> texts) {
    return texts.stream().map(this::checked).map(EndingFeatures::of).toList();
  }

  private List<Optional<FeatureVector>> pages(List<RealText> texts) {
    return texts.stream().map(this::checked).map(PageFeatures::of).toList();
  }

  private List<Optional<FeatureVector>> runs(List<RealText> texts) {
    return texts.stream()
        .map(each -> parser.analyze(each.withoutPrompt().text()))
        .filter(each -> Text.whyNotEnglish(each.document()).isEmpty())
        .flatMap(
            each ->
                CohesionFeatures.runs(each.document().sentences()).stream()
                    .map(run -> Optional.of(CohesionFeatures.of(run, each))))
        .toList();
  }

  private CheckedText checked(RealText text) {
    return new CheckedText(
        text.text(), parser.analyze(text.withoutPrompt().text()), Set.of(), List::of);
  }

  private static List<RealText> everyOther(List<RealText> all) {
    return IntStream.range(0, all.size() / 2).mapToObj(i -> all.get(2 * i)).toList();
  }

  private static List<RealText> alone(List<RealText> answers) {
    return Lists.transform(answers, RealText::withoutPrompt);
  }

  private static List<RealText> halfAlone(List<RealText> answers) {
    return IntStream.range(0, answers.size())
        .mapToObj(i -> i % 2 == 0 ? answers.get(i) : answers.get(i).withoutPrompt())
        .toList();
  }

  private static void write(String check, List<Sample> samples) throws IOException {
    double[] accepted = Logistic.crossValidate(samples);
    for (int i = 0; i < accepted.length; i++) {
      System.out.printf(
          Locale.ROOT, "%s: %.1f%% of %s%n", check, accepted[i], samples.get(i).name());
    }
    List<String> lines = Lists.newArrayList("# Written by coherence-bench's verdict.FitChecks.");
    Logistic.fit(samples)
        .weights()
        .asMap()
        .forEach(
            (name, weight) -> lines.add(String.format(Locale.ROOT, "%s = %.4f", name, weight)));
    Files.write(
        Path.of(System.getProperty("coherence.root", "."), FOLDER, check + ".properties"), lines);
  }
}
