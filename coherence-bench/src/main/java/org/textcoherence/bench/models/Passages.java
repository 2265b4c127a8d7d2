package org.textcoherence.bench.models;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.textcoherence.api.Document;
import org.textcoherence.bench.data.DataFolder;
import org.textcoherence.bench.data.Prose;
import org.textcoherence.corpus.Example;
import org.textcoherence.pipeline.Pipeline;
import org.textcoherence.text.Text;

/**
 * Parsed passages of the permitted prose, balanced between genres. Most open their document, since
 * callers score whole texts.
 */
public final class Passages {
  private static final int CHARACTERS_TO_PARSE = 4500;
  private static final int[] SIZES = {3, 4, 5, 6, 7, 8, 10, 10, 12, 15, 20};

  private final Pipeline parser;
  private final Random random = new Random(1);
  private final List<Example> passages = new ArrayList<>();

  private Passages(Pipeline parser) {
    this.parser = parser;
  }

  /** Returns the passages of all sources, with these articles as the news. */
  public static List<Example> of(DataFolder data, Pipeline parser, List<Prose> news) {
    Passages all = new Passages(parser);
    news.forEach(article -> all.add(article, Integer.getInteger("wn", 5), 0));
    Prose.read(data, "onestop").stream()
        .filter(a -> !Boolean.getBoolean("dev") || a.index() % 4 != 0)
        .forEach(
            article -> all.add(article, Integer.getInteger("os", 3), Integer.getInteger("osm", 1)));
    Prose.read(data, "fiction")
        .forEach(book -> all.add(book, Integer.getInteger("fi", 1), Integer.getInteger("fim", 1)));
    Map<String, Integer> taken = new HashMap<>();
    List<Prose> oanc = new ArrayList<>(Prose.read(data, "oanc"));
    Collections.shuffle(oanc, all.random);
    for (Prose document : oanc) {
      if (taken.merge(document.genre(), 1, Integer::sum) <= Integer.getInteger("oanc", 100)) {
        all.add(document, 1, Integer.getInteger("oancm", 0));
      }
    }
    return all.passages;
  }

  private void add(Prose prose, int openings, int middles) {
    String text = prose.text();
    Document document =
        parser.parse(Text.of(text.substring(0, Math.min(text.length(), CHARACTERS_TO_PARSE))));
    int whole = document.size() - (text.length() > CHARACTERS_TO_PARSE ? 1 : 0);
    for (int i = 0; i < openings + middles && whole >= SIZES[0]; i++) {
      int size = Math.min(whole, SIZES[random.nextInt(SIZES.length)]);
      int start = i < openings ? 0 : random.nextInt(whole - size + 1);
      Document passage = document.withSentences(document.sentences().subList(start, start + size));
      passages.add(
          Example.builder(prose.id() + "/" + i, Text.of(passage)).group(prose.genre()).build());
    }
  }
}
