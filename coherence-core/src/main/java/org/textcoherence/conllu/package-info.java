/**
 * CoNLL-U, the file format of Universal Dependencies: the way in for trees from any other parser,
 * and the way out for ours.
 *
 * <p>{@link org.textcoherence.conllu.Conllu} streams a file as {@link
 * org.textcoherence.conllu.ConlluDocument}s. A malformed document throws only when it is opened, so
 * one fault does not cost the rest of the file. A document has just the layers that its columns
 * fill, and {@code Entity=} brackets become {@link org.textcoherence.api.ChainMark}s.
 *
 * <h2>How a file is read</h2>
 *
 * <ul>
 *   <li>{@code # newdoc id = …}: Starts a document. A file without any is one document. A missing
 *       id is the file's name, then {@code name#2} and so on.
 *   <li>{@code # newpar}: Starts a paragraph.
 *   <li>{@code # newsection}: Stands for a heading, and so starts a section.
 *   <li>{@code # text = …}: The sentence's text. If it is missing or disagrees with the tokens, the
 *       text is spelled from {@code FORM} and {@code SpaceAfter=No}. Offsets point into the
 *       sentences joined by single spaces.
 *   <li>Multiword token, {@code 3-4}: Its words divide its characters ({@code do}, {@code n't}), or
 *       share them if they spell something else.
 *   <li>A token of white space, as spaCy writes it, or with {@code NoteMark=Yes} in {@code MISC}:
 *       No word. Its dependents move to its head.
 *   <li>Empty node, {@code 5.1}, and {@code DEPS}: Ignored.
 *   <li>{@code UPOS}, {@code LEMMA}, {@code HEAD}: The layers {@code TAGS}, {@code LEMMAS} and
 *       {@code TREES}, each only if its column is filled. A stage that needs a missing layer
 *       refuses the document. Heads with no {@code DEPREL} are dummies, as Stanza writes them when
 *       it does not parse, and make no trees. Tags or trees in only some sentences are an error.
 *   <li>{@code nsubjpass}, {@code dobj} and other names from UD v1, Stanford Dependencies and
 *       spaCy: Renamed to UD v2. The shape of the tree is kept.
 *   <li>{@code Entity=}: The layer {@code CHAINS}, for the resolver {@code given}.
 *   <li>{@code # blank_sentence}: A sentence with no words, which CoNLL-U cannot otherwise hold.
 * </ul>
 *
 * <p>{@code Entity=} may be short, {@code (7} … {@code 7)}, or carry the fields that {@code #
 * global.Entity} declares, {@code (e7-person-2} … {@code e7)}. A mention's head is its {@code head}
 * field if there is one, and else the word by which it hangs in the tree. Of a discontinuous
 * mention the part with the head is kept, and one that crosses sentences is cut at the end of the
 * first.
 *
 * <p>A document may have 5 million characters of text; {@code Conllu.read(in, name, limit)} sets
 * another limit. Its annotation is bounded in proportion. A larger document is refused as soon as
 * it passes the limit.
 *
 * <p>{@code Conllu.write(id, document, out)} writes {@code # newdoc id}, {@code # newpar}, {@code #
 * sent_id}, {@code # text} and any chains, with {@code _} in the columns of missing layers. Each
 * run of white space in a sentence becomes one space. {@code # text} is the sentence as it was
 * parsed, without markup, in Unicode's NFC. A note mark at its end, such as {@code [2]}, is kept as
 * a row with {@code NoteMark=Yes}. The output of {@code parse} passes level 2 of the Universal
 * Dependencies validator, as long as the documents' ids differ and none is empty of sentences.
 */
@NullMarked
package org.textcoherence.conllu;

import org.jspecify.annotations.NullMarked;
