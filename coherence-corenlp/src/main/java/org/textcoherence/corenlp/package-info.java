/**
 * A parser and a coreference resolver on Stanford CoreNLP, both with the id {@code corenlp}. Like
 * CoreNLP, this module is under the GPL, version 3 or later.
 *
 * <p>Callers choose the stages by id and never name these classes. The models are a dependency of
 * their own: {@code edu.stanford.nlp:stanford-corenlp} with the classifier {@code models}. Either
 * stage can be used without the other. Both hand CoreNLP a long text in bounded pieces. Start at
 * {@code CoreNlpParser} or {@code CoreNlpResolver}.
 *
 * <h2>The parser</h2>
 *
 * <p>It runs CoreNLP's tokenizer, sentence splitter, tagger, lemmatizer and neural dependency
 * parser, and converts the result to Universal Dependencies v2:
 *
 * <ul>
 *   <li>Universal tags come from the Penn tag and the relation. The Penn tag is kept. There is no
 *       morphology.
 *   <li>CoreNLP's basic trees do not mark agents. An {@code obl} with "by" under a passive becomes
 *       {@code obl:agent}, unless it is a number, a time or a manner ("by Friday", "by mistake").
 *   <li>{@code :tmod} and {@code :npmod} become {@code :unmarked}.
 * </ul>
 *
 * <p>A blank line ends a sentence and a paragraph. A sentence of over 120 tokens stays one
 * sentence, but is parsed in pieces, each with its own root. A run of over 300 characters without a
 * space is cut into several tokens.
 *
 * <h2>The resolver</h2>
 *
 * <p>It runs CoreNLP's statistical coreference. It takes only the tokens from the document and tags
 * and parses them afresh, so it works with any parser and with CoNLL-U that has nothing but words.
 *
 * <p>CoreNLP finds only what is mentioned twice. Other nouns and pronouns get their columns too,
 * with identical nouns merged. The setting {@code corenlp.nouns=false} leaves just the chains.
 *
 * <p>A long text is resolved in windows of about 2,500 tokens, or fewer if it repeats itself, which
 * bounds the memory. Only a repeated name carries a chain from one window into the next. Training
 * and {@code order} resolve every reordering anew, which at milliseconds a token is too slow for
 * most uses.
 *
 * <h2>Limits</h2>
 *
 * <ul>
 *   <li>CoreNLP lower-cases words in the JVM's default locale. In a Turkish or Azerbaijani one its
 *       results differ, and the stages log a warning; run with {@code -Duser.language=en}. This is
 *       the one law of the test kit that they skip.
 *   <li>CoreNLP logs through SLF4J. Nothing is printed on standard output.
 * </ul>
 *
 * <p>The tests on the real models run in the Maven profile {@code corenlp-models}.
 */
@NullMarked
package org.textcoherence.corenlp;

import org.jspecify.annotations.NullMarked;
