/** Trains the bundled models, on data whose licence permits it. */
@NullMarked
package org.textcoherence.bench.models;

import org.jspecify.annotations.NullMarked;
