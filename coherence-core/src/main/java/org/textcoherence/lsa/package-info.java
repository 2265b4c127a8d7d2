/**
 * Latent semantic analysis: how close in meaning two sentences are, even with no word in common.
 *
 * <p>An {@link org.textcoherence.lsa.LsaSpace} gives each word a vector. It is the bundled one, a
 * file, or what an {@link org.textcoherence.lsa.LsaSpaceBuilder} makes of a corpus by counting
 * lemmas in passages, weighting the counts and reducing them by SVD. The mean of a sentence's words
 * is its {@link org.textcoherence.lsa.SentenceVector}.
 *
 * <p>{@link org.textcoherence.analysis.features.lsa.LsaFeatureProvider} offers the mean cosine of
 * adjacent sentences as a feature. Like any extractor that needs a space, it gets one from a {@link
 * org.textcoherence.lsa.SpaceSetting}, which also ties a trained model to that space.
 *
 * <p>A token is looked up by its lower-case lemma, then by its form. A sentence with no word in the
 * space is left out, and its two neighbours are compared. With fewer than two sentences left, the
 * score is undefined.
 *
 * <h2>The bundled space</h2>
 *
 * <p>{@code prose-1} has 50,000 lemmas in 100 dimensions and takes 5.6 MB. It was built with the
 * default options from 8.8 million words: the Open American National Corpus, the openings of 100
 * books from LitBank, OneStopEnglish and two thirds of a Wikinews sample. {@code NOTICE} credits
 * them. Much of that text is biomedical and little is news, whereas the published figures come from
 * a space of 350 million words of news.
 *
 * <p>A bundled space has a numbered name and never changes or goes away, so a model always gets the
 * one that it was trained in. The benchmark {@code lsa.BuildSpace} builds a space from the same
 * prose; it need not be equal, since the parser improves.
 *
 * <h2>Building a space</h2>
 *
 * <ol>
 *   <li>Each document's lemmas are cut into passages of equal length. Punctuation is dropped and
 *       stop words stay.
 *   <li>The most frequent words that occur in two or more passages are the rows of a sparse matrix.
 *       The passages are its columns.
 *   <li>The counts are weighted. A word whose weight is 0 is dropped.
 *   <li>A randomized SVD finds the leading left singular vectors U, by 8 rounds of subspace
 *       iteration with 30 spare dimensions.
 *   <li>A word's vector points along its row of U·Σ^0.25, and its length is the word's weight to
 *       the power 0.1. At full power the first few dimensions drown the rest, and stop words, which
 *       carry a passage's style, vanish. The two powers were chosen on the Earthquakes and
 *       Accidents training sets.
 * </ol>
 *
 * <p>The weightings give these cells, for the count c among N passages:
 *
 * <ul>
 *   <li>{@code log-entropy}: log(1 + c) · (1 − H / log N), where H is the entropy of the word's
 *       counts over the passages.
 *   <li>{@code tf-idf}: c · log(N / passages with the word).
 *   <li>{@code count}: c.
 * </ul>
 *
 * <p>The builder keeps no text. Its heap grows by 16 bytes for each distinct word of each passage,
 * beside the vocabulary and three dense matrices of {@code maxWords} × ({@code dimensions} + 30)
 * doubles.
 *
 * <h2>word2vec and GloVe</h2>
 *
 * <p>{@code --space} and {@code LsaSpace.load} also take word embeddings as UTF-8 text, gzipped or
 * not: on each line a word and its numbers, with or without word2vec's first line of two counts.
 * word2vec's binary format is refused.
 *
 * <ul>
 *   <li>Words are put in lower case, and the first of each is kept. Punctuation, phrases and zero
 *       vectors are skipped.
 *   <li>The file's order stands for frequency, most frequent first.
 *   <li>Vectors keep their lengths, and are rounded to a byte a dimension.
 *   <li>Vectors of uneven length, or a value that is no number, are refused with the line.
 *   <li>Reading stops with a warning at 128 MiB, counting a word as 100 bytes plus its letters and
 *       dimensions. That is about 330,000 words of 300 dimensions. {@code LsaSpace.load(file,
 *       maxBytes)} sets another limit.
 * </ul>
 *
 * <p>Text is slow to parse, so convert a large file once: {@code LsaSpace.load(text).save(file)}.
 * The checksum stays the same.
 *
 * <p>A plugin needs nothing from core to do the same with vectors of its own: it returns their
 * checksum as its payload, and compares it in {@code restore}. In an application, {@code
 * SpaceSetting} opens the space that the settings name, and users of one space share one copy.
 * Besides {@code vector}, a space offers {@code weightedVector}, in which frequent words count
 * less, and {@code indexOf}, a word's rank by frequency.
 *
 * <h2>File format, version 1</h2>
 *
 * <p>Numbers are big-endian. A <i>string</i> is an <i>array</i> of UTF-8, and an <i>array</i> is a
 * 4-byte length and that many bytes.
 *
 * <ul>
 *   <li>Magic (8 bytes). A zero byte, {@code COHLSA} and a line feed.
 *   <li>Version (4 bytes). 1.
 *   <li>Body length (8 bytes). At most 128 MiB, unless the caller allows more.
 *   <li>Header checksum (8 bytes). Of the three fields above.
 *   <li>Body: origin (string). How the space was made, in words.
 *   <li>Body: dimensions (4 bytes). d, from 1 to 4,096.
 *   <li>Body: words (string). n distinct words, most frequent first, each followed by a line feed.
 *   <li>Body: scales (array). n floats of 4 bytes.
 *   <li>Body: components (array). n × d signed bytes, word by word. A vector is its scale times its
 *       bytes.
 *   <li>Checksum (8 bytes). Of all that precedes it. In hexadecimal, this is {@code
 *       LsaSpace.checksum()}.
 * </ul>
 *
 * <p>A checksum is the CRC-32 followed by the CRC-32C. It finds damage and tells spaces apart, but
 * is no signature. A truncated, an altered and a too new file each get their own message. A save
 * goes through a temporary file, so a failure leaves the old file as it was.
 */
@NullMarked
package org.textcoherence.lsa;

import org.jspecify.annotations.NullMarked;
