package org.textcoherence.bench.parser;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.nio.file.Files;
import java.util.List;
import java.util.zip.GZIPInputStream;
import org.textcoherence.api.Document;
import org.textcoherence.api.Sentence;
import org.textcoherence.bench.data.DataFolder;
import org.textcoherence.conllu.Conllu;
import org.textcoherence.conllu.ConlluDocument;

/** Reads the treebanks in the data folder. */
final class Treebanks {
  private Treebanks() {}

  /** Returns the documents of a treebank, such as {@code gum-dev}. */
  static List<Document> read(DataFolder data, String name) throws IOException {
    try (InputStream file = Files.newInputStream(data.resolve("treebank/" + name + ".conllu.gz"));
        InputStream in = new GZIPInputStream(file)) {
      return Conllu.read(new InputStreamReader(in, UTF_8), name)
          .map(ConlluDocument::document)
          .toList();
    }
  }

  static List<Sentence> sentences(List<Document> documents) {
    return documents.stream().flatMap(document -> document.sentences().stream()).toList();
  }
}
