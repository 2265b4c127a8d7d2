package org.textcoherence.api;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;

class AnalysisTest {
  private static final Sentence PAIR = SentenceTest.withHeads(List.of(-1, 0));
  private static final Document DOCUMENT =
      Document.of(List.of(PAIR, PAIR, PAIR), Set.of(Layer.WORDS));
  private static final List<Role> ROW = List.of(Role.OTHER, Role.SUBJECT);
  private static final List<List<Role>> ROLES = List.of(ROW, ROW, ROW);

  @Test
  void aCellIsTheHighestRoleOfItsMentionsHeads() {
    Entity entity =
        Entity.of("w", List.of(Mention.of(2, 0, 2, 0), Mention.of(0, 1), Mention.of(0, 0)));

    EntityGrid grid = Analysis.of(DOCUMENT, List.of(entity), ROLES).grid();

    assertThat(entity.mentions())
        .containsExactly(Mention.of(0, 0), Mention.of(0, 1), Mention.of(2, 0, 2, 0));
    assertThat(grid).isEqualTo(EntityGrid.of(3, List.of(Column.of("w", "S-X"))));
  }

  @Test
  void refusesAMentionOutsideTheDocument() {
    for (Mention mention : List.of(Mention.of(3, 0), Mention.of(0, 1, 3, 1))) {
      List<Entity> entities = List.of(Entity.of("stray", List.of(mention)));
      assertThatIllegalArgumentException()
          .isThrownBy(() -> Analysis.of(DOCUMENT, entities, ROLES))
          .withMessageContaining("'stray' is outside the document");
    }
  }

  @Test
  void refusesRolesThatDoNotFit() {
    for (List<List<Role>> roles :
        List.of(
            List.of(ROW, ROW),
            List.of(ROW, ROW, List.of(Role.OTHER)),
            List.of(ROW, ROW, List.of(Role.OTHER, Role.ABSENT)))) {
      assertThatIllegalArgumentException()
          .isThrownBy(() -> Analysis.of(DOCUMENT, List.of(), roles));
    }
  }

  @Test
  void aBareGridHasNoWords() {
    Analysis analysis = Analysis.of(EntityGrid.of(2, List.of(Column.of("w", "SO"))));

    assertThat(analysis.document().layers()).isEmpty();
    assertThat(analysis.grid().sentenceCount()).isEqualTo(2);
  }

  @Test
  void anEntityNeedsANameAndAMentionAroundItsHead() {
    assertThatIllegalArgumentException().isThrownBy(() -> Entity.of("w", List.of()));
    assertThatIllegalArgumentException().isThrownBy(() -> Entity.of("", List.of(Mention.of(0, 0))));
    assertThatIllegalArgumentException().isThrownBy(() -> Mention.of(-1, 0));
    assertThatIllegalArgumentException().isThrownBy(() -> Mention.of(0, 1, 3, 0));
    assertThatIllegalArgumentException().isThrownBy(() -> new ChainMark("e", 1, 3, 3));
  }
}
