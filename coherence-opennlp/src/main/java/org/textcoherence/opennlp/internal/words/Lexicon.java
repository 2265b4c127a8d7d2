package org.textcoherence.opennlp.internal.words;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.textcoherence.opennlp.internal.linear.Blocks;

/** The words of the training text. It knows far more of them than the treebanks do. */
public final class Lexicon {
  private static final int NUMBERS_PER_WORD = 3;

  private final List<Word> words;
  private final Map<String, Word> byKey;

  /** Takes words with distinct keys. */
  public Lexicon(List<Word> words) {
    this.words = List.copyOf(words);
    byKey = new HashMap<>(2 * words.size());
    for (Word word : words) {
      byKey.put(word.key(), word);
    }
  }

  /** Returns the word with the key, which may be unknown. */
  public Word get(String key) {
    Word word = byKey.get(key);
    return word == null ? Word.unknown(key) : word;
  }

  /** Returns the known words. */
  public List<Word> words() {
    return words;
  }

  /** Reads what {@link #write} wrote. */
  public static Lexicon read(DataInputStream in) throws IOException {
    String keys = new String(Blocks.readBytes(in), UTF_8);
    int[] numbers = Blocks.readInts(in);
    List<Word> words = new ArrayList<>(numbers.length / NUMBERS_PER_WORD);
    int start = 0;
    for (int i = 0; i < numbers.length; i += NUMBERS_PER_WORD) {
      int end = keys.indexOf('\n', start);
      words.add(unpack(keys.substring(start, end), numbers[i], numbers[i + 1], numbers[i + 2]));
      start = end + 1;
    }
    return new Lexicon(words);
  }

  /** Writes the keys, one a line, and then the numbers of each word. */
  public void write(DataOutputStream out) throws IOException {
    String keys = words.stream().map(word -> word.key() + "\n").collect(Collectors.joining());
    int[] numbers = new int[NUMBERS_PER_WORD * words.size()];
    int i = 0;
    for (Word word : words) {
      numbers[i++] = word.cluster() << 16 | word.broadCluster() << 8 | word.frequency();
      numbers[i++] = word.casing() << 16 | word.usualTag() << 8 | word.sureTag();
      numbers[i++] = word.tagSet();
    }
    Blocks.writeBytes(out, keys.getBytes(UTF_8));
    Blocks.writeInts(out, numbers);
  }

  private static Word unpack(String key, int a, int b, int tagSet) {
    return new Word(
        key, a & 0xFF, a >> 16, (a >> 8) & 0xFF, b >> 16, (b >> 8) & 0xFF, tagSet, b & 0xFF);
  }
}
