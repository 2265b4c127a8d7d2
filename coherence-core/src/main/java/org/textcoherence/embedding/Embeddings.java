package org.textcoherence.embedding;

import com.google.common.base.Splitter;
import com.google.common.base.Suppliers;
import com.google.common.collect.Maps;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.textcoherence.api.ModelFileException;
import org.textcoherence.storage.BinaryReader;
import org.textcoherence.storage.BinaryWriter;
import org.textcoherence.storage.Envelope;

/**
 * Vectors of word pieces. A word is the sum of its pieces, and a common piece has a short vector.
 * Stored models depend on the bundled table, so a released one never changes: a better one gets the
 * next name.
 */
public final class Embeddings {
  private static final Envelope ENVELOPE =
      new Envelope("COHERENCE-PIECES\n", 1, "table of word vectors");
  private static final String BUNDLED = "pieces-1.vectors";
  private static final Supplier<Embeddings> LOADED = Suppliers.memoize(Embeddings::load);

  private static final String CONTINUES = "##";
  private static final int LONGEST_PIECE = 18;
  private static final int LONGEST_WORD = 40;
  private static final int[] NO_PIECES = {};

  private final Map<String, Integer> indexOf;
  private final float[] scales;
  private final float[] rarities;
  private final byte[] values;
  private final int dimensions;

  private Embeddings(BinaryReader in) {
    List<String> pieces = Splitter.on('\n').splitToList(in.readString());
    indexOf = Maps.newHashMapWithExpectedSize(pieces.size());
    pieces.forEach(piece -> indexOf.put(piece, indexOf.size()));
    scales = FloatBytes.read(in, pieces.size());
    rarities = FloatBytes.read(in, pieces.size());
    values = in.readBytes();
    dimensions = values.length / pieces.size();
  }

  /** Returns the table in the jar, which is loaded on first use. */
  public static Embeddings bundled() {
    return LOADED.get();
  }

  /** Writes a table with a byte for each number. Pieces that continue a word start with ##. */
  public static void write(Path file, List<String> pieces, float[][] vectors, float[] rarities) {
    float[] scales = new float[vectors.length];
    ByteBuffer values = ByteBuffer.allocate(vectors.length * vectors[0].length);
    for (int piece = 0; piece < vectors.length; piece++) {
      for (float value : vectors[piece]) {
        scales[piece] = Math.max(scales[piece], Math.abs(value) / Byte.MAX_VALUE);
      }
      for (float value : vectors[piece]) {
        values.put((byte) Math.round(value / scales[piece]));
      }
    }
    BinaryWriter out = new BinaryWriter().writeString(String.join("\n", pieces));
    ENVELOPE.write(
        file,
        out.writeBytes(FloatBytes.of(scales))
            .writeBytes(FloatBytes.of(rarities))
            .writeBytes(values.array())
            .toByteArray());
  }

  public int dimensions() {
    return dimensions;
  }

  /**
   * Splits a word into the longest pieces that the vocabulary has, from the left. What it lacks is
   * left out.
   */
  public static int[] pieces(String word, Map<String, Integer> vocabulary) {
    Integer whole = vocabulary.get(word);
    if (whole != null) {
      return new int[] {whole};
    } else if (word.length() > LONGEST_WORD) {
      return NO_PIECES;
    }
    // Decomposed, an accent is a character of its own that no piece has.
    String plain = Normalizer.normalize(word, Normalizer.Form.NFD);
    int[] found = new int[plain.length()];
    int count = 0;
    for (int start = 0, end; start < plain.length(); start = Math.max(end, start + 1)) {
      String prefix =
          start > 0 && Character.isLetterOrDigit(plain.charAt(start - 1)) ? CONTINUES : "";
      for (end = Math.min(plain.length(), start + LONGEST_PIECE); end > start; end--) {
        Integer piece = vocabulary.get(prefix + plain.substring(start, end));
        if (piece != null) {
          found[count++] = piece;
          break;
        }
      }
    }
    return Arrays.copyOf(found, count);
  }

  /** Returns how much a lower-case word says of a subject: 0 for "the", and 1 for a rare one. */
  public float rarity(String word) {
    Integer whole = indexOf.get(word);
    return whole == null ? 1 : rarities[whole];
  }

  /** Adds the vector of a word to a sum. A long word weighs little more than a short one. */
  public void add(String word, float[] sum) {
    int[] pieces = pieces(word, indexOf);
    for (int piece : pieces) {
      float scale = scales[piece] / (float) Math.sqrt(pieces.length);
      for (int d = 0, at = piece * dimensions; d < sum.length; d++, at++) {
        sum[d] += scale * values[at];
      }
    }
  }

  private static Embeddings load() {
    try (InputStream in = Embeddings.class.getResourceAsStream(BUNDLED)) {
      if (in == null) {
        throw new ModelFileException(
            "The bundled " + BUNDLED + " is missing; keep coherence-core's resources in your jar");
      }
      return new Embeddings(
          new BinaryReader(ENVELOPE.open(in, BUNDLED, Long.MAX_VALUE).body(), BUNDLED));
    } catch (IOException e) {
      throw ENVELOPE.unreadable(BUNDLED, e);
    }
  }
}
