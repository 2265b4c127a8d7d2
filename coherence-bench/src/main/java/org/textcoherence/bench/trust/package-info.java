/** Measures whether a model's scores, percentiles and findings can be trusted on real drafts. */
@NullMarked
package org.textcoherence.bench.trust;

import org.jspecify.annotations.NullMarked;
