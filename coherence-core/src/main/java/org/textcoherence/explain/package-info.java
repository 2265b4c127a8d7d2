/**
 * Says why a text scored as it did, and where a writer could mend it.
 *
 * <p>An {@link org.textcoherence.explain.Explanation} has two halves. Its contributions come from
 * the model and add up to the score. Its transitions and findings come from the text's analysis
 * alone, so they mean the same under every model. {@code Flow} rates the transitions, and {@code
 * Breaks}, {@code DanglingPronouns} and {@code Repetitions} each look for their kind of finding.
 * All take linear time.
 *
 * <p>An {@link org.textcoherence.explain.html.HtmlPage} shows explanations in a browser.
 */
@NullMarked
package org.textcoherence.explain;

import org.jspecify.annotations.NullMarked;
