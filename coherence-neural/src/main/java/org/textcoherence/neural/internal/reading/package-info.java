/** Has the language model read a document's sentences, each alone and after those before it. */
@NullMarked
package org.textcoherence.neural.internal.reading;

import org.jspecify.annotations.NullMarked;
