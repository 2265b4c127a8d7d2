/**
 * The extractor {@code flow}: evidence that depends on the order of the sentences, and so ranks the
 * orders of one text.
 */
@NullMarked
package org.textcoherence.analysis.features.flow;

import org.jspecify.annotations.NullMarked;
