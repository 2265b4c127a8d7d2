package org.textcoherence.neural.internal.tokens;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.textcoherence.api.ConfigurationException;

/**
 * Byte-level byte-pair encoding, as a {@code tokenizer.json} describes it. It knows no special
 * tokens, so one that is spelt out in a text stays text.
 */
public final class Tokenizer {
  private static final String GPT2_WORDS =
      "'s|'t|'re|'ve|'m|'ll|'d| ?\\p{L}+| ?\\p{N}+| ?[^\\s\\p{L}\\p{N}]+|\\s+(?!\\S)|\\s+";

  /** A vocabulary spells each byte as one printable character. */
  private static final String ALPHABET = alphabet();

  private final String source;
  private final List<Pattern> splitters = new ArrayList<>();
  private final Map<String, Integer> vocabulary = new HashMap<>();
  private final Merges merges = new Merges();
  private final boolean wholeWordsFirst;
  private final int[] tokenOfByte;

  /**
   * Reads a tokenizer's description. Messages name the source.
   *
   * @throws ConfigurationException if it is of another kind
   */
  public Tokenizer(JsonNode description, String source) {
    this.source = source;
    JsonNode model = description.path("model");
    if (!model.path("type").asText().equals("BPE")) {
      throw unsupported("the model '" + model.path("type").asText() + "'");
    }
    if (description.hasNonNull("normalizer")) {
      throw unsupported("the normalizer " + description.path("normalizer").path("type"));
    }
    if (!addSplitters(description.path("pre_tokenizer"))) {
      throw unsupported("no ByteLevel step");
    }
    model.path("vocab").properties().forEach(e -> vocabulary.put(e.getKey(), e.getValue().asInt()));
    for (JsonNode merge : model.path("merges")) {
      String pair =
          merge.isArray() ? merge.path(0).asText() + " " + merge.path(1).asText() : merge.asText();
      int space = pair.indexOf(' ');
      String left = pair.substring(0, Math.max(space, 0));
      String right = pair.substring(space + 1);
      merges.add(known(left), known(right), known(left + right));
    }
    wholeWordsFirst = model.path("ignore_merges").asBoolean();
    tokenOfByte =
        ALPHABET.chars().map(c -> vocabulary.getOrDefault(Character.toString(c), -1)).toArray();
  }

  /** Returns a text's tokens. A byte that the vocabulary lacks has none. */
  public int[] encode(String text) {
    List<String> words = List.of(text);
    for (Pattern splitter : splitters) {
      words = split(words, splitter);
    }
    return words.stream().flatMapToInt(word -> Arrays.stream(encodeWord(word))).toArray();
  }

  /** Returns one more than the highest token. */
  public int size() {
    return vocabulary.values().stream().mapToInt(id -> id + 1).max().orElse(0);
  }

  private int[] encodeWord(String word) {
    byte[] utf8 = word.getBytes(UTF_8);
    int[] bytes = IntStream.range(0, utf8.length).map(i -> utf8[i] & 0xFF).toArray();
    if (wholeWordsFirst) {
      StringBuilder spelling = new StringBuilder();
      Arrays.stream(bytes).forEach(b -> spelling.append(ALPHABET.charAt(b)));
      Integer whole = vocabulary.get(spelling.toString());
      if (whole != null) {
        return new int[] {whole};
      }
    }
    return merges.apply(
        Arrays.stream(bytes).map(b -> tokenOfByte[b]).filter(t -> t >= 0).toArray());
  }

  /** Cuts before and after each match. */
  private static List<String> split(List<String> pieces, Pattern splitter) {
    List<String> finer = new ArrayList<>();
    for (String piece : pieces) {
      int from = 0;
      for (Matcher match = splitter.matcher(piece); match.find(); from = match.end()) {
        finer.add(piece.substring(from, match.start()));
        finer.add(match.group());
      }
      finer.add(piece.substring(from));
    }
    finer.removeIf(String::isEmpty);
    return finer;
  }

  /** Returns whether the step, or one inside it, turns text into bytes. */
  private boolean addSplitters(JsonNode step) {
    String type = step.path("type").asText("none");
    boolean bytes = type.equals("ByteLevel") && !step.path("add_prefix_space").asBoolean();
    if (type.equals("Sequence")) {
      for (JsonNode inner : step.path("pretokenizers")) {
        bytes |= addSplitters(inner);
      }
    } else if (type.equals("Digits")) {
      addSplitter(step.path("individual_digits").asBoolean() ? "\\p{N}" : "\\p{N}+");
    } else if (type.equals("Split")
        && step.path("behavior").asText().equals("Isolated")
        && step.path("pattern").has("Regex")) {
      addSplitter(step.path("pattern").path("Regex").asText());
    } else if (!bytes) {
      throw unsupported("the pre-tokenizer '" + type + "'");
    } else if (step.path("use_regex").asBoolean(true)) {
      addSplitter(GPT2_WORDS);
    }
    return bytes;
  }

  private void addSplitter(String regex) {
    splitters.add(Pattern.compile(regex, Pattern.UNICODE_CHARACTER_CLASS));
  }

  private int known(String spelling) {
    Integer token = vocabulary.get(spelling);
    if (token == null) {
      throw unsupported("a merge of '" + spelling + "', which its vocabulary lacks");
    }
    return token;
  }

  private ConfigurationException unsupported(String what) {
    return new ConfigurationException(
        "The tokenizer "
            + source
            + " has "
            + what
            + ". Only byte-level BPE is supported, as SmolLM2 and Llama 3 have it");
  }

  private static String alphabet() {
    StringBuilder letters = new StringBuilder();
    int spare = 256;
    for (int b = 0; b < 256; b++) {
      boolean printable = (b > 0x20 && b < 0x7F) || (b > 0xA0 && b != 0xAD);
      letters.append((char) (printable ? b : spare++));
    }
    return letters.toString();
  }
}
