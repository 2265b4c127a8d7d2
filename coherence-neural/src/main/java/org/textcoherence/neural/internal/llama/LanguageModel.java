package org.textcoherence.neural.internal.llama;

import static java.util.Objects.requireNonNull;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CancellationException;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;
import org.textcoherence.neural.internal.tokens.Tokenizer;

/**
 * A Llama that says how likely tokens are. It is thread-safe: passes take turns, and each uses all
 * the threads, so neither memory nor the load on the cores grows with the callers.
 */
public final class LanguageModel implements AutoCloseable {
  /** The file that describes the architecture. */
  public static final String CONFIG = "config.json";

  /** The file that describes the tokenizer. */
  public static final String TOKENIZER = "tokenizer.json";

  /** The file of weights. */
  public static final String WEIGHTS = "model.safetensors";

  private static final int WINDOW = 384;

  /** Attention costs the square of a pass, so a pass is this full only to share a beginning. */
  private static final int LARGEST_PASS = 768;

  /** Each pass streams all weights through the processor, which so many tokens repay. */
  private static final int GOOD_PASS = 192;

  private final Architecture shape;
  private final Tokenizer tokenizer;
  private final Safetensors weights;
  private final Decoder decoder;
  private final Map<Softmax, OutputLayer> outputs = new EnumMap<>(Softmax.class);
  private final Lock turn = new ReentrantLock(true);
  private boolean closed;

  /**
   * Loads the model in a folder.
   *
   * @throws org.textcoherence.api.CoherenceException if a file is damaged or of another kind
   */
  public LanguageModel(Path folder, int threads) {
    shape = Architecture.read(folder.resolve(CONFIG));
    Path words = folder.resolve(TOKENIZER);
    tokenizer = new Tokenizer(ModelJson.read(words), words.toString());
    if (Math.max(tokenizer.size(), shape.startToken + 1) > shape.vocabulary) {
      throw ModelJson.damaged(words, "it has tokens past the vocab_size of " + CONFIG);
    }
    List<Runnable> undo = new ArrayList<>();
    try {
      weights = new Safetensors(folder.resolve(WEIGHTS));
      undo.add(weights::close);
      // These are first: loading their one large matrix takes room that is free again afterwards.
      for (Softmax softmax : Softmax.values()) {
        OutputLayer output = new OutputLayer(shape, weights, softmax, threads);
        undo.add(output::close);
        outputs.put(softmax, output);
      }
      decoder = new Decoder(shape, weights, LARGEST_PASS, threads);
    } catch (RuntimeException e) {
      undo.forEach(Runnable::run);
      throw e;
    }
  }

  /** Returns a text's tokens. */
  public int[] encode(String text) {
    return tokenizer.encode(text);
  }

  /** Returns the token that stands before a document. */
  public int startToken() {
    return shape.startToken;
  }

  /** Returns the most tokens that a continuation may have, the given ones included. */
  public int window() {
    return Math.min(WINDOW, shape.positions);
  }

  /**
   * Reads continuations in as few passes as pays, and each beginning that they share once.
   *
   * @param progress is told after each pass how many wanted tokens that pass has read
   * @throws CancellationException if the thread is interrupted
   */
  public List<Likelihoods> read(List<Continuation> all, Softmax softmax, IntConsumer progress) {
    Likelihoods[] results = new Likelihoods[all.size()];
    List<Integer> alikeTogether =
        IntStream.range(0, all.size())
            .boxed()
            .sorted(Comparator.comparing(i -> all.get(i).tokens, Arrays::compare))
            .toList();
    for (int next = 0; next < all.size(); ) {
      int first = next;
      PrefixTree tree = new PrefixTree();
      List<OutputLayer.Target> targets = new ArrayList<>();
      do {
        addTargets(all.get(alikeTogether.get(next++)), tree, targets);
      } while (next < all.size() && joins(all.get(alikeTogether.get(next)), tree));
      List<Integer> together = alikeTogether.subList(first, next);
      Likelihoods answers =
          new Likelihoods(pass(together.stream().map(all::get).toList(), tree, targets, softmax));
      int from = 0;
      for (int index : together) {
        int to = from + all.get(index).wanted();
        results[index] = answers.slice(from, to);
        from = to;
      }
      progress.accept(targets.size());
    }
    return List.of(results);
  }

  /** Frees the engine's memory, once any pass in progress has ended. */
  @Override
  public void close() {
    turn.lock();
    try {
      if (!closed) {
        closed = true;
        decoder.close();
        outputs.values().forEach(OutputLayer::close);
        weights.close();
      }
    } finally {
      turn.unlock();
    }
  }

  private void addTargets(Continuation passage, PrefixTree tree, List<OutputLayer.Target> targets) {
    if (passage.tokens.length > window()) {
      throw new IllegalArgumentException(passage.tokens.length + " tokens do not fit a window");
    }
    int[] path = tree.add(passage.tokens, passage.fed());
    for (int i = passage.given; i < passage.tokens.length; i++) {
      targets.add(new OutputLayer.Target(path[i - 1], passage.tokens[i]));
    }
  }

  private static boolean joins(Continuation passage, PrefixTree tree) {
    int shared = tree.shared(passage.tokens, passage.fed());
    int fresh = passage.fed() - shared;
    boolean pays = tree.size() < GOOD_PASS || 4 * shared > fresh + GOOD_PASS / 4;
    return pays && tree.size() + fresh <= LARGEST_PASS;
  }

  private float[] pass(
      List<Continuation> passages,
      PrefixTree tree,
      List<OutputLayer.Target> targets,
      Softmax softmax) {
    turn.lock();
    try {
      if (closed) {
        throw new IllegalStateException("The language model is closed");
      }
      if (Thread.currentThread().isInterrupted()) {
        throw new CancellationException("Interrupted while the language model was reading");
      }
      if (targets.isEmpty()) {
        return new float[0];
      }
      States states = decoder.states(tree);
      report(states, passages, targets);
      return requireNonNull(outputs.get(softmax)).logProbabilities(states, targets);
    } finally {
      turn.unlock();
    }
  }

  private static void report(
      States states, List<Continuation> passages, List<OutputLayer.Target> targets) {
    int from = 0;
    for (Continuation passage : passages) {
      for (int i = 0; passage.listener != null && i < passage.wanted(); i++) {
        passage.listener.accept(i, states.probed(targets.get(from + i).node()));
      }
      from += passage.wanted();
    }
  }
}
