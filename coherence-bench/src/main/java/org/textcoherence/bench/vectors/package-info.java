/** Draws the bundled static word vectors from the sentence encoder all-MiniLM-L6-v2. */
@NullMarked
package org.textcoherence.bench.vectors;

import org.jspecify.annotations.NullMarked;
