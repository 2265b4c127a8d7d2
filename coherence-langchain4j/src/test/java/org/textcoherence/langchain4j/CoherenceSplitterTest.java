package org.textcoherence.langchain4j;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.langchain4j.data.document.Document;
import dev.langchain4j.data.document.Metadata;
import dev.langchain4j.data.embedding.Embedding;
import dev.langchain4j.data.segment.TextSegment;
import dev.langchain4j.model.embedding.EmbeddingModel;
import dev.langchain4j.model.output.Response;
import dev.langchain4j.store.embedding.EmbeddingSearchRequest;
import dev.langchain4j.store.embedding.EmbeddingStoreIngestor;
import dev.langchain4j.store.embedding.inmemory.InMemoryEmbeddingStore;
import java.util.List;
import java.util.Map;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.textcoherence.Coherence;
import org.textcoherence.segment.SegmentOptions;
import org.textcoherence.text.Text;

class CoherenceSplitterTest {
  private static final Coherence COHERENCE = Coherence.create();
  private static final String BREAD =
      "# Bread\n\nYeast feeds on sugar. The yeast gives off gas. The gas makes the dough rise, and the oven sets it.\n\n";
  private static final String TIDES =
      "# Tides\n\nThe moon pulls the sea. The sea rises twice a day. The highest tides come when the moon is full or new.";

  @Example
  void anIngestorStoresEachSectionWithItsMetadata() {
    Embedding same = Embedding.from(new float[] {1});
    InMemoryEmbeddingStore<TextSegment> store = new InMemoryEmbeddingStore<>();
    Document document = Document.from(BREAD + TIDES, Metadata.from(Map.of("page", 7)));

    EmbeddingStoreIngestor.builder()
        .documentSplitter(CoherenceSplitter.of(COHERENCE, SegmentOptions.defaults()))
        .embeddingModel(
            new EmbeddingModel() {
              @Override
              public Response<List<Embedding>> embedAll(List<TextSegment> segments) {
                return Response.from(segments.stream().map(each -> same).toList());
              }
            })
        .embeddingStore(store)
        .build()
        .ingest(document);

    EmbeddingSearchRequest all =
        EmbeddingSearchRequest.builder().queryEmbedding(same).maxResults(9).build();
    assertThat(store.search(all).matches().stream().map(match -> match.embedded()))
        .containsExactlyInAnyOrder(
            TextSegment.from(BREAD, metadata("0", "Bread", 0, BREAD)),
            TextSegment.from(TIDES, metadata("1", "Tides", BREAD.length(), TIDES)));
    assertThat(document.metadata().toMap()).containsOnlyKeys("page");
  }

  @Property(tries = 40)
  void everyChunkFitsAndOnlySpacesAreLost(@ForAll @IntRange(min = 1, max = 120) int size) {
    String text = BREAD + " \n".repeat(80) + "\0".repeat(20) + "\n\n```\nls -l\n```\n\n" + TIDES;

    List<String> chunks = split(text, SegmentOptions.defaults().withMaxSize(size));

    assertThat(chunks).allMatch(chunk -> !chunk.isBlank() && chunk.length() <= size);
    assertThat(String.join("", chunks).replaceAll("[\\s\0]", ""))
        .isEqualTo(text.replaceAll("[\\s\0]", ""));
  }

  @Example
  void aSentenceOverTheLimitIsCutBetweenWords() {
    String sentence = "The moon pulls the sea towards itself twice a day.";

    List<String> chunks = split(sentence, SegmentOptions.defaults().withMaxSize(16));

    assertThat(chunks).hasSizeGreaterThan(3);
    assertThat(chunks.stream().map(String::strip).collect(joining(" "))).isEqualTo(sentence);
  }

  @Example
  void htmlGivesReadableTextAfterItsHeadings() {
    String page =
        "<h1>Bread</h1><p>Yeast feeds on <a href='https://example.org/sugar'>sugar</a>.</p>"
            + "<h2>Crust</h2><p>Steam &amp; heat make it.</p>";

    assertThat(
            CoherenceSplitter.of(
                    COHERENCE, SegmentOptions.defaults().withMaxSize(60).withPrefix(true))
                .withMarkup(Text::ofHtml)
                .split(Document.from(page)))
        .extracting(TextSegment::text)
        .containsExactly(
            "Bread\n\n# Bread\n\nYeast feeds on sugar.\n\n",
            "Bread > Crust\n\n## Crust\n\nSteam & heat make it.");
  }

  private static Metadata metadata(String index, String headings, int start, String text) {
    return Metadata.from(Map.of("page", 7, "index", index, "headings", headings))
        .put("start_offset", start)
        .put("end_offset", start + text.length());
  }

  private static List<String> split(String text, SegmentOptions options) {
    return CoherenceSplitter.of(COHERENCE, options).split(Document.from(text)).stream()
        .map(TextSegment::text)
        .toList();
  }
}
