package org.textcoherence.bench.data;

import java.util.ArrayList;
import java.util.List;
import org.textcoherence.api.Document;
import org.textcoherence.corpus.Example;
import org.textcoherence.pipeline.Pipeline;
import org.textcoherence.text.Text;

/** The Wikinews articles, of which every third is set aside and only ever reports. */
public final class News {
  private static final int OPENING = 10;

  private News() {}

  /** Returns the articles that nothing is trained or tuned on. */
  public static List<Prose> unseen(DataFolder data) {
    return Prose.read(data, "wikinews").stream().filter(News::isUnseen).toList();
  }

  /** Returns the other articles. */
  public static List<Prose> training(DataFolder data) {
    return Prose.read(data, "wikinews").stream().filter(article -> !isUnseen(article)).toList();
  }

  /** Returns the first ten sentences of each article, or all of a shorter one. */
  public static List<Example> openings(List<Prose> articles, Pipeline pipeline) {
    List<Example> openings = new ArrayList<>();
    for (Prose article : articles) {
      Document all = pipeline.parse(Text.of(article.text()));
      Document opening = Examples.opening(all, OPENING);
      openings.add(Example.of(article.id(), Text.of(opening)));
    }
    return openings;
  }

  /** Returns an article under its headline, which its address spells out. */
  public static Prose withHeadline(Prose article) {
    String headline = article.id().replaceFirst(".*?/wiki/", "").replace('_', ' ');
    return new Prose(
        article.index(), article.id(), article.genre(), headline + "\n\n" + article.text());
  }

  private static boolean isUnseen(Prose article) {
    return article.index() % 3 == 0;
  }
}
