/**
 * Coherence in Spring AI. Spring Boot makes one {@link org.textcoherence.Coherence} from the {@code
 * coherence.*} properties. With it, a {@link org.textcoherence.springai.CoherenceEvaluator} judges
 * answers, and a {@link org.textcoherence.springai.CoherenceTextSplitter} cuts documents for
 * retrieval.
 */
@NullMarked
package org.textcoherence.springai;

import org.jspecify.annotations.NullMarked;
