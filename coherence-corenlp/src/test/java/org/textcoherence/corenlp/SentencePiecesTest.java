package org.textcoherence.corenlp;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.textcoherence.corenlp.SentencePieces.Piece;

class SentencePiecesTest {
  @Test
  void cutsAfterALateCommaAndElseAtTheLimit() {
    List<String> words = new ArrayList<>(Collections.nCopies(250, "word"));
    words.set(99, ",");

    assertThat(SentencePieces.of(words))
        .containsExactly(new Piece(0, 100), new Piece(100, 220), new Piece(220, 250));
    assertThat(SentencePieces.of(List.of())).isEmpty();
  }
}
