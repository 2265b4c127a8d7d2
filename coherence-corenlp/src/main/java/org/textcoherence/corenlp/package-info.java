/**
 * A parser and a coreference resolver on Stanford CoreNLP, both with the id {@code corenlp}. Like
 * CoreNLP, this module is under the GPL, version 3 or later.
 *
 * <p>Callers choose the stages by id and never name these classes. The models are a dependency of
 * their own: {@code edu.stanford.nlp:stanford-corenlp} with the classifier {@code models}. Either
 * stage can be used without the other. Both hand CoreNLP a long text in bounded pieces. Start at
 * {@code CoreNlpParser} or {@code CoreNlpResolver}.
 */
@NullMarked
package org.textcoherence.corenlp;

import org.jspecify.annotations.NullMarked;
