/**
 * The default parser, with the id {@code opennlp}. Having this module on the class path or the
 * module path is enough to use it.
 *
 * <p>Text becomes sentences and tokens ({@code internal.text}), tokens get tags and lemmas ({@code
 * internal.words}), and tagged words get a tree ({@code internal.trees}). The {@code internal}
 * packages are no API: their classes are public only so that the trainer, which is not published,
 * can share them.
 */
@NullMarked
package org.textcoherence.opennlp;

import org.jspecify.annotations.NullMarked;
