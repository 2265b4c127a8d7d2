package org.textcoherence.bench.explain;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.textcoherence.api.Document;
import org.textcoherence.api.Sentence;
import org.textcoherence.bench.data.Prose;
import org.textcoherence.pipeline.Pipeline;
import org.textcoherence.text.Text;

/** The parsed openings of one collection's documents, and ways to plant a fault in them. */
record SoundPassages(String name, List<Document> documents) {
  private static final int MIN_SENTENCES = 3;
  private static final int CHARACTERS_PER_SENTENCE = 200;

  /** Parses up to that many opening sentences of each document. */
  static SoundPassages of(String name, List<Prose> prose, int sentences, Pipeline pipeline) {
    List<Document> documents = new ArrayList<>();
    for (Prose each : prose) {
      int end = each.text().indexOf("\n\n", sentences * CHARACTERS_PER_SENTENCE);
      Document all = pipeline.parse(Text.of(end < 0 ? each.text() : each.text().substring(0, end)));
      if (all.size() >= MIN_SENTENCES) {
        documents.add(slice(all, 0, sentences));
      }
    }
    return new SoundPassages(name, documents);
  }

  SoundPassages openings(int sentences) {
    return new SoundPassages(
        name, documents.stream().map(each -> slice(each, 0, sentences)).toList());
  }

  int sentences() {
    return documents.stream().mapToInt(Document::size).sum();
  }

  static Document slice(Document document, int from, int length) {
    return document.withSentences(
        document.sentences().subList(from, Math.min(document.size(), from + length)));
  }

  static Document insert(Document document, int at, List<Sentence> more) {
    List<Sentence> sentences = new ArrayList<>(document.sentences());
    sentences.addAll(at, more);
    return document.withSentences(sentences);
  }

  /** Returns sentences that are each drawn from any document but the given one. */
  Document jumble(int document, int length, Random random) {
    List<Sentence> sentences = new ArrayList<>();
    while (sentences.size() < length) {
      sentences.addAll(foreignTo(document, 1, random));
    }
    return documents.get(0).withSentences(sentences);
  }

  /** Returns up to that many adjacent sentences from any document but the given one. */
  List<Sentence> foreignTo(int document, int length, Random random) {
    int other = (document + 1 + random.nextInt(documents.size() - 1)) % documents.size();
    Document donor = documents.get(other);
    return slice(donor, random.nextInt(Math.max(1, donor.size() - length + 1)), length).sentences();
  }
}
