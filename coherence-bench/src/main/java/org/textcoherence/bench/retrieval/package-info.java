/**
 * Measures how well a retriever finds answers in the chunks of several splitters.
 *
 * <p>Recall is averaged over the questions of each of two sets, and then over the sets. The
 * intervals resample documents; one set has only two, so they understate how much other documents
 * may differ. Spring AI gets a token for four characters of the limit. There is no overlap and no
 * prefix, and the documents have no marked headings. BM25 has k1 = 1.2 and b = 0.75.
 */
@NullMarked
package org.textcoherence.bench.retrieval;

import org.jspecify.annotations.NullMarked;
