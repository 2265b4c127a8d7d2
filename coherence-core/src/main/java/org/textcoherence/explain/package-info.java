/**
 * Says why a text scored as it did, and where a writer could fix it.
 *
 * <p>An {@link org.textcoherence.explain.Explanation} reads the evidence that made the score. Its
 * contributions add up to the score, and its findings are the faults by which the model loses. A
 * model that cannot locate its evidence has no findings.
 *
 * <p>An {@link org.textcoherence.explain.html.HtmlPage} shows explanations in a browser.
 */
@NullMarked
package org.textcoherence.explain;

import org.jspecify.annotations.NullMarked;
