/**
 * One class per command, and one per group of flags that several commands share. Most commands are
 * a function from a document to a result and a printer for that result; {@code CorpusJob} does the
 * rest: threads, order, progress and failures. {@code ScoreCommand} is the one to read first.
 */
@NullMarked
package org.textcoherence.cli.command;

import org.jspecify.annotations.NullMarked;
