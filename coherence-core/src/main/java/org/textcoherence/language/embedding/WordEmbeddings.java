package org.textcoherence.language.embedding;

import com.google.common.base.Suppliers;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.atomic.AtomicReferenceArray;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.textcoherence.api.ModelFileException;
import org.textcoherence.support.storage.BinaryReader;
import org.textcoherence.support.storage.BinaryWriter;
import org.textcoherence.support.storage.Envelope;

/**
 * Vectors of word pieces. A word is the sum of its pieces, and a common piece has a short vector.
 * Stored models depend on the bundled table, so a released one never changes: a better one gets the
 * next name.
 */
public final class WordEmbeddings {
  private static final Envelope ENVELOPE =
      new Envelope("COHERENCE-PIECES\n", 1, "table of word vectors");
  private static final String BUNDLED = "pieces-1.vectors";
  private static final Supplier<WordEmbeddings> LOADED = Suppliers.memoize(WordEmbeddings::load);

  private final WordPieces vocabulary;
  private final float[] scales;
  private final float[] rarities;
  private final byte[] values;
  private final int dimensions;
  private final AtomicReferenceArray<float @Nullable []> widened;

  private WordEmbeddings(BinaryReader in) {
    List<String> pieces = List.of(in.readString().split("\n", -1));
    vocabulary = new WordPieces(pieces);
    widened = new AtomicReferenceArray<>(pieces.size());
    scales = FloatBytes.read(in, pieces.size());
    rarities = FloatBytes.read(in, pieces.size());
    values = in.readBytes();
    dimensions = values.length / pieces.size();
  }

  /** Returns the table in the jar, which is loaded on first use. */
  public static WordEmbeddings bundled() {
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

  /** Returns how much a lower-case word says of a subject: 0 for "the", and 1 for a rare one. */
  public float rarity(String word) {
    int whole = vocabulary.indexOf(word);
    return whole == WordPieces.NONE ? 1 : rarities[whole];
  }

  /**
   * Adds the vector of a word to a sum. A long word weighs little more than a short one, and
   * returns its {@link #rarity}.
   */
  public float add(String word, float[] sum) {
    int whole = vocabulary.indexOf(word);
    if (whole != WordPieces.NONE) {
      add(whole, scales[whole], sum);
      return rarities[whole];
    }
    int[] pieces = vocabulary.split(word);
    for (int piece : pieces) {
      add(piece, scales[piece] / (float) Math.sqrt(pieces.length), sum);
    }
    return 1;
  }

  private void add(int piece, float scale, float[] sum) {
    float[] row = row(piece);
    for (int d = 0; d < sum.length; d++) {
      sum[d] += scale * row[d];
    }
  }

  /** The processor adds floats many at a time, and bytes to floats only one by one. */
  private float[] row(int piece) {
    float[] row = widened.get(piece);
    if (row == null) {
      row = new float[dimensions];
      for (int d = 0; d < dimensions; d++) {
        row[d] = values[piece * dimensions + d];
      }
      widened.set(piece, row);
    }
    return row;
  }

  private static WordEmbeddings load() {
    try (InputStream in = WordEmbeddings.class.getResourceAsStream(BUNDLED)) {
      if (in == null) {
        throw new ModelFileException(
            "The bundled " + BUNDLED + " is missing; keep coherence-core's resources in your jar");
      }
      return new WordEmbeddings(
          new BinaryReader(ENVELOPE.open(in, BUNDLED, Long.MAX_VALUE).body(), BUNDLED));
    } catch (IOException e) {
      throw ENVELOPE.unreadable(BUNDLED, e);
    }
  }
}
