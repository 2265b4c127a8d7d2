package org.textcoherence.neural.internal.tokens;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.textcoherence.api.ConfigurationException;
import org.textcoherence.neural.TinyModel;

class TokenizerTest {
  private final TinyModel model = new TinyModel();

  private List<String> pieces(TinyModel of, String text) {
    Map<Integer, String> spelling = new HashMap<>();
    of.tokenizer
        .at("/model/vocab")
        .properties()
        .forEach(entry -> spelling.put(entry.getValue().asInt(), entry.getKey()));
    return Arrays.stream(new Tokenizer(of.tokenizer, "tiny").encode(text))
        .mapToObj(spelling::get)
        .toList();
  }

  @Test
  void mergesByRankAndFromTheLeft() {
    assertThat(pieces(model, "in ther aaaaa")).containsExactly("in", "Ġthe", "r", "Ġ", "aaaa", "a");
  }

  @Test
  void cutsWhereTheDescriptionSays() {
    assertThat(pieces(model, "1212")).containsExactly("1", "2", "1", "2");
    assertThat(pieces(TinyModel.likeLlama3(), "1212")).containsExactly("12", "1", "2");
  }

  @Test
  void spellsOtherScriptsInBytes() {
    assertThat(pieces(model, "é😀")).containsExactly("Ã", "©", "ð", "Ł", "ĺ", "Ģ");
  }

  @Test
  void aSpecialTokenThatIsSpeltOutStaysText() {
    assertThat(pieces(model, "<|endoftext|>")).startsWith("<|", "e").hasSize(12);
  }

  @Test
  void takesAHugeWord() {
    assertThat(pieces(model, "a".repeat(200_000))).hasSize(50_000).containsOnly("aaaa");
  }

  @Test
  void refusesAnotherKindByName() {
    model.tokenizer.putObject("pre_tokenizer").put("type", "Metaspace");
    assertThatThrownBy(() -> pieces(model, ""))
        .isInstanceOf(ConfigurationException.class)
        .hasMessageContainingAll("tiny", "Metaspace", "byte-level BPE");
  }
}
