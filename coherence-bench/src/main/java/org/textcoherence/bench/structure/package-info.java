/** Measures how well texts are cut by topic and put in order, and what that costs. */
@NullMarked
package org.textcoherence.bench.structure;

import org.jspecify.annotations.NullMarked;
