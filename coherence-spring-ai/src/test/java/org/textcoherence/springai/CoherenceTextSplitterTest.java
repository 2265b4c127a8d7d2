package org.textcoherence.springai;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.springframework.ai.content.Media;
import org.springframework.ai.document.Document;
import org.springframework.ai.tokenizer.JTokkitTokenCountEstimator;
import org.springframework.ai.tokenizer.TokenCountEstimator;
import org.springframework.core.io.ByteArrayResource;
import org.springframework.util.MimeTypeUtils;
import org.textcoherence.Coherence;
import org.textcoherence.segment.SegmentOptions;
import org.textcoherence.text.Text;

class CoherenceTextSplitterTest {
  private static final Coherence COHERENCE = Coherence.create();
  private static final CoherenceTextSplitter SPLITTER =
      CoherenceTextSplitter.of(COHERENCE, SegmentOptions.defaults());
  private static final String KILNS =
      "# Kilns\n\nA kiln fires clay. The clay turns hard. A second firing melts the glaze and seals the clay pot for good.\n\n";
  private static final String OWLS =
      "# Owls\n\nAn owl hunts at night. It hears mice in the grass. Its soft feathers let it fly without a sound.";

  @Test
  void eachSectionKeepsTheMetadataOfItsDocument() {
    List<Document> chunks =
        SPLITTER.transform(List.of(new Document("notes", KILNS + OWLS, Map.of("page", 7))));

    assertThat(chunks).extracting(Document::getText).containsExactly(KILNS, OWLS);
    assertThat(chunks.get(1).getMetadata())
        .isEqualTo(
            Map.of(
                "page",
                7,
                "parent_document_id",
                "notes",
                "chunk_index",
                1,
                "total_chunks",
                2,
                "headings",
                "Owls",
                "start_offset",
                KILNS.length(),
                "end_offset",
                (KILNS + OWLS).length()));
    chunks.remove(0);
    assertThat(chunks).as("a list that may be changed, as Spring AI's own is").hasSize(1);
  }

  @Test
  void mediaStayInPlaceAndABlankTextGivesNoChunk() {
    Document image =
        new Document(
            new Media(MimeTypeUtils.IMAGE_PNG, new ByteArrayResource(new byte[1])), Map.of());

    assertThat(SPLITTER.split(List.of(new Document(" "), image, new Document(OWLS))))
        .hasSize(2)
        .startsWith(image);
  }

  @ParameterizedTest
  @ValueSource(ints = {4, 7, 14, 40})
  void everyChunkFitsInTokensAndEveryWordStaysWhole(int limit) {
    TokenCountEstimator tokens = new JTokkitTokenCountEstimator();
    SegmentOptions options =
        SegmentOptions.defaults().withMaxSize(limit).withCounter(tokens::estimate);
    String text = KILNS + " \n\t".repeat(80) + "\n" + OWLS;

    List<String> chunks =
        CoherenceTextSplitter.of(COHERENCE, options).split(new Document(text)).stream()
            .map(Document::getText)
            .toList();

    assertThat(chunks).allMatch(each -> !each.isBlank() && tokens.estimate(each) <= limit);
    assertThat(String.join(" ", chunks).split("\\s+")).isEqualTo(text.split("\\s+"));
  }

  @Test
  void htmlGivesReadableTextAfterItsHeadings() {
    String page =
        "<h1>Kilns</h1><p>A kiln fires <b>clay</b>.</p><h2>Fuel</h2><p>It burns wood.</p>";
    SegmentOptions options = SegmentOptions.defaults().withMaxSize(60).withPrefix(true);

    assertThat(
            CoherenceTextSplitter.of(COHERENCE, options)
                .withMarkup(Text::ofHtml)
                .split(new Document(page)))
        .extracting(Document::getText)
        .containsExactly(
            "Kilns\n\n# Kilns\n\nA kiln fires clay.\n\n",
            "Kilns > Fuel\n\n## Fuel\n\nIt burns wood.");
  }
}
