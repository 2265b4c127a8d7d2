package org.textcoherence.opennlp.internal.words;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.textcoherence.opennlp.internal.linear.ArrayIo;

/** The words of the training text. It knows far more of them than the treebanks do. */
public final class Lexicon {
  private static final int NUMBERS_PER_WORD = 3;

  /**
   * The keys, one a line. A text meets few words, so each is unpacked only when it is first met.
   */
  private final String keys;

  private final int[] numbers;
  private final int[] starts;
  private final @Nullable Word[] unpacked;

  /** An open-addressed table: a key's hash in the high half, and its index plus 1 in the low. */
  private final long[] slots;

  /** Takes words with distinct keys. */
  public Lexicon(List<Word> words) {
    this(
        words.stream().map(word -> word.key() + "\n").collect(Collectors.joining()),
        words.stream().flatMapToInt(Lexicon::pack).toArray());
  }

  private Lexicon(String keys, int[] numbers) {
    this.keys = keys;
    this.numbers = numbers;
    unpacked = new Word[numbers.length / NUMBERS_PER_WORD];
    starts = new int[unpacked.length + 1];
    slots = new long[4 * Integer.highestOneBit(unpacked.length + 1)];
    for (int index = 0; index < unpacked.length; index++) {
      file(index);
    }
  }

  /** Returns the word with the key, which may be unknown. */
  public Word get(String key) {
    int hash = key.hashCode();
    for (int slot = firstSlot(hash); slots[slot] != 0; slot = nextSlot(slot)) {
      if ((int) (slots[slot] >> Integer.SIZE) == hash) {
        Word word = word((int) slots[slot] - 1);
        if (word.key().equals(key)) {
          return word;
        }
      }
    }
    return Word.unknown(key);
  }

  /** Returns the known words. */
  public List<Word> words() {
    return IntStream.range(0, unpacked.length).mapToObj(this::word).toList();
  }

  /** Reads what {@link #write} wrote. */
  public static Lexicon read(DataInputStream in) throws IOException {
    return new Lexicon(new String(ArrayIo.readBytes(in), UTF_8), ArrayIo.readInts(in));
  }

  /** Writes the keys, and then the numbers of each word. */
  public void write(DataOutputStream out) throws IOException {
    ArrayIo.writeBytes(out, keys.getBytes(UTF_8));
    ArrayIo.writeInts(out, numbers);
  }

  private void file(int index) {
    int hash = 0;
    int at = starts[index];
    for (char c; (c = keys.charAt(at++)) != '\n'; ) {
      hash = 31 * hash + c;
    }
    starts[index + 1] = at;
    int slot = firstSlot(hash);
    while (slots[slot] != 0) {
      slot = nextSlot(slot);
    }
    slots[slot] = ((long) hash << Integer.SIZE) | (index + 1);
  }

  private int firstSlot(int hash) {
    return (hash * 0x9E3779B1) >>> Integer.numberOfLeadingZeros(slots.length - 1);
  }

  private int nextSlot(int slot) {
    return (slot + 1) & (slots.length - 1);
  }

  /** Threads that race here make equal, immutable words. */
  private Word word(int index) {
    Word word = unpacked[index];
    if (word == null) {
      int at = NUMBERS_PER_WORD * index;
      word =
          unpack(
              keys.substring(starts[index], starts[index + 1] - 1),
              numbers[at],
              numbers[at + 1],
              numbers[at + 2]);
      unpacked[index] = word;
    }
    return word;
  }

  private static IntStream pack(Word word) {
    return IntStream.of(
        word.cluster() << 16 | word.broadCluster() << 8 | word.frequency(),
        word.casing() << 16 | word.usualTag() << 8 | word.sureTag(),
        word.tagSet());
  }

  private static Word unpack(String key, int a, int b, int tagSet) {
    return new Word(
        key, a & 0xFF, a >> 16, (a >> 8) & 0xFF, b >> 16, (b >> 8) & 0xFF, tagSet, b & 0xFF);
  }
}
