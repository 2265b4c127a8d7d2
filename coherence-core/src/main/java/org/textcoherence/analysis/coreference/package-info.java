/**
 * Coreference resolvers, which decide the grid's columns.
 *
 * <ul>
 *   <li>{@code none} makes every noun an entity and merges identical nouns.
 *   <li>{@code rules} also links pronouns, names, acronyms, appositives and definite descriptions,
 *       in one pass over the text.
 *   <li>{@code given} takes the chains that came with a CoNLL-U document.
 * </ul>
 *
 * <p>They read a parsed document and give its entities. For {@code rules}, start at {@code
 * Resolution}.
 *
 * <h2>The resolver {@code rules}</h2>
 *
 * <p>One pass sends each noun phrase through these sieves, the surest first.
 *
 * <ul>
 *   <li>Name: The same name, without titles and suffixes: "Acme Corp.", "Acme". Keeps apart: "Mr.
 *       Lee", "Mrs. Lee".
 *   <li>Acronym: "Food and Drug Administration", "FDA".
 *   <li>Short form: "Ann Lee", "Dr. Lee", "Ann". Keeps apart: "Ann Lee", "John Lee"; "New York",
 *       "York".
 *   <li>Apposition: "Okafor, a baker". Keeps apart: "Athens, Greece".
 *   <li>Head: "an airplane", "the plane"; "an engine fire", "the engine"; "errors", "any errors";
 *       "receipts", "approved receipts". Keeps apart: "the plane", "a plane"; "the left engine",
 *       "the right engine"; "my car", "your car".
 *   <li>Description: "Acme", "the company"; "Greece", "the country".
 *   <li>Pronoun: The most salient phrase nearby that agrees in number, gender and person. A quoted
 *       "I" is the speaker. Keeps apart: "Mary saw her".
 * </ul>
 *
 * <p>What a feature extractor can rely on:
 *
 * <ul>
 *   <li>A mention covers its noun phrase, without conjuncts and appositives. "Mary and John" is a
 *       further mention if "they" takes it up.
 *   <li>A noun that modifies another is a mention too ("fuel" in "fuel pump"). The parts of a name
 *       are not, but for a country. Nor is a measure ("18 miles").
 *   <li>A third-person pronoun with nothing to refer to is the first mention of an entity of its
 *       own. A pronoun points forward only within its sentence: "Before she left, Mary ate."
 *   <li>The empty "it" of "it rains" and "it is hard to say" is no mention. Nor are relative
 *       pronouns, or "this" by itself.
 * </ul>
 *
 * <p>The cost is linear in the text. A pronoun looks back over at most 64 phrases, and a noun at
 * the last 8 entities with its head, however far back they are. Number comes from the Penn tag,
 * else from the morphology, else from the spelling. Titles, gendered nouns, kinds of things and
 * synonyms come from a short word list, {@code lexicon.txt}.
 *
 * <p>Who can be "he" or "she" comes from {@code people.txt}:
 *
 * <ul>
 *   <li>About 9,000 given names: The US Social Security Administration's counts of births (public
 *       domain). Rule: At least 1,000 births, 90% of one sex. A rarer name that WordNet knows as a
 *       place, a group or a famous surname is left out.
 *   <li>About 6,000 nouns: WordNet 3.0, Princeton University. Rule: A person is the noun's first or
 *       second sense.
 * </ul>
 *
 * <p>A given name before a surname settles the gender. By itself it only makes one likely, since
 * "Hope" and "Ford" need not be people. The benchmark {@code coreference.BuildPeople} rebuilds the
 * file.
 *
 * <p>The rules are made for the grid, which gains from a link between related mentions even where
 * strict coreference has none. So they favour recall. They have no knowledge of the world: "the
 * president" is not linked to "Barack Obama" unless the text pairs the two, and "he" cannot be a
 * common noun that neither WordNet nor its ending marks as a person. "They" for two people who were
 * named apart joins one of them.
 *
 * <p>The rules were chosen by cross-validation on the training files of Earthquakes and Accidents.
 *
 * <h2>Other resolvers</h2>
 *
 * <p>Under {@code none}, "Microsoft Corp." makes two columns, and pronouns make none. Under {@code
 * given}, the chains follow their sentences when a document is reordered, which in an ordering
 * experiment is oracle coreference.
 *
 * <p>Columns are named in lower case after a head noun. Two columns may have one name.
 */
@NullMarked
package org.textcoherence.analysis.coreference;

import org.jspecify.annotations.NullMarked;
