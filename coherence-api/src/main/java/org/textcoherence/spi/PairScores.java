package org.textcoherence.spi;

/**
 * What an extractor makes of each two sentences of a document, whatever order they were given in.
 * All scores are log-odds, so that those of several extractors add up; 0 says nothing. One thread
 * uses it at a time.
 */
public interface PairScores {
  /** Returns the log-odds that one sentence stands anywhere before another. */
  double precedes(int first, int second);

  /** Returns the log-odds that the second sentence comes straight after the first. */
  double adjoins(int first, int second);

  /** Returns the log-odds that a sentence opens the text. By default it says nothing. */
  default double opens(int sentence) {
    return 0;
  }
}
