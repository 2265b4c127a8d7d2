package org.textcoherence.api;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.Chars;
import net.jqwik.api.constraints.StringLength;
import org.junit.jupiter.api.Test;

class EntityGridTest {
  @Property(seed = "1", tries = 200)
  void aSparseColumnReadsLikeItsSymbols(
      @ForAll @Chars({'S', 'O', 'X', '-'}) @StringLength(max = 20) String above) {
    String symbols = above + "O-";
    Column column = Column.of("w", symbols);

    assertThat(EntityGrid.of(symbols.length(), List.of(column)).symbols(column)).isEqualTo(symbols);
    assertThat(column.frequency()).isEqualTo(symbols.replace("-", "").length());
    for (int row = 0; row < symbols.length(); row++) {
      assertThat(column.roleIn(row).symbol()).isEqualTo(symbols.charAt(row));
    }
  }

  @Property(seed = "1")
  void theHigherRoleWinsInEitherOrder(@ForAll Role first, @ForAll Role second) {
    int highest = Math.min("SOX-".indexOf(first.symbol()), "SOX-".indexOf(second.symbol()));

    Column column = Column.builder("w").add(0, first).add(0, second).add(1, Role.OTHER).build();

    assertThat(column).isEqualTo(Column.of("w", "SOX-".charAt(highest) + "X"));
  }

  @Test
  void costFollowsMentionsNotSentences() {
    Column column = Column.builder("w").add(Integer.MAX_VALUE - 1, Role.OBJECT).build();

    assertThat(EntityGrid.of(Integer.MAX_VALUE, List.of(column)).columns().get(0).nthRole(0))
        .isEqualTo(Role.OBJECT);
  }

  @Test
  void refusesWhatIsNoGrid() {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Column.of("w", "--"))
        .withMessageContaining("in no sentence");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Column.of("w", "S?"))
        .withMessageContaining("use S, O, X or -");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Column.builder("w").add(2, Role.OTHER).add(1, Role.OTHER))
        .withMessageContaining("top down");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> EntityGrid.of(1, List.of(Column.of("w", "-S"))))
        .withMessageContaining("runs past");
    assertThatIllegalArgumentException().isThrownBy(() -> EntityGrid.of(-1, List.of()));
  }
}
