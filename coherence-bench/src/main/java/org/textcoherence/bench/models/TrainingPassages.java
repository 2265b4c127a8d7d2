package org.textcoherence.bench.models;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.textcoherence.api.Document;
import org.textcoherence.bench.data.DataFolder;
import org.textcoherence.bench.data.News;
import org.textcoherence.bench.data.Prose;
import org.textcoherence.corpus.Example;
import org.textcoherence.pipeline.Pipeline;
import org.textcoherence.text.Text;

/**
 * Parsed passages of the permitted prose, balanced between genres. Most open their document, since
 * callers score whole texts, and some have its title.
 */
public final class TrainingPassages {
  private static final int CHARACTERS_TO_PARSE = 4500;
  private static final int DOCUMENTS_PER_GENRE = 150;
  private static final int[] SIZES = {3, 4, 5, 6, 7, 8, 10, 10, 12, 15, 20};

  private final Pipeline parser;
  private final Random random = new Random(1);
  private final List<Example> passages = new ArrayList<>();

  private TrainingPassages(Pipeline parser) {
    this.parser = parser;
  }

  /** Returns the passages of all sources, with these articles as the news. */
  public static List<Example> of(DataFolder data, Pipeline parser, List<Prose> news) {
    TrainingPassages all = new TrainingPassages(parser);
    for (Prose article : news) {
      all.add(article, "wikinews", 4, 1);
      all.add(News.withHeadline(article), "titled", 3, 0);
    }
    Prose.read(data, "onestop").forEach(article -> all.add(article, "onestop", 3, 2));
    Prose.read(data, "fiction").forEach(book -> all.add(book, "fiction", 2, 2));
    Prose.gum(data).forEach(document -> all.add(document, "gum", 3, 1));
    Map<String, Integer> taken = new HashMap<>();
    List<Prose> oanc = new ArrayList<>(Prose.read(data, "oanc"));
    Collections.shuffle(oanc, new Random(1));
    for (Prose document : oanc) {
      if (taken.merge(document.genre(), 1, Integer::sum) <= DOCUMENTS_PER_GENRE) {
        all.add(document, document.genre(), 1, 1);
      }
    }
    return all.passages;
  }

  private void add(Prose prose, String genre, int openings, int middles) {
    Document document = prose.opening(CHARACTERS_TO_PARSE, parser);
    int whole = document.size();
    for (int i = 0; i < openings + middles && whole >= SIZES[0]; i++) {
      int size = Math.min(whole, SIZES[random.nextInt(SIZES.length)]);
      int start = i < openings ? 0 : random.nextInt(whole - size + 1);
      Document passage = document.withSentences(document.sentences().subList(start, start + size));
      passages.add(
          Example.builder(prose.id() + "/" + start, Text.of(passage)).group(genre).build());
    }
  }
}
