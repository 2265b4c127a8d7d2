package org.textcoherence.bench.vectors;

import ai.onnxruntime.OrtException;
import com.google.common.primitives.Doubles;
import com.google.common.primitives.Floats;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.hipparchus.linear.EigenDecompositionSymmetric;
import org.hipparchus.linear.MatrixUtils;
import org.hipparchus.linear.RealMatrix;
import org.textcoherence.api.Sentence;
import org.textcoherence.bench.data.DataFolder;
import org.textcoherence.bench.data.TrainingProse;
import org.textcoherence.language.embedding.SentenceEmbedding;
import org.textcoherence.language.embedding.WordEmbeddings;
import org.textcoherence.language.embedding.WordPieces;
import org.textcoherence.pipeline.Pipeline;

/**
 * Writes the static word vectors. Arguments: DATA ENCODER_FOLDER OUTPUT_FILE.
 *
 * <p>A piece's input and output vectors are joined and weighted by rarity. Of those directions it
 * keeps the ones in which two sentences of one text agree most, by canonical correlation.
 */
public final class BuildVectors {
  private static final int DIMENSIONS = 128;

  /** A piece with this share of all uses gets half the weight of a rare one. */
  private static final double HALF_WEIGHT = 5e-4;

  private static final double RIDGE = 2;
  private static final int DISTANCE = 2;
  private static final int STRIDE = 2;

  private BuildVectors() {}

  public static void main(String[] arguments) throws IOException, OrtException {
    Encoder encoder = new Encoder(Path.of(arguments[1]));
    List<String> pieces = encoder.pieces();
    List<List<int[]>> texts = texts(DataFolder.fromArguments(arguments), pieces);
    double[] shares = shares(texts, pieces.size());
    float[][] wide = joined(encoder, shares);
    float[][] projection = projection(texts, wide);
    // Control pieces, and those of other scripts, would only add noise.
    int[] kept =
        IntStream.range(0, pieces.size())
            .filter(i -> pieces.get(i).matches("(##)?[a-z0-9]+"))
            .toArray();
    float[][] vectors = new float[kept.length][DIMENSIONS];
    float[] rarities = new float[kept.length];
    for (int i = 0; i < kept.length; i++) {
      for (int d = 0; d < projection.length; d++) {
        Rows.add(vectors[i], wide[kept[i]][d], projection[d]);
      }
      rarities[i] = (float) Math.max(0, Math.min(1, (-Math.log10(shares[kept[i]]) - 2.7) / 2.8));
    }
    WordEmbeddings.write(
        Path.of(arguments[2]),
        Arrays.stream(kept).mapToObj(pieces::get).toList(),
        vectors,
        rarities);
  }

  /** Returns the different pieces of each sentence of each text. */
  private static List<List<int[]>> texts(DataFolder data, List<String> pieces) {
    WordPieces vocabulary = new WordPieces(pieces);
    Function<Sentence, int[]> split =
        sentence ->
            sentence.tokens().stream()
                .filter(SentenceEmbedding::isWord)
                .flatMapToInt(token -> Arrays.stream(vocabulary.split(token.lowerForm())))
                .distinct()
                .toArray();
    try (Pipeline parser = Pipeline.builder().build()) {
      return TrainingProse.read(data).stream()
          .map(text -> parser.parse(text.text()).sentences().stream().map(split).toList())
          .toList();
    }
  }

  private static double[] shares(List<List<int[]>> texts, int pieces) {
    double[] counts = new double[pieces];
    Arrays.fill(counts, 1);
    texts.stream()
        .flatMap(List::stream)
        .flatMapToInt(Arrays::stream)
        .forEach(piece -> counts[piece]++);
    double total = Arrays.stream(counts).sum();
    return Arrays.stream(counts).map(count -> count / total).toArray();
  }

  private static float[][] joined(Encoder encoder, double[] shares)
      throws IOException, OrtException {
    float[][] inputs = encoder.inputs();
    float[][] outputs = encoder.outputs();
    Rows.centre(inputs, shares);
    Rows.centre(outputs, shares);
    float[][] wide = new float[shares.length][];
    Arrays.setAll(wide, i -> Floats.concat(Rows.unit(inputs[i]), Rows.unit(outputs[i])));
    double[] weights =
        Arrays.stream(shares).map(share -> HALF_WEIGHT / (HALF_WEIGHT + share)).toArray();
    Rows.centre(
        wide, IntStream.range(0, shares.length).mapToDouble(i -> shares[i] * weights[i]).toArray());
    Arrays.setAll(wide, i -> Rows.scale(wide[i], weights[i]));
    return wide;
  }

  private static float[][] projection(List<List<int[]>> texts, float[][] wide) {
    int width = wide[0].length;
    float[][] within = new float[width][width];
    float[][] across = new float[width][width];
    for (List<int[]> text : texts) {
      for (int s = DISTANCE; s < text.size(); s += STRIDE) {
        float[] own = sum(text.get(s), wide);
        float[] earlier = sum(text.get(s - DISTANCE), wide);
        for (int d = 0; d < width; d++) {
          Rows.add(within[d], own[d], own);
          Rows.add(across[d], own[d], earlier);
        }
      }
    }
    EigenDecompositionSymmetric spread = new EigenDecompositionSymmetric(symmetric(within));
    double mean = spread.getD().getTrace() / width;
    double[] scales =
        Arrays.stream(spread.getEigenvalues())
            .map(value -> 1 / Math.sqrt(value / mean + RIDGE))
            .toArray();
    RealMatrix whitening = spread.getV().multiply(MatrixUtils.createRealDiagonalMatrix(scales));
    RealMatrix agreement = whitening.transposeMultiply(symmetric(across)).multiply(whitening);
    RealMatrix directions =
        new EigenDecompositionSymmetric(agreement.add(agreement.transpose())).getV();
    return Arrays.stream(
            whitening.multiply(directions.getSubMatrix(0, width - 1, 0, DIMENSIONS - 1)).getData())
        .map(row -> Floats.toArray(Doubles.asList(row)))
        .toArray(float[][]::new);
  }

  private static float[] sum(int[] sentence, float[][] wide) {
    float[] sum = new float[wide[0].length];
    Arrays.stream(sentence).forEach(piece -> Rows.add(sum, 1, wide[piece]));
    return Rows.unit(sum);
  }

  private static RealMatrix symmetric(float[][] square) {
    RealMatrix matrix =
        MatrixUtils.createRealMatrix(
            Arrays.stream(square)
                .map(row -> Doubles.toArray(Floats.asList(row)))
                .toArray(double[][]::new));
    return matrix.add(matrix.transpose());
  }
}
