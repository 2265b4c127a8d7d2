/**
 * Not API. The dependency parser: a beam search over arc-hybrid moves finds the head of each word,
 * and then a classifier that sees the whole tree names each relation.
 */
@NullMarked
package org.textcoherence.opennlp.internal.trees;

import org.jspecify.annotations.NullMarked;
