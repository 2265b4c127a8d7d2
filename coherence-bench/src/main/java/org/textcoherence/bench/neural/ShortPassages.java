package org.textcoherence.bench.neural;

import com.google.common.collect.ImmutableList;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import org.textcoherence.api.Document;
import org.textcoherence.bench.data.DataFolder;
import org.textcoherence.bench.data.News;
import org.textcoherence.bench.data.Prose;
import org.textcoherence.corpus.Example;
import org.textcoherence.pipeline.Pipeline;
import org.textcoherence.text.Text;

/** Openings and middles of every genre: as few as will fit a dozen weights and the percentiles. */
final class ShortPassages {
  private static final ImmutableList<String> FILES =
      ImmutableList.of(
          "onestop",
          "oanc",
          "wikipedia",
          "abstracts",
          "textbooks",
          "plos",
          "plots",
          "stories",
          "speeches",
          "blogs",
          "answers");
  private static final ImmutableList<Integer> SIZES =
      ImmutableList.of(4, 6, 3, 9, 5, 7, 2, 14, 4, 6, 3, 10, 5, 8, 4, 6);

  /** The probe does not learn from the documents of so many passages of each genre. */
  static final int RESERVED = 20;

  private static final int CHARACTERS = 8000;

  private ShortPassages() {}

  /** Returns so many passages of each of twelve genres. */
  static List<Example> read(DataFolder data, int perGenre, Pipeline parser) {
    List<Example> passages = new ArrayList<>(cut(News.training(data), perGenre, parser));
    FILES.forEach(file -> passages.addAll(cut(Prose.read(data, file), perGenre, parser)));
    return passages;
  }

  private static List<Example> cut(List<Prose> genre, int count, Pipeline parser) {
    List<Example> passages = new ArrayList<>();
    Iterator<Prose> documents = Samples.of(genre, genre.size()).iterator();
    while (passages.size() < count && documents.hasNext()) {
      Prose prose = documents.next();
      int size = SIZES.get(passages.size() % SIZES.size());
      Document all = prose.opening(CHARACTERS, parser);
      if (all.size() >= size) {
        int start = passages.size() % 3 == 2 ? (all.size() - size) / 2 : 0;
        Document passage = all.withSentences(all.sentences().subList(start, start + size));
        passages.add(Example.of(prose.id(), Text.of(passage)));
      }
    }
    return passages;
  }
}
