/**
 * The extractor {@code focus}: whether a text keeps to one subject. It hardly depends on the order.
 */
@NullMarked
package org.textcoherence.features.focus;

import org.jspecify.annotations.NullMarked;
