package org.textcoherence.bench.speed;

import java.util.List;
import org.openjdk.jmh.annotations.AuxCounters;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;
import org.textcoherence.api.Sentence;
import org.textcoherence.api.Settings;
import org.textcoherence.bench.data.DataFolder;
import org.textcoherence.bench.data.Prose;
import org.textcoherence.opennlp.OpenNlpParserProvider;
import org.textcoherence.spi.Parser;

/**
 * The Wikinews articles, in turn. Every benchmark is credited with the tokens that the default
 * parser finds in an article, whatever its own tokenizer finds.
 */
@State(Scope.Thread)
@AuxCounters(AuxCounters.Type.OPERATIONS)
public class Workload {
  /** JMH reports this count as a rate. */
  public long tokens;

  private final List<String> texts = articles(DataFolder.fromProperty());
  private final int[] sizes = sizes(texts);
  private int position;

  static List<String> articles(DataFolder data) {
    return Prose.read(data, "wikinews").stream().map(Prose::text).toList();
  }

  static int[] sizes(List<String> texts) {
    Parser parser = new OpenNlpParserProvider().create(Settings.none());
    return texts.stream()
        .mapToInt(text -> parser.parse(text).sentences().stream().mapToInt(Sentence::size).sum())
        .toArray();
  }

  /** Returns the next article, and counts its tokens. */
  String next() {
    position = (position + 1) % texts.size();
    tokens += sizes[position];
    return texts.get(position);
  }
}
