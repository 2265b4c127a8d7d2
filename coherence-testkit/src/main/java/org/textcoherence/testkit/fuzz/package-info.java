/**
 * Seeded fuzzing for anything that reads a file or a payload.
 *
 * <p>{@link org.textcoherence.testkit.fuzz.Fuzzer} mutates valid samples and feeds the results to a
 * reader, which must return or refuse each with a documented exception.
 *
 * <pre>{@code
 * Fuzzer.ofText(sample, anotherSample).run(text -> MyFormat.read(new StringReader(text)));
 * }</pre>
 */
@NullMarked
package org.textcoherence.testkit.fuzz;

import org.jspecify.annotations.NullMarked;
