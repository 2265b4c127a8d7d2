package org.textcoherence.bench.retrieval;

import java.util.List;
import java.util.function.Function;

/** Scores chunks for a query. */
interface Retriever {
  /** Indexes chunks, and returns a function from a query to the score of each. */
  Function<String, double[]> index(List<String> chunks);
}
