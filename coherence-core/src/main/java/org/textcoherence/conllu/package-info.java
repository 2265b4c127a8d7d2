/**
 * CoNLL-U, the file format of Universal Dependencies: the way in for trees from any other parser,
 * and the way out for ours.
 *
 * <p>{@link org.textcoherence.conllu.Conllu} streams a file as {@link
 * org.textcoherence.conllu.ConlluDocument}s. A malformed document throws only when it is opened, so
 * one fault does not cost the rest of the file. A document has just the layers that its columns
 * fill, and {@code Entity=} brackets become {@link org.textcoherence.api.ChainMark}s.
 */
@NullMarked
package org.textcoherence.conllu;

import org.jspecify.annotations.NullMarked;
