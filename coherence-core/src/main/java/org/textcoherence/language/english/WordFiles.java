package org.textcoherence.language.english;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.collect.ImmutableSet;
import java.io.IOException;
import java.io.InputStream;
import java.io.StringReader;
import java.io.UncheckedIOException;
import java.util.Map;
import java.util.Properties;
import java.util.TreeMap;
import org.textcoherence.api.ConfigurationException;

/** Reads this package's resources. */
final class WordFiles {
  private WordFiles() {}

  /** Returns the words under each key of a properties file. */
  static Map<String, ImmutableSet<String>> lists(String file) {
    Properties lists = new Properties();
    try {
      lists.load(new StringReader(text(file)));
    } catch (IOException impossible) {
      throw new UncheckedIOException(impossible);
    }
    Map<String, ImmutableSet<String>> words = new TreeMap<>();
    for (String key : lists.stringPropertyNames()) {
      words.put(key, ImmutableSet.copyOf(lists.getProperty(key).split(" ")));
    }
    return words;
  }

  static String text(String file) {
    try (InputStream in = WordFiles.class.getResourceAsStream(file)) {
      if (in == null) {
        throw new IOException("it is not in the jar");
      }
      return new String(in.readAllBytes(), UTF_8);
    } catch (IOException e) {
      throw new ConfigurationException(
          "Cannot read the word list "
              + file
              + " ("
              + e.getMessage()
              + "); keep the resources of coherence-core when you repackage it",
          e);
    }
  }
}
