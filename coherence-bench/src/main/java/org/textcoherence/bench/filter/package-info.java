/** Measures the command {@code filter} as a user runs it. */
@NullMarked
package org.textcoherence.bench.filter;

import org.jspecify.annotations.NullMarked;
