package org.textcoherence.spark;

import com.google.common.base.Splitter;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import org.apache.spark.sql.SparkSession;
import org.textcoherence.api.ConfigurationException;
import scala.Tuple2;
import scala.collection.Iterator;

/** The active session's {@code spark.coherence.*}, by which PySpark sets up a function. */
final class SessionOptions {
  private static final String PREFIX = "spark.coherence.";
  private static final List<String> KEYS =
      List.of(
          "model",
          "markup",
          "space",
          "threads",
          "withoutChecks",
          "granularity",
          "maxSize",
          "overlap",
          "segmentFields");

  private final Map<String, String> all = new TreeMap<>();

  SessionOptions() {
    // Scala 2.12 and 2.13 share this iterator, and none of their converters.
    Iterator<Tuple2<String, String>> entries = SparkSession.active().conf().getAll().iterator();
    while (entries.hasNext()) {
      Tuple2<String, String> entry = entries.next();
      all.put(entry._1(), entry._2());
    }
    for (String key : under("").keySet()) {
      if (!KEYS.contains(key) && !key.startsWith("setting.")) {
        throw new ConfigurationException(
            "There is no option "
                + PREFIX
                + key
                + ". The options are "
                + String.join(", ", KEYS)
                + " and setting.KEY");
      }
    }
  }

  String text(String key, String otherwise) {
    return all.getOrDefault(PREFIX + key, otherwise);
  }

  List<String> list(String key) {
    return Splitter.on(',').trimResults().omitEmptyStrings().splitToList(text(key, ""));
  }

  int integer(String key, int otherwise) {
    return parsed(key, Integer::valueOf, "a whole number", otherwise);
  }

  double number(String key, double otherwise) {
    return parsed(key, Double::valueOf, "a number", otherwise);
  }

  /** Returns the options whose keys start so, under the rest of their keys. */
  Map<String, String> under(String start) {
    String prefix = PREFIX + start;
    Map<String, String> found = new TreeMap<>();
    all.forEach(
        (key, value) -> {
          if (key.startsWith(prefix)) {
            found.put(key.substring(prefix.length()), value);
          }
        });
    return found;
  }

  private <T> T parsed(String key, Function<String, T> parser, String kind, T otherwise) {
    String value = text(key, "").strip();
    try {
      return value.isEmpty() ? otherwise : parser.apply(value);
    } catch (NumberFormatException e) {
      throw new ConfigurationException(PREFIX + key + " is '" + value + "'; give " + kind, e);
    }
  }
}
