package org.textcoherence.svm;

import java.io.IOException;
import java.util.HashMap;
import java.util.Map;
import org.textcoherence.api.FeatureVector;
import org.textcoherence.api.LinearModel;

/** Reads SVMlight's model file: 11 header lines, then support vectors whose weighted sum is w. */
final class SvmLightModel {
  /** Five kernel parameters, the highest feature index and the number of training documents. */
  private static final int UNUSED_HEADER_LINES = 7;

  private SvmLightModel() {}

  static LinearModel read(CommentedLines lines) throws IOException {
    long declared = readHeader(lines);
    Map<String, Double> weights = new HashMap<>();
    for (long read = 0; read < declared; read++) {
      if (!lines.advanceToContent() || !lines.isWhole()) {
        throw lines.fault(
            "the file is truncated after " + read + " of " + declared + " support vectors");
      }
      SvmLight.Row vector = SvmLightLine.parse(lines);
      FeatureVector features = vector.features();
      for (int i = 0; i < features.size(); i++) {
        double term = vector.target() * features.value(i);
        if (!Double.isFinite(weights.merge(features.name(i), term, Double::sum))) {
          throw lines.fault("the weight of feature " + features.name(i) + " overflows");
        }
      }
    }
    if (lines.advanceToContent()) {
      throw lines.fault("there are more than the " + declared + " support vectors of the header");
    }
    return LinearModel.of(FeatureVector.of(weights));
  }

  /** Returns the number of support vectors. */
  private static long readHeader(CommentedLines lines) throws IOException {
    if (!headerLine(lines).startsWith("SVM-light")) {
      throw lines.fault("this is no SVMlight model, which starts with 'SVM-light Version'");
    }
    if (SvmLightLine.wholeNumber(headerLine(lines), "the kernel type", lines) != 0) {
      throw lines.fault("the kernel is not linear. Train the model with -t 0");
    }
    for (int i = 0; i < UNUSED_HEADER_LINES; i++) {
      headerLine(lines);
    }
    long plusOne = SvmLightLine.wholeNumber(headerLine(lines), "the number of vectors", lines);
    if (plusOne == 0) {
      throw lines.fault("the number of support vectors plus 1 cannot be 0");
    }
    if (SvmLightLine.number(headerLine(lines), "the threshold", lines) != 0) {
      throw lines.fault(
          "the model has a threshold, and a ranker has none. Train with -z p or -b 0");
    }
    return plusOne - 1;
  }

  private static String headerLine(CommentedLines lines) throws IOException {
    if (!lines.advance()) {
      throw lines.fault("the file is truncated within its 11 header lines");
    }
    return lines.content();
  }
}
