/**
 * Coherence in LangChain4j. A {@link org.textcoherence.langchain4j.CoherenceGuardrail} has a broken
 * answer written again, and a {@link org.textcoherence.langchain4j.CoherenceSplitter} cuts
 * documents for retrieval.
 */
@NullMarked
package org.textcoherence.langchain4j;

import org.jspecify.annotations.NullMarked;
