/**
 * Reads the files that people have: text, Markdown, HTML, JSONL, CSV, CoNLL-U and grids, in
 * folders, compressed and in any usual encoding.
 *
 * <pre>{@code
 * Input input = Input.of(Path.of("corpus.jsonl.zst")).withTextColumn("doc.body");
 * try (Stream<Entry> entries = input.entries()) {
 *   entries.forEach(entry -> System.out.println(entry.id() + " " + coherence.score(entry.text())));
 * }
 * }</pre>
 *
 * <p>Start at {@link org.textcoherence.io.Input}, which finds the files. Each is opened as a {@code
 * TextStream}, and its {@link org.textcoherence.io.InputFormat} picks the {@code Records} reader.
 * Only one record is held at a time. A fault never ends the stream: it becomes an {@link
 * org.textcoherence.io.Entry} that throws when its text is asked for. A {@link
 * org.textcoherence.io.RecordWriter} writes entries back as they were stored.
 *
 * <h2>Tables</h2>
 *
 * <ul>
 *   <li>Commas, semicolons, tabs or bars: The separator that yields those columns, whatever the
 *       extension.
 *   <li>A title or {@code sep=;} above the header: Skipped, within the first 50 lines. The header
 *       is the first row that names the text's column, and is never a row of a table that has
 *       begun.
 *   <li>Empty rows, a repeated header, a {@code Total} row without text, a Markdown fence: Skipped.
 *   <li>Line breaks in a quoted cell, also in the header: Part of the cell, each as one {@code \n}.
 *   <li>Tab-separated text with unpaired quotation marks: The marks are part of the text. Lines
 *       that fit both one quoted cell and several rows are an error.
 *   <li>Fewer cells than the header has: The missing cells are empty, but a row that ends before
 *       its text is an error.
 *   <li>More cells than the header has, or an unclosed quote: An error for that row.
 *   <li>{@code 3,5} as a rating: 3.5. A comma is always decimal, so {@code 1,234} is 1.234.
 *   <li>{@code 4 3 3,5}, {@code 4;3;3,5} or {@code [4, 3, 3.5]} as {@code ratings}: Three ratings.
 *       Commas alone, as in {@code 4,3}, separate ratings.
 *   <li>An empty rating: No rating. {@code NA} and other words are an error.
 * </ul>
 *
 * <p>Group names are compared exactly, apart from spaces around them and Unicode normalisation. Two
 * that differ only in case or end punctuation draw a warning.
 *
 * <h2>Limits</h2>
 *
 * <p>Limits apply to the unpacked text, while it is read. The rest of a file is given up if no
 * record ends within ten times {@code --max-record}, or if a quoted cell runs past it. A text may
 * have one sentence or line for every 25 of {@code --max-characters}, if that is over 200,000, and
 * its context counts towards both limits.
 */
@NullMarked
package org.textcoherence.io;

import org.jspecify.annotations.NullMarked;
