/**
 * Not API. Looks a sentence's tokens up in the lexicon, tags them greedily with a perceptron and
 * finds their lemmas. Start at {@code Tagger}.
 */
@NullMarked
package org.textcoherence.opennlp.internal.words;

import org.jspecify.annotations.NullMarked;
