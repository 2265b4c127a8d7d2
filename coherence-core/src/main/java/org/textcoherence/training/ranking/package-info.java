/** The ranker {@code anchored}, which the preset {@code general} trains with. Not exported. */
@NullMarked
package org.textcoherence.training.ranking;

import org.jspecify.annotations.NullMarked;
