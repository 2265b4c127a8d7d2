package org.textcoherence.lsa;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import org.textcoherence.api.Analysis;
import org.textcoherence.api.Document;
import org.textcoherence.api.Layer;
import org.textcoherence.api.Role;
import org.textcoherence.api.Sentence;
import org.textcoherence.api.Token;

/** Small texts and spaces. Words are split at spaces, and are their own lemmas. */
final class Samples {
  static final String GLOVE =
      """
      east 1 0
      north 0 2
      west -1.0 0
      northeast 3e0 3
      """;

  private Samples() {}

  static Sentence sentence(String text) {
    return Sentence.of(
        text, 0, Arrays.stream(text.split(" ")).map(w -> Token.builder(w, 0, 0).build()).toList());
  }

  static Analysis analysis(String... texts) {
    List<Sentence> sentences = Arrays.stream(texts).map(Samples::sentence).toList();
    List<List<Role>> roles = new ArrayList<>();
    sentences.forEach(sentence -> roles.add(Collections.nCopies(sentence.size(), Role.OTHER)));
    return Analysis.of(Document.of(sentences, Set.of(Layer.WORDS, Layer.LEMMAS)), List.of(), roles);
  }

  static double cosine(LsaSpace space, String a, String b) {
    return space.vector(sentence(a)).orElseThrow().cosine(space.vector(sentence(b)).orElseThrow());
  }

  static LsaSpace load(Path folder, String text) throws IOException {
    return LsaSpace.load(Files.writeString(folder.resolve("vectors.txt"), text));
  }

  /** Returns a corpus of two topics, in which "cat" and "dog" never meet. */
  static LsaSpaceBuilder petsAndBanks() {
    LsaSpaceBuilder builder = LsaSpace.builder().dimensions(2);
    for (String text :
        List.of(
            "Cat pet fur pet .",
            "cat pet vet .",
            "dog pet fur",
            "dog vet pet once",
            "bank loan rate",
            "bank rate debt",
            "loan debt bank")) {
      builder.add(analysis(text).document());
    }
    return builder;
  }
}
