/**
 * The default parser, with the id {@code opennlp}. Having this module on the class path or the
 * module path is enough to use it.
 *
 * <p>Text becomes sentences and tokens ({@code internal.text}), tokens get tags and lemmas ({@code
 * internal.words}), and tagged words get a tree ({@code internal.trees}). The {@code internal}
 * packages are no API: their classes are public only so that the trainer, which is not published,
 * can share them.
 *
 * <h2>How text is read</h2>
 *
 * <ul>
 *   <li>A blank line, with any line ending, ends the sentence and the paragraph. A single line end
 *       is only a space, unless a list item follows or the line is a heading or lacks its stop.
 *   <li>"Gov.", "Jan. 9", "J. R.", "U.S." and "No. 4" end no sentence, but "in the U.S. The" does.
 *   <li>A short word that the training prose seldom has is an abbreviation before a small letter, a
 *       number or another one: "tbsp. butter", "Thm. 3", "Phys. Rev. Lett."
 *   <li>"vitamin C. Doctors" has an end, since an initial would stand before a name. So has "too
 *       hot.The bread", but not "java.util.List".
 *   <li>A label such as "1.)", "Q." or "iv." is part of its sentence, and so is a speaker after a
 *       quoted question.
 *   <li>Tokenised text, such as "did n't ." and "-LRB-", is read like its plain spelling. In text
 *       in capitals or in lower case, each word's usual case stands in for the lost one.
 *   <li>A URL or a mail address is one token. Other words are cut as in the treebanks: "do n't",
 *       "Ann 's", "well - known".
 *   <li>A dateline is parsed apart from the sentence that it opens. A sentence of over 200 tokens
 *       is parsed in pieces, cut at punctuation where there is any. The roots of the other pieces
 *       depend on that of the longest, as {@code parataxis}, so a sentence always has one root.
 *   <li>The bundled tagger replaces a tag of a user's model that it does not know. A model with
 *       fused tags such as {@code PRON+AUX}, like OpenNLP's stock one, is given whole contractions.
 * </ul>
 *
 * <h2>Design</h2>
 *
 * <ol>
 *   <li>Sentences: rules for layout, abbreviations and quotes, and an OpenNLP model for the stops
 *       that they leave open ({@code sentences.bin}).
 *   <li>Tokens: rules for punctuation, clitics and links, and an OpenNLP model for hyphens,
 *       slashes, inner stops and units ({@code tokens.bin}).
 *   <li>Lexicon: for each word seen three times in unannotated prose, two clusters, its usual case
 *       and its usual tags ({@code lexicon.bin}).
 *   <li>Tags: a greedy perceptron over 62 pairs of Penn and universal tag ({@code tags.bin}).
 *   <li>Lemmas: a table of irregular forms, then suffix rules that ask the lexicon which stem
 *       exists ({@code lemmas.bin}).
 *   <li>Heads: arc-hybrid moves, a beam of at most two, and an averaged structured perceptron
 *       ({@code moves.bin}). No arcs cross within a piece.
 *   <li>Relations: a perceptron that sees the finished tree ({@code relations.bin}). Last, the
 *       finished clause corrects what contradicts it, such as an agent beside an active subject.
 * </ol>
 *
 * <p>The tagger and the relations are trained by OpenNLP and compiled into tables that our own code
 * evaluates, since OpenNLP builds a string for every feature. Cache misses limit the speed, so the
 * parser reads few and small tables:
 *
 * <ul>
 *   <li>A feature is an {@code int} hash and a weight is one byte. Only the features that matter
 *       most are kept.
 *   <li>The beam chooses among three moves, not among a hundred labelled ones, so one read gives
 *       all of a feature's weights. It drops a state that falls far behind.
 *   <li>Words that always have one tag skip the tagger. So does any tag, move or relation in a
 *       context where the model chooses the same at least 99 times in 100 (the three shortcut
 *       files).
 * </ul>
 */
@NullMarked
package org.textcoherence.opennlp;

import org.jspecify.annotations.NullMarked;
