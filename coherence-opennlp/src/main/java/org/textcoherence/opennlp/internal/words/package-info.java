/** Not API. Looks tokens up in the lexicon, tags them from left to right and finds their lemmas. */
@NullMarked
package org.textcoherence.opennlp.internal.words;

import org.jspecify.annotations.NullMarked;
