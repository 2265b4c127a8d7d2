/**
 * Whether a text is broken, why and where. Start at {@link org.textcoherence.verdict.Verdict},
 * which {@code Coherence.check} returns.
 */
@NullMarked
package org.textcoherence.verdict;

import org.jspecify.annotations.NullMarked;
