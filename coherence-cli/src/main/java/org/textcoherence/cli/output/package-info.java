/**
 * Prints results and progress. A command turns each result into {@link
 * org.textcoherence.cli.output.Fields}, and a {@link org.textcoherence.cli.output.Printer} writes
 * them as JSON lines or CSV. Everything goes through one {@link
 * org.textcoherence.cli.output.Console}, so that tests can run the command in process.
 */
@NullMarked
package org.textcoherence.cli.output;

import org.jspecify.annotations.NullMarked;
