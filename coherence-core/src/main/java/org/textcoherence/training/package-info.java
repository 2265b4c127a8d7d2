/**
 * Learns a model from a corpus. It needs a ranker on the class path, such as {@code
 * coherence-svm}'s.
 *
 * <pre>{@code
 * try (Pipeline pipeline = Pipeline.builder().preset(Preset.DOMAIN).build()) {
 *   Trainer.of(pipeline).train(Corpus.ofTexts(texts)).save(Path.of("reports.model"));
 * }
 * }</pre>
 *
 * <h2>Pairs</h2>
 *
 * <p>A text of over 30 sentences is cut into passages. Each gets up to 20 distinct damaged copies,
 * and fewer where that would make over 50,000 pairs. Texts are streamed, and only their features
 * are kept: about 7 KB a pair of news articles with {@code discourse}. In a group of over 141 rated
 * texts, each meets a seeded sample of the others: about 10,000 pairs in all, and at least four a
 * text.
 *
 * <p>Tuning tries {@code max-length} 2 to 4 with {@code salience} 0, 2, 3 and 4, holding out each
 * fifth of the training documents in turn.
 *
 * <h2>The preset {@code general}</h2>
 *
 * <ol>
 *   <li>It draws passages of 2 to 20 sentences from the openings and the middles of the documents,
 *       and keeps them in memory: about 1.5 GB at most, since of more than 25 million characters
 *       only a share is drawn.
 *   <li>It holds out a fifth of the documents, and at most 1,200.
 *   <li>The extractors go on training the bundled networks and word weights on the rest, by
 *       reordering and mixing passages.
 *   <li>The ranker {@code anchored} learns the weights from all damages, by logistic regression
 *       with a prior at the bundled weights, whose signs stay. {@code anchored.weights} adds or
 *       replaces anchors, as in {@code shouting:count=-4}, and {@code anchored.strength}, 0.2 by
 *       default, is the prior's weight. A weight with no anchor is learnt freely.
 *   <li>The held-out passages give the accuracy and, if there are 30, the percentiles. The
 *       thresholds of findings stay the bundled ones.
 * </ol>
 */
@NullMarked
package org.textcoherence.training;

import org.jspecify.annotations.NullMarked;
