package org.textcoherence.examples;

import org.textcoherence.Coherence;
import org.textcoherence.pipeline.Recipe;

/**
 * A caller that names no parser and no model, so system properties can choose them.
 *
 * <pre>
 * coherence-examples/run SwapTheBackEnd
 * coherence-examples/run SwapTheBackEnd -Dcoherence.parser=corenlp
 * coherence-examples/run SwapTheBackEnd -Dcoherence.model=lsa
 * </pre>
 */
public final class SwapTheBackEnd {
  private SwapTheBackEnd() {}

  public static void main(String[] args) {
    try (Coherence coherence = Coherence.create()) {
      Recipe stages = coherence.pipeline().recipe();
      System.out.println("Parser: " + stages.parser());
      System.out.println("Features: " + stages.features());
      System.out.println(
          "Score: "
              + coherence.score("The choir sang in the square. Its conductor thanked the crowd."));
    }
  }
}
