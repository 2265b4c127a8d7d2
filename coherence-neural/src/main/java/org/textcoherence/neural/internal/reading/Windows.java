package org.textcoherence.neural.internal.reading;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.textcoherence.neural.internal.llama.Continuation;
import org.textcoherence.neural.internal.llama.LanguageModel;
import org.textcoherence.neural.internal.llama.StateListener;

/** Tokens of any length, cut into overlapping windows so that time is linear and memory flat. */
final class Windows {
  private Windows() {}

  /** Returns continuations that want each token once, in order, after the lead. */
  static List<Continuation> of(
      LanguageModel model,
      ReadingMethod method,
      int[] lead,
      int[] wanted,
      @Nullable StateListener listener) {
    int[] all = join(lead, wanted);
    List<Continuation> windows = new ArrayList<>();
    for (int from = lead.length; from < all.length; ) {
      int recalled =
          Math.min(from, model.window() / (windows.isEmpty() ? 2 : method.windowPerRecall()));
      int to = Math.min(all.length, from + model.window() - 1 - recalled);
      // Attention rests on the start token, and goes astray in a window that lacks it.
      int[] given =
          join(new int[] {model.startToken()}, Arrays.copyOfRange(all, from - recalled, from));
      int done = from - lead.length;
      windows.add(
          new Continuation(
              given,
              Arrays.copyOfRange(all, from, to),
              listener == null ? null : (token, state) -> listener.accept(done + token, state)));
      from = to;
    }
    return windows;
  }

  static int[] join(int[] first, int[] second) {
    return IntStream.concat(IntStream.of(first), IntStream.of(second)).toArray();
  }
}
