package org.textcoherence.conllu;

import com.google.common.collect.Streams;
import java.io.IOException;
import java.io.Reader;
import java.util.stream.Stream;
import org.textcoherence.api.ConfigurationException;
import org.textcoherence.api.Document;

/** Reads and writes CoNLL-U. */
public final class Conllu {
  private static final int DEFAULT_MAX_CHARACTERS = 5_000_000;

  private Conllu() {}

  /** Streams documents of up to 5 million characters; see {@link #read(Reader, String, int)}. */
  public static Stream<ConlluDocument> read(Reader in, String source) {
    return read(in, source, DEFAULT_MAX_CHARACTERS);
  }

  /**
   * Streams a file's documents, holding one at a time. Each {@code # newdoc} starts one, and a file
   * without any is one document. Offsets point into the sentences joined by single spaces.
   *
   * <p>The caller closes the reader. If it fails, the stream throws an {@link
   * java.io.UncheckedIOException}.
   *
   * @param source the file's name, for messages and for documents that have no id
   * @param maxCharacters the longest text that a document may have
   */
  public static Stream<ConlluDocument> read(Reader in, String source, int maxCharacters) {
    if (maxCharacters < 1) {
      throw new ConfigurationException(
          "The limit on a document's characters is " + maxCharacters + "; it must be at least 1");
    }
    return Streams.stream(new DocumentIterator(in, source, maxCharacters));
  }

  /** Writes a document under its id, with {@code _} in the columns of the layers that it lacks. */
  public static void write(String id, Document document, Appendable out) throws IOException {
    new DocumentWriter(id, document, out).write();
  }
}
