/**
 * Static word vectors, by which sentences on one subject are near even if they share no word. Not
 * exported. docs/bundled-models.md says how they are drawn from a sentence encoder.
 */
@NullMarked
package org.textcoherence.embedding;

import org.jspecify.annotations.NullMarked;
