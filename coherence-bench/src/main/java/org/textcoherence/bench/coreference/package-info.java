/**
 * Measures the coreference resolvers against GUM's chains, and builds the word list of people.
 *
 * <p>Parsers are given the text of each sentence, and mentions match if they have the same head.
 * The chains are those of OntoGUM, by Zeldes and the GUM annotators. It marks nothing that is
 * mentioned only once, so such entities are left out.
 */
@NullMarked
package org.textcoherence.bench.coreference;

import org.jspecify.annotations.NullMarked;
