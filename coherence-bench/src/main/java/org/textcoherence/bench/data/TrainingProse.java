package org.textcoherence.bench.data;

import com.google.common.collect.ImmutableList;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import org.textcoherence.corpus.Example;
import org.textcoherence.text.Text;

/** The prose that the bundled models learn from, in which no genre drowns the rest. */
public final class TrainingProse {
  public static final String NAME =
      "Wikinews, OneStopEnglish, GUM, OANC, LitBank, Wikipedia, arXiv, OpenStax, PLOS, SQuALITY, Dolly, blogs, stories and speeches";

  /**
   * So many documents are taken from a file, and of each the paragraphs within so many characters.
   */
  private record Quota(String file, int documents, int characters) {}

  private static final ImmutableList<Quota> QUOTAS =
      ImmutableList.of(
          new Quota("onestop", 189, 9000),
          new Quota("oanc", 500, 3000),
          new Quota("wikipedia", 3000, 600),
          new Quota("abstracts", 2600, 2500),
          new Quota("textbooks", 250, 2500),
          new Quota("plos", 119, 2500),
          new Quota("plots", 2289, 500),
          new Quota("stories", 160, 2500),
          new Quota("fiction", 100, 3000),
          new Quota("speeches", 92, 5000),
          new Quota("blogs", 600, 2500),
          new Quota("answers", 2400, 2500));

  /** One document in so many is taken at length, for the percentiles of long texts. */
  private static final int LONG_ONE_IN = 60;

  private static final int LONG = 25_000;

  private TrainingProse() {}

  /** Returns the documents, genre by genre. News stands both with and without its headline. */
  public static List<Example> read(DataFolder data) {
    List<Example> texts = new ArrayList<>();
    for (Prose article : News.training(data)) {
      texts.add(example(article, LONG));
      texts.add(example(News.withHeadline(article), 1500));
    }
    Prose.gum(data).forEach(document -> texts.add(example(document, 4000)));
    for (Quota quota : QUOTAS) {
      List<Prose> all = new ArrayList<>(Prose.read(data, quota.file));
      if (quota.file.equals("fiction") || quota.file.equals("speeches")) {
        all.removeIf(each -> RealText.fold(each.id()) == RealText.Fold.HELD_OUT);
      }
      Collections.shuffle(all, new Random(1));
      all.stream()
          .limit(quota.documents)
          .forEachOrdered(
              each ->
                  texts.add(
                      example(each, texts.size() % LONG_ONE_IN == 0 ? LONG : quota.characters)));
    }
    return texts;
  }

  private static Example example(Prose prose, int characters) {
    int end = prose.text().indexOf("\n\n", characters);
    return Example.builder(
            prose.id(), Text.of(end < 0 ? prose.text() : prose.text().substring(0, end)))
        .group(prose.genre() + "/" + prose.id())
        .build();
  }
}
