package org.textcoherence.api;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;

class DocumentTest {
  private static final Sentence ONE = Sentence.of("One.", 0, List.of());
  private static final Sentence TWO = Sentence.of("Two.", 6, List.of()).inParagraph(1);
  private static final Document DOCUMENT =
      Document.of(List.of(ONE, TWO), Set.of(Layer.TREES, Layer.WORDS, Layer.TAGS));

  @Test
  void reorderingKeepsEachSentenceAndTheLayers() {
    Document reordered = DOCUMENT.reorder(List.of(1, 1, 0));

    assertThat(reordered.sentences()).containsExactly(TWO, TWO, ONE);
    assertThat(reordered.layers()).containsExactly(Layer.WORDS, Layer.TAGS, Layer.TREES);
    assertThat(reordered).hasToString("Two. Two. One.");
    assertThat(reordered.reorder(List.of(2, 0))).isEqualTo(DOCUMENT).hasSameHashCodeAs(DOCUMENT);
  }

  @Test
  void theLayersArePartOfItsValue() {
    assertThat(Document.of(DOCUMENT.sentences(), Set.of(Layer.WORDS))).isNotEqualTo(DOCUMENT);
  }

  @Test
  void cannotBeChangedFromOutside() {
    List<Sentence> sentences = new ArrayList<>(List.of(ONE));
    Document document = DOCUMENT.withSentences(sentences);
    sentences.clear();

    assertThat(document.size()).isOne();
    assertThatThrownBy(document.sentences()::clear)
        .isInstanceOf(UnsupportedOperationException.class);
    assertThatThrownBy(document.layers()::clear).isInstanceOf(UnsupportedOperationException.class);
  }
}
