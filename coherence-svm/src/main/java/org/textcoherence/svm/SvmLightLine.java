package org.textcoherence.svm;

import static org.textcoherence.svm.CommentedLines.quote;

import java.math.BigDecimal;
import java.util.SortedMap;
import java.util.StringJoiner;
import java.util.StringTokenizer;
import java.util.TreeMap;
import java.util.regex.Pattern;
import org.textcoherence.api.FeatureVector;

/** The line of data and model files: {@code target qid:N index:value … # comment}. */
final class SvmLightLine {
  private static final String QUERY = "qid:";
  private static final Pattern INDEX = Pattern.compile("[1-9]\\d{0,8}");
  private static final Pattern WHOLE_NUMBER = Pattern.compile("\\d{1,18}");

  // Double.parseDouble also takes "NaN", "1f" and hexadecimal.
  private static final Pattern NUMBER =
      Pattern.compile("[-+]?+(?:\\d++\\.?+\\d*+|\\.\\d++)(?:[eE][-+]?+\\d++)?+");

  private SvmLightLine() {}

  static SvmLight.Row parse(CommentedLines line) {
    StringTokenizer fields = new StringTokenizer(line.content());
    double target = number(fields.nextToken(), "the target", line);
    long query = 0;
    int previous = 0;
    FeatureVector.Builder features = FeatureVector.builder();
    while (fields.hasMoreTokens()) {
      String field = fields.nextToken();
      if (previous == 0 && field.startsWith(QUERY)) {
        query = wholeNumber(field.substring(QUERY.length()), "the qid", line);
        continue;
      }
      int colon = field.indexOf(':');
      String name = field.substring(0, Math.max(0, colon));
      int index = index(name);
      if (index < 1) {
        throw line.fault(quote(field) + " is no index:value with an index from 1 to 999999999");
      }
      if (index <= previous) {
        throw line.fault("the index " + index + " follows " + previous + "; indices must rise");
      }
      features.add(name, number(field.substring(colon + 1), "the value", line));
      previous = index;
    }
    return SvmLight.Row.of(target, query, features.build(), line.comment());
  }

  static String format(SvmLight.Row row) {
    StringJoiner line = new StringJoiner(" ").add(format(row.target()));
    if (row.query() > 0) {
      line.add(QUERY + row.query());
    }
    SortedMap<Integer, Double> byIndex = new TreeMap<>();
    row.features().asMap().forEach((name, value) -> byIndex.put(index(name), value));
    byIndex.forEach((index, value) -> line.add(index + ":" + format(value)));
    if (!row.comment().isEmpty()) {
      line.add("# " + row.comment());
    }
    return line.toString();
  }

  private static String format(double value) {
    return BigDecimal.valueOf(value).stripTrailingZeros().toPlainString();
  }

  /** Returns the index that a feature's name spells, or 0 if it spells none. */
  static int index(String name) {
    return INDEX.matcher(name).matches() ? Integer.parseInt(name) : 0;
  }

  static double number(String text, String what, CommentedLines line) {
    double value = NUMBER.matcher(text).matches() ? Double.parseDouble(text) : Double.NaN;
    if (!Double.isFinite(value)) {
      throw line.fault(what + " " + quote(text) + " is not a finite number such as 0.25");
    }
    return value;
  }

  static long wholeNumber(String text, String what, CommentedLines line) {
    if (!WHOLE_NUMBER.matcher(text).matches()) {
      throw line.fault(what + " " + quote(text) + " is not a whole number from 0");
    }
    return Long.parseLong(text);
  }
}
