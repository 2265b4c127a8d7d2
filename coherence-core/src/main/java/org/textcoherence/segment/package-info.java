/**
 * Cuts a text where its subject changes, into chunks for retrieval.
 *
 * <p>{@code Topics} finds the changes of subject among the sentences, and {@code Structure} the
 * sections, tables and code of the text's {@code Layout}. {@code Breaks} prices each place to cut,
 * and {@code Chunker} picks those that keep each {@link org.textcoherence.segment.Segment} within
 * the caller's {@link org.textcoherence.segment.SegmentOptions}. Ask {@code Coherence.segment} for
 * the result.
 *
 * <h2>What holds</h2>
 *
 * <ul>
 *   <li>Without overlap, the segments' texts joined are the caller's text, with its markup, spaces,
 *       code and tables.
 *   <li>Each marked heading starts a segment, but no segment is a heading alone, front matter
 *       alone, or of 100 characters or fewer, unless the text or the limit leaves no choice. Such a
 *       section joins a neighbour, under the same parent if it can.
 *   <li>An overlap stays inside its section, and repeats no part of a table or of code that has
 *       ended.
 *   <li>A section or subject that is too large is cut between paragraphs or sentences. A sentence,
 *       a code block or a table is split only if it is too large, or to keep the rule above:
 *       between lines, else clauses, else words. A character, with its accents or the parts of its
 *       emoji, stays whole if it fits.
 *   <li>A text in a language that the model cannot read is cut by headings and size. Chinese and
 *       Japanese are cut after their own full stops.
 *   <li>{@code boundaries()} holds the index of each sentence that is the first to start in a
 *       segment, never 0. A segment of code alone has none, and a blank text has no segment.
 *   <li>Time and memory grow linearly.
 * </ul>
 *
 * <h2>HTML</h2>
 *
 * <p>With tags stripped, a segment holds the text of the page's article, with Markdown's marks for
 * headings, list items, tables and code. Sizes measure that text, and the offsets still point into
 * the page.
 *
 * <p>An overlap repeats whole sentences if any fit, else lines, else words.
 *
 * <h2>Method</h2>
 *
 * <p><b>Subjects.</b> Each sentence is a vector: its word embeddings beside its hashed stems, of
 * which those that are all over the text count less. A segment earns the squared length of its
 * sentences' sum, over their number plus a constant, and each cut has a cost. A beam search finds
 * the best cuts. A cut costs more inside a paragraph, and more with the strength of the transition,
 * which comes from the model in use, so a better model or a plugin improves the cuts.
 *
 * <p><b>Sizes.</b> What is still too large is cut by dynamic programming, into chunks of a little
 * over half the limit on average, and fuller ones under a small limit. A cut again costs more
 * inside a paragraph and at a strong transition, and also where it parts nearby uses of a rare
 * word.
 */
@NullMarked
package org.textcoherence.segment;

import org.jspecify.annotations.NullMarked;
