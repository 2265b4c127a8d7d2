package org.textcoherence.bench.verdict;

import com.google.common.collect.Lists;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.textcoherence.api.Evidence;
import org.textcoherence.api.FeatureVector;
import org.textcoherence.api.LinearModel;
import org.textcoherence.bench.data.DataFolder;
import org.textcoherence.bench.data.News;
import org.textcoherence.bench.data.Prose;
import org.textcoherence.bench.data.RealText;
import org.textcoherence.bench.verdict.Logistic.Budget;
import org.textcoherence.pipeline.Pipeline;
import org.textcoherence.text.Text;
import org.textcoherence.verdict.checks.CheckedText;
import org.textcoherence.verdict.checks.CohesionFeatures;
import org.textcoherence.verdict.checks.EndingFeatures;
import org.textcoherence.verdict.checks.PageFeatures;

/**
 * Fits the classifiers of the checks {@code cut-off}, {@code jumble} and {@code boilerplate}, and
 * writes them into the sources of core. Usage: {@code FitChecks DATA}.
 */
public final class FitChecks {
  private static final String FOLDER =
      "coherence-core/src/main/resources/org/textcoherence/verdict/checks";
  private static final int FOLDS = 5;

  private final DataFolder data;
  private final Pipeline parser;
  private final List<RealText> documents;
  private final List<RealText> answers;

  private FitChecks(DataFolder data, Pipeline parser) {
    this.data = data;
    this.parser = parser;
    this.documents = RealText.read(data, "documents");
    this.answers = RealText.read(data, "open-answers");
  }

  public static void main(String[] arguments) throws IOException {
    try (Pipeline parser = Pipeline.builder().build()) {
      FitChecks fit = new FitChecks(DataFolder.fromArguments(arguments), parser);
      write("cut-off", fit.cutOff());
      write("boilerplate", fit.boilerplate());
      write("jumble", fit.jumble());
    }
  }

  /**
   * A fifth of the open answers really hit their token limit, so their own ends teach nothing.
   * Sound ends are those of the documents, and of both where a paragraph ends.
   */
  private LinearModel cutOff() {
    Random random = new Random(1);
    List<RealText> texts = Stream.concat(documents.stream(), answers.stream()).toList();
    List<Optional<FeatureVector>> paragraphEnds = endings(BrokenTexts.endedEarly(texts, random));
    List<Optional<FeatureVector>> wholeEnds = endings(documents);

    return Logistic.fit(
        present(endings(BrokenTexts.cutOff(texts, random))),
        present(paragraphEnds, wholeEnds, wholeEnds, wholeEnds),
        1,
        List.of(new Budget(wholeEnds, 0.005), new Budget(paragraphEnds, 0.005)));
  }

  private LinearModel jumble() {
    List<RealText> jumbles =
        new ArrayList<>(BrokenTexts.jumbles(News.training(data), parser, 600, 8));
    for (String genre : List.of("answers", "blogs", "textbooks")) {
      List<Prose> some = Prose.read(data, genre).subList(0, 300);
      jumbles.addAll(BrokenTexts.jumbles(some, parser, 150, 5));
      jumbles.addAll(BrokenTexts.jumbles(some, parser, 150, 8));
    }
    List<FeatureVector> sound =
        cohesion(Stream.concat(documents.stream(), answers.stream()).toList());
    return Logistic.fit(
        cohesion(jumbles),
        sound,
        1,
        List.of(new Budget(sound.stream().map(Optional::of).toList(), 0.004)));
  }

  /** The pages are no training files, so this prints what fits on other pages make of them. */
  private LinearModel boilerplate() {
    List<List<Optional<FeatureVector>>> pages =
        Stream.of(
                RealText.read(data, "boilerplate"),
                RealText.pages(data, false),
                RealText.pages(data, true),
                RealText.read(data, "web-articles"))
            .map(this::pages)
            .toList();
    List<List<Optional<FeatureVector>>> sound = List.of(pages(documents), pages(answers));
    double[] failing = new double[pages.size()];
    for (int fold = 0; fold < FOLDS; fold++) {
      int held = fold;
      LinearModel model =
          boilerplate(Lists.transform(pages, all -> part(all, i -> i % FOLDS != held)), sound);
      for (int set = 0; set < failing.length; set++) {
        failing[set] +=
            100.0
                / pages.get(set).size()
                * present(part(pages.get(set), i -> i % FOLDS == held)).stream()
                    .filter(each -> model.score(each) > 0)
                    .count();
      }
    }
    System.out.printf(
        Locale.ROOT,
        "Taken for boilerplate, cross-validated: %.1f%% of boilerplate, %.1f%% of dropped pages, %.1f%% of kept pages, %.1f%% of articles%n",
        failing[0],
        failing[1],
        failing[2],
        failing[3]);
    return boilerplate(pages, sound);
  }

  private static LinearModel boilerplate(
      List<List<Optional<FeatureVector>>> pages, List<List<Optional<FeatureVector>>> sound) {
    return Logistic.fit(
        present(pages.get(0), pages.get(1)),
        present(pages.get(2), pages.get(3), sound.get(0), part(sound.get(1), i -> i % 3 == 0)),
        3,
        List.of(new Budget(sound.get(0), 0.005), new Budget(sound.get(1), 0.002)));
  }

  private List<Optional<FeatureVector>> endings(List<RealText> texts) {
    return texts.stream().map(this::checked).map(EndingFeatures::of).toList();
  }

  private List<Optional<FeatureVector>> pages(List<RealText> texts) {
    return texts.stream().map(this::checked).map(PageFeatures::of).toList();
  }

  private List<FeatureVector> cohesion(List<RealText> texts) {
    return texts.stream()
        .map(each -> parser.parse(each.text()))
        .filter(each -> Text.whyNotEnglish(each).isEmpty())
        .flatMap(each -> CohesionFeatures.runs(each.sentences()).stream().limit(5))
        .map(CohesionFeatures::of)
        .toList();
  }

  private CheckedText checked(RealText text) {
    return new CheckedText(
        text.text(), () -> parser.parse(text.text()), Set.of(), Evidence.builder()::build);
  }

  private static <T> List<T> part(List<T> all, IntPredicate wanted) {
    return IntStream.range(0, all.size()).filter(wanted).mapToObj(all::get).toList();
  }

  @SafeVarargs
  private static List<FeatureVector> present(List<Optional<FeatureVector>>... sets) {
    return Arrays.stream(sets).flatMap(List::stream).flatMap(Optional::stream).toList();
  }

  private static void write(String check, LinearModel model) throws IOException {
    List<String> lines =
        new ArrayList<>(List.of("# Written by coherence-bench's verdict.FitChecks."));
    model
        .weights()
        .asMap()
        .forEach(
            (name, weight) -> lines.add(String.format(Locale.ROOT, "%s = %.4f", name, weight)));
    Files.write(
        Path.of(System.getProperty("coherence.root", "."), FOLDER, check + ".properties"), lines);
  }
}
