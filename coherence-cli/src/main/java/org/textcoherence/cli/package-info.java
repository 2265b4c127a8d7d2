/**
 * The {@code coherence} command. It only reads files ({@code input}), calls the library ({@code
 * command}) and prints ({@code output}). Its promises are its flags, its output and its exit
 * status: none of these classes is an API.
 */
@NullMarked
package org.textcoherence.cli;

import org.jspecify.annotations.NullMarked;
