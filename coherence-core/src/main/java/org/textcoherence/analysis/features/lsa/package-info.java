/** The extractor {@code lsa}, which reads lemmas and an LSA space. Start at {@code LsaFeature}. */
@NullMarked
package org.textcoherence.analysis.features.lsa;

import org.jspecify.annotations.NullMarked;
