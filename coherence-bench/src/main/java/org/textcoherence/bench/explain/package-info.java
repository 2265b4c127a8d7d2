/** Measures how often explanations find a planted fault, and how often they blame sound prose. */
@NullMarked
package org.textcoherence.bench.explain;

import org.jspecify.annotations.NullMarked;
