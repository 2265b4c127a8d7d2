/**
 * The {@code coherence} command. It reads files with {@code coherence-io}, calls the library
 * ({@code command}) and prints ({@code output}). Start at {@code command.Commands}. Its promises
 * are its flags, its output and its exit status: none of these classes is an API.
 */
@NullMarked
package org.textcoherence.cli;

import org.jspecify.annotations.NullMarked;
