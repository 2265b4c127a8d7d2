package org.textcoherence.neural.internal.llama;

import java.util.List;

/** What the model made of some tokens, in nats. */
public final class Likelihoods {
  private final List<Head.Answer> answers;

  Likelihoods(List<Head.Answer> answers) {
    this.answers = List.copyOf(answers);
  }

  /** Joins the likelihoods of tokens that follow one another. */
  public static Likelihoods join(List<Likelihoods> parts) {
    return new Likelihoods(parts.stream().flatMap(part -> part.answers.stream()).toList());
  }

  /** Returns the number of tokens. */
  public int size() {
    return answers.size();
  }

  /** Returns the logarithm of a token's probability. */
  public double logProbability(int token) {
    return answers.get(token).logProbability();
  }

  /** Returns the surprise that the model expected, before it saw the token. */
  public double entropy(int token) {
    return answers.get(token).entropy();
  }

  /** Returns the likelihoods of the tokens {@code [from, to)}. */
  public Likelihoods slice(int from, int to) {
    return new Likelihoods(answers.subList(from, to));
  }
}
