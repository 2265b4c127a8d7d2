/** Measures how well a retriever finds answers in the chunks of several splitters. */
@NullMarked
package org.textcoherence.bench.retrieval;

import org.jspecify.annotations.NullMarked;
