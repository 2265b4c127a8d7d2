package org.textcoherence.examples;

import org.textcoherence.Coherence;
import org.textcoherence.segment.Segment;
import org.textcoherence.segment.SegmentOptions;
import org.textcoherence.text.Text;

/** Cuts a handbook into chunks that each keep to one subject and fit an embedding model. */
public final class ChunkForRetrieval {
  private static final int MAX_WORDS = 40;
  private static final String HANDBOOK =
      """
      # Heating

      A heat pump warms the building. The pump takes its heat from the outdoor air, and passes it to
      the water in the radiators. In a hard frost the pump works harder.

      A thermostat on each floor controls the radiators. Turn the thermostat down at night. It takes
      an hour to warm the floor again.

      # Parking

      The car park has forty spaces. Six of the spaces have chargers for electric cars. Book one
      at the front desk.
      """;

  private ChunkForRetrieval() {}

  public static void main(String[] args) {
    // To count tokens instead, give your embedding model's tokenizer.
    SegmentOptions options =
        SegmentOptions.defaults()
            .withMaxSize(MAX_WORDS)
            .withPrefix(true)
            .withCounter(text -> text.strip().split("\\s+").length);

    for (Segment chunk :
        Coherence.create().segment(Text.ofMarkdown(HANDBOOK), options).segments()) {
      System.out.println(
          "--- " + chunk.start() + " to " + chunk.end() + ", under " + chunk.headings());
      System.out.println(chunk.prefix() + chunk.text().strip());
    }
  }
}
