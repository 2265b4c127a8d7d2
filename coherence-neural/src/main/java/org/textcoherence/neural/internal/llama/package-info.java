/**
 * Runs a model of the Llama family from its published files. A pass reads a tree of tokens, so one
 * pass serves many short passages, or many continuations of one.
 */
@NullMarked
package org.textcoherence.neural.internal.llama;

import org.jspecify.annotations.NullMarked;
