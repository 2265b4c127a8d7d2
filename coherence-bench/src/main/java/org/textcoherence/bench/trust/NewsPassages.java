package org.textcoherence.bench.trust;

import static java.util.stream.Collectors.joining;

import com.google.common.base.Splitter;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.textcoherence.api.Document;
import org.textcoherence.api.Sentence;
import org.textcoherence.bench.data.Examples;
import org.textcoherence.text.Text;

/** Sound and spoilt passages of some articles, for testing percentiles. */
record NewsPassages(List<Document> articles) {
  /** Returns the first eight sentences, each with its words shuffled. */
  Stream<Text> garbled() {
    Random random = new Random(1);
    return articles.stream()
        .map(
            article ->
                Examples.opening(article, 8).sentences().stream()
                    .map(each -> shuffled(each, random))
                    .collect(joining(" ")))
        .map(Text::of);
  }

  /** Returns sentences 3 to 5 of three articles at a time, pasted together. */
  Stream<Text> pasted() {
    List<Document> usable = articles.stream().filter(article -> article.size() >= 5).toList();
    return IntStream.range(0, usable.size())
        .mapToObj(
            first ->
                joined(
                    IntStream.range(first, first + 3)
                        .mapToObj(i -> usable.get(i % usable.size()))
                        .flatMap(article -> article.sentences().subList(2, 5).stream())));
  }

  /** Returns sentences 5 to 12. */
  Stream<Text> middles() {
    return articles.stream()
        .filter(article -> article.size() >= 12)
        .map(article -> joined(article.sentences().subList(4, 12).stream()));
  }

  private static Text joined(Stream<Sentence> sentences) {
    return Text.of(sentences.map(Sentence::plainText).collect(joining(" ")));
  }

  private static String shuffled(Sentence sentence, Random random) {
    List<String> words =
        new ArrayList<>(Splitter.onPattern("\\s+").splitToList(sentence.plainText()));
    Collections.shuffle(words, random);
    return String.join(" ", words);
  }
}
