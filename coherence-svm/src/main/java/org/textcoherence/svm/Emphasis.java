package org.textcoherence.svm;

import java.util.HashMap;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.textcoherence.api.ConfigurationException;
import org.textcoherence.api.Settings;

/**
 * Factors by which the features of some extractors are enlarged for training. A larger feature
 * needs a smaller weight, so the SVM leans on it first.
 */
record Emphasis(Map<String, Double> byExtractor) {
  static final String KEY = "svm.emphasis";
  static final Emphasis NONE = new Emphasis(Map.of());

  private static final Pattern ENTRY = Pattern.compile("([^:\\s]+):(\\d{1,6}(\\.\\d{1,6})?)");

  static Emphasis of(Settings settings) {
    String value = settings.text(KEY);
    Map<String, Double> factors = new HashMap<>();
    for (String entry : value.isBlank() ? new String[0] : value.split(",", -1)) {
      Matcher parts = ENTRY.matcher(entry.strip());
      if (!parts.matches() || Double.parseDouble(parts.group(2)) == 0) {
        throw new ConfigurationException(
            "The setting "
                + KEY
                + " is '"
                + value
                + "'; it must be extractors with factors above 0, as in position:20,pairs:8");
      }
      factors.put(parts.group(1), Double.parseDouble(parts.group(2)));
    }
    return new Emphasis(factors);
  }

  double on(String feature) {
    return byExtractor.getOrDefault(feature.substring(0, Math.max(0, feature.indexOf(':'))), 1.0);
  }
}
