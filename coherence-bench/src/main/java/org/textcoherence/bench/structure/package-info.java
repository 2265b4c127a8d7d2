/** Measures how well texts are cut by topic and put in order. */
@NullMarked
package org.textcoherence.bench.structure;

import org.jspecify.annotations.NullMarked;
