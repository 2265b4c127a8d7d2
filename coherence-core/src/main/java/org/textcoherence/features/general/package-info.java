/** The providers of {@code flow}, {@code focus} and {@code health}. */
@NullMarked
package org.textcoherence.features.general;

import org.jspecify.annotations.NullMarked;
