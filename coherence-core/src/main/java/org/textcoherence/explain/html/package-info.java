/**
 * Shows explanations in one HTML page that needs no script and no network.
 *
 * <p>{@link org.textcoherence.explain.html.HtmlPage} writes an {@code ArticleView} for each text,
 * and each part of it has a view of its own. They read an explanation, and write only through
 * {@code HtmlWriter}, which escapes every text and attribute. The looks are in the resource {@code
 * page.css}.
 *
 * <p>Give the page the {@code Text} that was explained. Without one it shows the sentences in their
 * paragraphs, with no headings, lists or code. For several texts, {@code HtmlPage.begin(out)},
 * {@code add}, {@code addError} and {@code end} write as they go, and add a list of contents.
 *
 * <p>The page is one ASCII file with no script and no outside resource. It follows the system's
 * light or dark scheme and fits a phone. Markup in a text or an id stays text.
 *
 * <h2>What it shows</h2>
 *
 * <ul>
 *   <li>Findings: A link to each, the most serious first. In a long text, the first 30; the text
 *       shows all.
 *   <li>Topics: A link to each segment that has a sentence, with its main entities.
 *   <li>Text: Headings, paragraphs and lists, with numbered sentences and a label where each topic
 *       starts.
 * </ul>
 *
 * <p>A finding and its fix stand in the margin or, on a narrow screen, under the sentence. A
 * finding about the step from one sentence to the next stands between them. The advice to move a
 * sentence links to its new place. "Colour recurring entities" colours the ten most frequent
 * entities, and underlines the others that recur.
 *
 * <p>Sentences appear as they were judged: without emphasis, links, emoji or note marks. Code,
 * tables and whatever else is not judged appear as their source, folded if that is HTML or longer
 * than 12 lines. Lists show two levels of indent.
 *
 * <h2>How the model reads it</h2>
 *
 * <p>This part is folded, except for a bare grid, which has nothing else to show.
 *
 * <ul>
 *   <li>Flow: A bar per transition, linked to its sentence: a break under 0.1, weak under 0.3, else
 *       strong. In a long text, at most 100 bars, each the weakest of its stretch.
 *   <li>Entity grid: Up to 14 entities that recur, and 100 more on a click. In a long text, at most
 *       40 columns, each shaded by the mentions in its stretch.
 *   <li>What makes the score: The contributions by family, and those of the largest features.
 * </ul>
 *
 * <p>The page lists an entity only if a noun names it, so pronouns, numerals and stray letters are
 * left out. A word that the parser mistakes for a noun may still appear. {@code grid} prints every
 * entity that the model saw.
 *
 * <h2>Testing it</h2>
 *
 * <p>{@code mvn -Pbrowser -pl coherence-core -am test} lays the page out in headless Chromium, 360
 * and 1,200 pixels wide. It needs {@code chromium} on the {@code PATH} or {@code
 * -Dcoherence.chromium=FILE}. These commands make the manual's picture; as root, add {@code
 * --no-sandbox}:
 *
 * <pre>{@code
 * ./coherence explain --format html samples/newsletter.md > page.html
 * chromium --headless --disable-gpu --disable-quic --no-first-run --disable-background-networking \
 *   --disable-component-update --disable-sync --user-data-dir="$(mktemp -d)" --hide-scrollbars \
 *   --window-size=1100,1330 --screenshot=page.png page.html
 * pngquant --force --strip --output docs/images/explain.png 128 page.png
 * }</pre>
 */
@NullMarked
package org.textcoherence.explain.html;

import org.jspecify.annotations.NullMarked;
