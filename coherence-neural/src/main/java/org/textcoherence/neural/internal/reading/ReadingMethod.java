package org.textcoherence.neural.internal.reading;

import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import org.textcoherence.neural.internal.llama.Softmax;

/**
 * How a text is read. A model's weights hold only for the method that it was trained with.
 *
 * @param windowPerRecall a window opens with the end of the one before, which fills one part in so
 *     many
 * @param readout makes of a sentence's pooled hidden states what is kept of them
 */
public record ReadingMethod(
    int windowPerRecall, Softmax softmax, @Nullable UnaryOperator<Floats> readout) {
  /** True probabilities, and no hidden states. */
  public static final ReadingMethod EXACT = new ReadingMethod(4, Softmax.FULL, null);

  /** Keeps a readout of the hidden states, and saves time on the probabilities. */
  public static ReadingMethod probed(UnaryOperator<Floats> readout) {
    return new ReadingMethod(8, Softmax.SHORTLIST, readout);
  }
}
