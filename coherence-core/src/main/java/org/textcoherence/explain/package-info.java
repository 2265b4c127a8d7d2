/**
 * Says why a text scored as it did, and where a writer could fix it.
 *
 * <p>An {@link org.textcoherence.explain.Explanation} reads the evidence that made the score. Its
 * contributions add up to the score, and its findings are the faults by which the model loses. A
 * model that cannot locate its evidence has no findings.
 *
 * <p>An {@link org.textcoherence.explain.html.HtmlPage} shows explanations in a browser.
 *
 * <h2>Findings</h2>
 *
 * <p>Findings are listed in the order of their kinds. Weak transitions have the weakest first, and
 * each other kind is in reading order. A plugin's kinds and {@code off-subject} come last, as
 * {@code Kind.OTHER}. The offsets cover the pronoun of a dangling pronoun, both sentences of a weak
 * transition or a change of subject, and otherwise the sentence.
 *
 * <p>Each kind has a threshold in the model's file, set by a budget of false positives on edited
 * documents. A long text has more places to err, so most kinds need better evidence there. Layout
 * excuses much: nothing is reported for a poor link across a heading, an item, a speaker's turn or
 * code, nor at the start of a paragraph. Formulas and unfenced code are left alone. A weak
 * transition or misplaced sentence beside a finding that explains it is left out. A break names the
 * subject that nothing leads up to.
 *
 * <p>A pronoun dangles if grammar rules out every word in the three sentences before it and, for
 * <i>he</i> and <i>she</i>, every name in the forty before it. Pronouns in a sentence with a
 * quotation, <i>his or her</i> and the impersonal <i>it</i> are left alone.
 *
 * <p>A repetition may be reworded, as from active to passive. Another number, name, negation, modal
 * verb or subject makes it a new statement, and so no repetition or paraphrase, though the fourth
 * sentence that only counts upwards is a repetition. Another section, item or speaker may repeat a
 * sentence. It needs two content words next to the original, three within three sentences, and five
 * further off, so that "He nodded." may recur. Past 24 sentences, only a word-for-word copy is
 * found.
 *
 * <p>Under the extractor {@code grid}, an {@code entity-shift} is where two sentences share no
 * entity. Under {@code graph} and {@code lsa}, a {@code weak-transition} is where a sentence
 * mentions no earlier entity, or has under 60% of the text's mean cosine.
 *
 * <h2>Fixes</h2>
 *
 * <p>A move or a deletion is offered only if the whole text was scored with it, and the score rose.
 * A move goes at most eight sentences, within its section. The trials may score 1,500 sentences in
 * all, or the text twice, and go to the costliest findings first. So most findings in a book get no
 * move or deletion.
 *
 * <h2>Transition strength</h2>
 *
 * <p>A strength runs from 0 to 1, and 0.5 is even evidence. It is the probability of the log-odds
 * that the extractors give. In {@code general} a transition is strong if the later sentence follows
 * on and would make a poor opening, and weak if either sentence strays or the subject shifts there.
 * Under {@code paper}, {@code graph} and {@code lsa} it comes from the model's weights on the
 * evidence there: what the text would score if every transition were like this one, against the
 * median of the reference texts. Where the model cannot locate its evidence, <i>n</i> shared
 * entities give the odds <i>n</i> + ½. Strengths, and which places get a finding, may change
 * between releases.
 *
 * <h2>Special input</h2>
 *
 * <ul>
 *   <li>An undefined score: The reason, and no contributions.
 *   <li>An empty text, or one that is not English: The reason alone.
 *   <li>A blank sentence in a list: Transitions step over it.
 *   <li>A bare grid: Strengths, offsets of 0, and no findings.
 *   <li>A book: Time and memory grow linearly.
 * </ul>
 */
@NullMarked
package org.textcoherence.explain;

import org.jspecify.annotations.NullMarked;
