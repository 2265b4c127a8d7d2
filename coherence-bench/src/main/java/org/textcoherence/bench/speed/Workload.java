package org.textcoherence.bench.speed;

import java.util.List;
import java.util.function.Function;
import org.textcoherence.api.Document;
import org.textcoherence.api.Sentence;
import org.textcoherence.api.Settings;
import org.textcoherence.bench.data.DataFolder;
import org.textcoherence.bench.data.Prose;
import org.textcoherence.opennlp.OpenNlpParserProvider;
import org.textcoherence.spi.Parser;

/**
 * The Wikinews articles, each prepared as the input of one benchmark. Every benchmark is credited
 * with the same number of tokens for an article, whatever its own tokenizer finds.
 */
final class Workload<T> {
  private final List<T> inputs;
  private final int[] tokens;

  Workload(Function<String, T> preparation) {
    List<String> texts = articles(DataFolder.fromProperty());
    inputs = texts.stream().map(preparation).toList();
    tokens = tokens(texts);
  }

  static List<String> articles(DataFolder data) {
    return Prose.read(data, "wikinews").stream().map(Prose::text).toList();
  }

  static int[] tokens(List<String> texts) {
    Parser parser = new OpenNlpParserProvider().create(Settings.none());
    return texts.stream().map(parser::parse).mapToInt(Workload::size).toArray();
  }

  /** Returns the thread's next input, and counts its tokens. */
  T next(TokenCounter progress) {
    int index = progress.nextIndex(inputs.size());
    progress.tokens += tokens[index];
    return inputs.get(index);
  }

  private static int size(Document document) {
    return document.sentences().stream().mapToInt(Sentence::size).sum();
  }
}
