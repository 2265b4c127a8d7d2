package org.textcoherence.springai;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import org.springframework.ai.document.Document;
import org.springframework.ai.transformer.splitter.TextSplitter;
import org.textcoherence.Coherence;
import org.textcoherence.segment.Segment;
import org.textcoherence.segment.SegmentOptions;
import org.textcoherence.text.Text;

/**
 * A {@code DocumentTransformer} that cuts a document where its subject changes, at each heading,
 * and wherever the size demands it. Chunks get their metadata as from Spring AI's own splitters.
 */
public final class CoherenceTextSplitter extends TextSplitter {
  private final Coherence coherence;
  private final SegmentOptions options;
  private final Function<String, Text> markup;

  private CoherenceTextSplitter(
      Coherence coherence, SegmentOptions options, Function<String, Text> markup) {
    this.coherence = requireNonNull(coherence, "coherence");
    this.options = requireNonNull(options, "options");
    this.markup = requireNonNull(markup, "markup");
  }

  /** Returns a splitter that reads documents as Markdown. */
  public static CoherenceTextSplitter of(Coherence coherence, SegmentOptions options) {
    return new CoherenceTextSplitter(coherence, options, Text::ofMarkdown);
  }

  /** Returns this splitter with another reader: {@code Text::of} or {@code Text::ofHtml}. */
  public CoherenceTextSplitter withMarkup(Function<String, Text> reader) {
    CoherenceTextSplitter other = new CoherenceTextSplitter(coherence, options, reader);
    other.setCopyContentFormatter(isCopyContentFormatter());
    return other;
  }

  /** Cuts each text. A document of media stays as it is. */
  @Override
  public List<Document> apply(List<Document> documents) {
    return documents.stream()
        .flatMap(each -> each.isText() ? super.apply(List.of(each)).stream() : Stream.of(each))
        .toList();
  }

  @Override
  protected List<String> splitText(String text) {
    return coherence.segment(markup.apply(text), options).segments().stream()
        .map(Segment::text)
        .filter(chunk -> !chunk.isBlank())
        .toList();
  }
}
