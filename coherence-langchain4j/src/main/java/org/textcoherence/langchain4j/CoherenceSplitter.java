package org.textcoherence.langchain4j;

import static java.util.Objects.requireNonNull;

import dev.langchain4j.data.document.Document;
import dev.langchain4j.data.document.DocumentSplitter;
import dev.langchain4j.data.document.Metadata;
import dev.langchain4j.data.segment.TextSegment;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.textcoherence.Coherence;
import org.textcoherence.segment.Segment;
import org.textcoherence.segment.SegmentOptions;
import org.textcoherence.text.Text;

/**
 * Cuts a document where its subject changes, at each heading, and wherever the size demands it.
 * Each segment has the document's metadata, its own {@code index} and its {@linkplain
 * Segment#metadata() place}. HTML gives its readable text. Immutable and thread-safe.
 */
public final class CoherenceSplitter implements DocumentSplitter {
  private final Coherence coherence;
  private final SegmentOptions options;
  private final Function<String, Text> markup;

  private CoherenceSplitter(
      Coherence coherence, SegmentOptions options, Function<String, Text> markup) {
    this.coherence = requireNonNull(coherence, "coherence");
    this.options = requireNonNull(options, "options").withTagsStripped(true);
    this.markup = requireNonNull(markup, "markup");
  }

  /** Returns a splitter that reads documents as Markdown. */
  public static CoherenceSplitter of(Coherence coherence, SegmentOptions options) {
    return new CoherenceSplitter(coherence, options, Text::ofMarkdown);
  }

  /** Returns this splitter with another reader: {@code Text::of} or {@code Text::ofHtml}. */
  public CoherenceSplitter withMarkup(Function<String, Text> reader) {
    return new CoherenceSplitter(coherence, options, reader);
  }

  @Override
  public List<TextSegment> split(Document document) {
    List<TextSegment> chunks = new ArrayList<>();
    for (Segment segment : coherence.segment(markup.apply(document.text()), options).segments()) {
      // A run of spaces may fill a segment. LangChain4j refuses those, and control characters too.
      if (!segment.text().trim().isBlank()) {
        Metadata metadata = document.metadata().copy().put("index", String.valueOf(chunks.size()));
        chunks.add(
            TextSegment.from(
                segment.prefix() + segment.text(), metadata.putAll(segment.metadata())));
      }
    }
    return chunks;
  }
}
