/** Measures the coreference resolvers against GUM's chains, and builds the word list of people. */
@NullMarked
package org.textcoherence.bench.coreference;

import org.jspecify.annotations.NullMarked;
