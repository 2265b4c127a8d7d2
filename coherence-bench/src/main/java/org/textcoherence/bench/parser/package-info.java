/**
 * Trains the models of the default parser ({@link org.textcoherence.bench.parser.TrainParser}) and
 * measures it ({@link org.textcoherence.bench.parser.ParserAccuracy}). Features come from the
 * parser's own internal classes, so training and parsing cannot drift apart.
 *
 * <p>All annotation comes from the treebanks. One sentence in six is added again in lower case, and
 * some passives again with "get". Crossing arcs are lifted first. Heads and relations are trained
 * on tags from taggers that have not seen the sentence, so they learn to cope with the tagger's
 * mistakes. The prose gives the lexicon. The shortcuts come from the finished models' own parses of
 * the treebanks and of a sixth of the prose.
 *
 * <p>A grid cell is a lower-cased {@code NOUN} or {@code PROPN} with its highest role. {@code
 * nsubj} and {@code obl:agent} are S; {@code nsubj:pass}, {@code obj} and {@code iobj} are O;
 * {@code conj}, {@code appos}, {@code compound} and {@code flat} take their head's role.
 */
@NullMarked
package org.textcoherence.bench.parser;

import org.jspecify.annotations.NullMarked;
