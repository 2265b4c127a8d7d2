package org.textcoherence.bench.parser;

import java.util.List;
import org.textcoherence.api.Document;
import org.textcoherence.api.Sentence;

/** Views of treebanks. */
final class Treebanks {
  private Treebanks() {}

  static List<Sentence> sentences(List<Document> documents) {
    return documents.stream().flatMap(document -> document.sentences().stream()).toList();
  }
}
