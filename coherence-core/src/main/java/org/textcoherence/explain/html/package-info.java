/**
 * Shows explanations in one HTML page that needs no script and no network.
 *
 * <p>{@link org.textcoherence.explain.html.HtmlPage} writes an {@code ArticleView} for each text,
 * and each part of it has a view of its own. They read an explanation, and write only through
 * {@code HtmlWriter}, which escapes every text and attribute. The looks are in the resource {@code
 * page.css}.
 */
@NullMarked
package org.textcoherence.explain.html;

import org.jspecify.annotations.NullMarked;
