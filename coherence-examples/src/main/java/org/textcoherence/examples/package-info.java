/**
 * Short programs, each with a {@code main} method and one idea. Start with {@link
 * org.textcoherence.examples.PickTheBestDraft}. {@code coherence-examples/run NAME} runs one.
 */
@NullMarked
package org.textcoherence.examples;

import org.jspecify.annotations.NullMarked;
