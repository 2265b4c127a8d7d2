package org.textcoherence.spi;

import java.io.IOException;
import java.io.InputStream;

/**
 * The service through which a plugin ships a trained model that callers choose by name. A provider
 * has a public constructor without arguments. It cannot take the name of a bundled model.
 */
public interface ModelProvider {
  /** Returns the model's short lower-case name. */
  String id();

  /**
   * Opens the bytes of the model file, as {@code Model.save} wrote them. The caller closes them.
   */
  InputStream open() throws IOException;
}
