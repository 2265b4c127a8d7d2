/**
 * A plugin to copy from: the parser {@code simple} and the feature extractors {@code rhythm} and
 * {@code breath}.
 *
 * <p>Each is a stage and a public provider that makes it. Put the jar on the class path, or in a
 * folder that you name with {@code --plugins}, and choose them by id.
 */
@NullMarked
package org.textcoherence.sample;

import org.jspecify.annotations.NullMarked;
