package org.textcoherence.conllu;

import java.util.function.Supplier;
import org.textcoherence.api.Document;
import org.textcoherence.api.InvalidInputException;

/** One document of a CoNLL-U file. It has an id even if it is malformed. */
public final class ConlluDocument {
  private final String id;
  private final Supplier<Document> document;

  ConlluDocument(String id, Supplier<Document> document) {
    this.id = id;
    this.document = document;
  }

  /**
   * Returns the {@code # newdoc id}. Without one it is the file's name, followed by {@code #2},
   * {@code #3} and so on after the first document.
   */
  public String id() {
    return id;
  }

  /**
   * Returns the parsed text.
   *
   * @throws InvalidInputException with the file, the line and the cause, if this document is
   *     malformed or too large. The documents after it can still be read.
   */
  public Document document() {
    return document.get();
  }

  @Override
  public String toString() {
    return id;
  }
}
