/**
 * What core knows of English: pronouns, connectives, plurals, people, and whether a text is English
 * at all. It reads tokens, and the word lists beside these classes. Start at {@code WordList} for
 * closed lists, and at {@code WordFacts} for the lexicon.
 */
@NullMarked
package org.textcoherence.language.english;

import org.jspecify.annotations.NullMarked;
