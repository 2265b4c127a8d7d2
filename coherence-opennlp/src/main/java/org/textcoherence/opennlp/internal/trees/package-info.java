/**
 * Not API. The dependency parser, which reads tagged words. A beam search over arc-hybrid
 * transitions (Kuhlmann et al., 2011), or moves, finds each word's head: start at {@code Beam}.
 * Then {@code Labeller}, which sees the whole tree, names each relation.
 */
@NullMarked
package org.textcoherence.opennlp.internal.trees;

import org.jspecify.annotations.NullMarked;
