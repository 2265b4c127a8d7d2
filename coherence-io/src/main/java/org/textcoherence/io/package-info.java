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
 */
@NullMarked
package org.textcoherence.io;

import org.jspecify.annotations.NullMarked;
