package org.textcoherence.springai;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.springframework.ai.document.Document;
import org.springframework.ai.transformer.splitter.TextSplitter;
import org.textcoherence.Coherence;
import org.textcoherence.segment.Segment;
import org.textcoherence.segment.SegmentOptions;
import org.textcoherence.text.Text;

/**
 * A {@code DocumentTransformer} that cuts a document where its subject changes, at each heading,
 * and wherever the size demands it. Chunks get their metadata as from Spring AI's own splitters,
 * and their {@linkplain Segment#metadata() place}. HTML gives its readable text.
 */
public final class CoherenceTextSplitter extends TextSplitter {
  private final Coherence coherence;
  private final SegmentOptions options;
  private final Function<String, Text> markup;

  private CoherenceTextSplitter(
      Coherence coherence, SegmentOptions options, Function<String, Text> markup) {
    this.coherence = requireNonNull(coherence, "coherence");
    this.options = requireNonNull(options, "options").withTagsStripped(true);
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
    List<Document> chunks = new ArrayList<>();
    documents.forEach(each -> chunks.addAll(each.isText() ? cut(each) : List.of(each)));
    return chunks;
  }

  @Override
  protected List<String> splitText(String text) {
    return texts(segments(text));
  }

  private List<Document> cut(Document document) {
    List<Segment> segments = segments(requireNonNull(document.getText()));
    // Spring AI makes the chunks, so that they are like its own in every version.
    TextSplitter given =
        new TextSplitter() {
          @Override
          protected List<String> splitText(String text) {
            return texts(segments);
          }
        };
    given.setCopyContentFormatter(isCopyContentFormatter());
    List<Document> chunks = given.split(document);
    for (int i = 0; i < chunks.size(); i++) {
      chunks.get(i).getMetadata().putAll(segments.get(i).metadata());
    }
    return chunks;
  }

  private List<Segment> segments(String text) {
    return coherence.segment(markup.apply(text), options).segments().stream()
        .filter(segment -> !segment.text().isBlank())
        .toList();
  }

  private static List<String> texts(List<Segment> segments) {
    return segments.stream().map(segment -> segment.prefix() + segment.text()).toList();
  }
}
