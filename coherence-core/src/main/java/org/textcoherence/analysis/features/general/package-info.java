/** The providers of {@code flow}, {@code focus} and {@code health}. */
@NullMarked
package org.textcoherence.analysis.features.general;

import org.jspecify.annotations.NullMarked;
