/**
 * The extractor {@code focus}: whether a text keeps to one subject. It hardly depends on the order.
 */
@NullMarked
package org.textcoherence.analysis.features.focus;

import org.jspecify.annotations.NullMarked;
