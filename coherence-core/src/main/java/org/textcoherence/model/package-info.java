/**
 * Trained models and their files.
 *
 * <p>A {@link org.textcoherence.model.Model} is plain data: the recipe of its pipeline, its
 * weights, where it came from and the scores of its reference texts. Its file is versioned and
 * checksummed, holds no class names, and opens in every later release.
 *
 * <pre>{@code
 * Model model = Model.load(Path.of("news.model"));
 * Coherence coherence = Coherence.builder().model(model).build();
 * }</pre>
 *
 * <h2>Model files, version 2</h2>
 *
 * <p>A model file holds no Java serialization. It has the frame of an LSA file, which the package
 * {@code org.textcoherence.lsa} describes, with the magic {@code COHERENCE-MODEL} and a line feed,
 * and so the same checksums, messages and atomic writes. A <i>map</i> is a 4-byte count, then that
 * many keys and values as strings, sorted by key.
 *
 * <ul>
 *   <li>Parser, resolver, role assigner, ranker (4 strings). Their ids. {@code instance} stands for
 *       a stage that the caller must supply again.
 *   <li>Settings (map). Those of all stages, defaults included, so that a changed default changes
 *       no model.
 *   <li>Extractors (count, then for each: string, 4-byte version, array unless that is 0). The id,
 *       and the payload of a fitted one. A version that the extractor does not know yet is refused
 *       by name.
 *   <li>Kind of scorer (string). {@code linear}, or {@code ranker} for a payload that only its
 *       ranker can restore.
 *   <li>Scorer (array). Of {@code linear}: to its end, a name as a string and an 8-byte weight.
 *   <li>Provenance (map). {@code data}, {@code seed}, {@code texts}, {@code pairs} and the like.
 *   <li>Percentiles (count, then for each: 4 bytes, count, 8-byte numbers). The fewest sentences of
 *       a band, and its rising quantiles.
 *   <li>Usual scores (2 arrays). Laid out as {@code linear} scorers: the location and the logarithm
 *       of the scale of scores, by style. The quantiles are in those units. Both may be empty.
 *   <li>Thresholds (array). Named numbers, laid out as a {@code linear} scorer: for {@code
 *       feature/kind}, the least severity of a finding.
 * </ul>
 *
 * <p>A file of version 1 ends after the percentiles. Its payloads are of version 1, and it gets the
 * thresholds of its release.
 *
 * <p>A linear model opens without the ranker that trained it. One that uses an LSA space pins it by
 * checksum. Its scores may move when the default parser or a resolver improves, and the changelog
 * then says so.
 *
 * <h2>Percentiles</h2>
 *
 * <p>{@code general} and {@code neural} first take off what is usual for the text's kind, by a
 * regression on its length, its context and counts such as pronouns, items and quotation marks. The
 * reference texts of the bundled models are:
 *
 * <ul>
 *   <li>{@code general}: Passages of all its genres, whole documents up to a book's length, web
 *       articles and chat answers.
 *   <li>{@code summary}: The SummEval summaries.
 *   <li>The others: Openings, of 2 to 1,000 sentences, of 200 documents of news, fiction and
 *       non-fiction.
 * </ul>
 */
@NullMarked
package org.textcoherence.model;

import org.jspecify.annotations.NullMarked;
