package org.textcoherence.opennlp.internal.resources;

import java.io.BufferedInputStream;
import java.io.DataInputStream;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.InputStream;
import org.textcoherence.api.ModelFileException;

/** Opens the files that are bundled in this jar. */
public final class ModelResources {
  /** Where the files lie among the resources. */
  public static final String FOLDER = "org/textcoherence/opennlp/internal/";

  private ModelResources() {}

  /** Makes a value of a file's bytes. */
  public interface Reader<T> {
    /** Reads the whole file. */
    T read(DataInputStream in) throws IOException;
  }

  /** Reads a file, or says how to get it back. */
  public static <T> T read(String name, Reader<T> reader) {
    try (InputStream in = ModelResources.class.getResourceAsStream("/" + FOLDER + name)) {
      if (in == null) {
        throw new FileNotFoundException("it is missing");
      }
      return reader.read(new DataInputStream(new BufferedInputStream(in)));
    } catch (IOException e) {
      throw new ModelFileException(
          "Cannot read the parser's resource "
              + FOLDER
              + name
              + " ("
              + e
              + "). If you repackage coherence-opennlp, keep its resources unchanged",
          e);
    }
  }
}
