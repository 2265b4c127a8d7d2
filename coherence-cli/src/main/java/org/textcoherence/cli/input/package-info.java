/**
 * Turns the files that people have into a stream of {@link org.textcoherence.cli.input.Entry
 * entries}, one per document.
 *
 * <p>{@link org.textcoherence.cli.input.Sources} finds the files. {@code Decoding} makes a {@code
 * TextStream} of each, whatever its compression and encoding, and the {@link
 * org.textcoherence.cli.input.InputFormat} picks the {@code Records} reader. Only one record is
 * held at a time, within the limits of {@link org.textcoherence.cli.input.InputOptions}. A fault
 * never escapes: it becomes an entry that throws when its text is asked for, so the run goes on.
 */
@NullMarked
package org.textcoherence.cli.input;

import org.jspecify.annotations.NullMarked;
