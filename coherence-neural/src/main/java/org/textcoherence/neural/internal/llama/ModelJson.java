package org.textcoherence.neural.internal.llama;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.textcoherence.api.ModelFileException;

/** Reads the JSON of a model's files. */
final class ModelJson {
  private ModelJson() {}

  static JsonNode read(Path file) {
    try {
      return parse(Files.readAllBytes(file));
    } catch (IOException e) {
      throw damaged(file, e.toString());
    }
  }

  static JsonNode parse(byte[] json) throws IOException {
    return new ObjectMapper().readTree(json);
  }

  static ModelFileException damaged(Path file, String problem) {
    return new ModelFileException(
        "The language model's file "
            + file
            + " cannot be used: "
            + problem.lines().findFirst().orElse("")
            + ". Delete it, and fetch it again");
  }
}
