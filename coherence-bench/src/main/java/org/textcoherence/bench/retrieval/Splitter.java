package org.textcoherence.bench.retrieval;

import dev.langchain4j.data.document.splitter.DocumentSplitters;
import dev.langchain4j.data.segment.TextSegment;
import java.util.List;
import java.util.function.BiFunction;
import org.springframework.ai.document.Document;
import org.springframework.ai.transformer.splitter.TokenTextSplitter;
import org.textcoherence.Coherence;
import org.textcoherence.segment.Segment;
import org.textcoherence.segment.SegmentOptions;
import org.textcoherence.text.Text;

/** Cuts a text to a limit in characters, with no overlap and otherwise by its defaults. */
record Splitter(String name, BiFunction<String, Integer, List<String>> split) {
  private static final int CHARACTERS_PER_TOKEN = 4;

  static Splitter of(Coherence coherence) {
    return new Splitter(
        "Coherence",
        (text, limit) ->
            coherence
                .segment(Text.ofMarkdown(text), SegmentOptions.defaults().withMaxSize(limit))
                .segments()
                .stream()
                .map(Segment::text)
                .toList());
  }

  static Splitter langChain4j() {
    return new Splitter(
        "LangChain4j, `recursive`",
        (text, limit) ->
            DocumentSplitters.recursive(limit, 0)
                .split(dev.langchain4j.data.document.Document.from(text))
                .stream()
                .map(TextSegment::text)
                .toList());
  }

  static Splitter springAi() {
    return new Splitter(
        "Spring AI, `TokenTextSplitter`",
        (text, limit) ->
            TokenTextSplitter.builder()
                .withChunkSize(limit / CHARACTERS_PER_TOKEN)
                .build()
                .split(new Document(text))
                .stream()
                .map(Document::getText)
                .toList());
  }
}
