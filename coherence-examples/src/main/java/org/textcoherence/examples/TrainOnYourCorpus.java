package org.textcoherence.examples;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.textcoherence.Coherence;
import org.textcoherence.corpus.Corpus;
import org.textcoherence.corpus.Corruption;
import org.textcoherence.pipeline.Pipeline;
import org.textcoherence.pipeline.Preset;
import org.textcoherence.training.Trainer;

/** Learns one genre from texts with no labels, saves the model, and scores with it. */
public final class TrainOnYourCorpus {
  // A real corpus needs a hundred texts or more.
  private static final List<String> REPORTS =
      List.of(
          "A pump failed in the boiler room. A technician inspected the pump. She found a cracked seal. The seal was replaced the same day.",
          "A lift stopped on the third floor. An engineer examined the lift. He found a loose cable. The cable was tightened that evening.",
          "A freezer broke down in the kitchen. A contractor checked the freezer. She found a blocked vent. The vent was cleared within an hour.",
          "An alarm sounded in the archive. A guard tested the alarm. He found a flat battery. The battery was changed the next morning.",
          "A gate jammed at the main entrance. A locksmith opened the gate. She found a bent hinge. The hinge was straightened on Friday.");

  private TrainOnYourCorpus() {}

  public static void main(String[] args) throws IOException {
    Path file = Files.createTempFile("reports", ".model");
    Corpus corpus = Corpus.ofTexts(REPORTS).withCorruptions(List.of(Corruption.SHUFFLE));
    try (Pipeline pipeline = Pipeline.builder().preset(Preset.DOMAIN).build()) {
      Trainer.of(pipeline).train(corpus).save(file);
    }

    Coherence coherence = Coherence.builder().model(file).build();
    String fault = "A heater failed in the office. An electrician inspected the heater. ";
    String repair = "He found a burnt fuse. The fuse was replaced at once. ";
    System.out.println("In order: " + coherence.score(fault + repair));
    System.out.println("Backwards: " + coherence.score(repair + fault));
    Files.delete(file);
  }
}
