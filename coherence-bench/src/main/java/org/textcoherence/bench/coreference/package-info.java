/** Measures the coreference resolvers: against GUM's chains, and by what they do for the grid. */
@NullMarked
package org.textcoherence.bench.coreference;

import org.jspecify.annotations.NullMarked;
