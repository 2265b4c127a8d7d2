package org.textcoherence.testkit;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.Tuple;
import org.textcoherence.api.Analysis;
import org.textcoherence.api.Column;
import org.textcoherence.api.Document;
import org.textcoherence.api.Entity;
import org.textcoherence.api.EntityGrid;
import org.textcoherence.api.FeatureVector;
import org.textcoherence.api.Layer;
import org.textcoherence.api.Mention;
import org.textcoherence.api.Role;
import org.textcoherence.api.Sentence;

/** jqwik generators of small, valid values. Empty ones are among them. */
public final class Generators {
  private static final int MAX_SENTENCES = 8;
  private static final int MAX_ENTITIES = 6;
  private static final List<String> ODD_PIECES =
      List.of(
          " ",
          "\n",
          "\r\n\r\n",
          "\t",
          "\u00a0",
          "\u200b",
          "\ufeff",
          "\0",
          "\ud83d\ude00",
          "\ud83d",
          "e\u0301",
          "\u0130",
          "\u6771\u4eac",
          "...",
          "?!",
          "\"",
          "(",
          "U.S.",
          "Dr. ",
          "it's",
          "3.14",
          "<b>",
          "&amp;",
          "https://example.org/a.b?c=d");

  private Generators() {}

  /** Returns plain English of one or more sentences, in paragraphs. */
  public static Arbitrary<String> prose() {
    Arbitrary<String> gap = Arbitraries.of(" ", "  ", "\n", "\n\n");
    return Combinators.combine(plainSentences(), gap)
        .as(String::concat)
        .list()
        .ofMinSize(1)
        .ofMaxSize(4)
        .map(sentences -> String.join("", sentences))
        .withoutEdgeCases();
  }

  /** Returns anything that a caller may pass as a text: prose, odd characters or nothing. */
  public static Arbitrary<String> texts() {
    return orEmpty(
        "",
        Arbitraries.oneOf(plainSentences(), Arbitraries.of(ODD_PIECES))
            .list()
            .ofMaxSize(8)
            .map(pieces -> String.join("", pieces)));
  }

  /**
   * Returns documents with every layer. Most sentences are English with correct trees. The others
   * are blank, or words under any forest.
   */
  public static Arbitrary<Document> documents() {
    return orEmpty(
        document(List.of()),
        Arbitraries.oneOf(
                SentenceTemplate.grammatical(),
                SentenceTemplate.grammatical(),
                SentenceTemplate.garbled())
            .list()
            .ofMaxSize(MAX_SENTENCES)
            .map(Generators::document));
  }

  /** Returns coreference chains over a document: entities whose mentions have distinct heads. */
  public static Arbitrary<List<Entity>> chains(Document document) {
    List<Mention> mentions = new ArrayList<>();
    for (int index = 0; index < document.size(); index++) {
      for (var mark : document.sentence(index).chainMarks()) {
        mentions.add(Mention.of(index, Math.max(0, mark.start() - 1), mark.end(), mark.head()));
      }
    }
    return Arbitraries.integers()
        .between(0, MAX_ENTITIES)
        .list()
        .ofSize(mentions.size())
        .map(chains -> entities(document, mentions, chains));
  }

  /** Returns analyses of {@link #documents()}, with any {@link #chains} and any roles. */
  public static Arbitrary<Analysis> analyses() {
    return documents()
        .flatMap(
            document ->
                Combinators.combine(chains(document), roles(document))
                    .as((entities, roles) -> Analysis.of(document, entities, roles)));
  }

  /** Returns grids, in which most cells are absent. */
  public static Arbitrary<EntityGrid> grids() {
    return Arbitraries.integers()
        .between(0, MAX_SENTENCES)
        .flatMap(
            rows ->
                Arbitraries.of("-", "-", "-", "S", "O", "X")
                    .list()
                    .ofSize(rows)
                    .map(cells -> String.join("", cells))
                    .list()
                    .ofMaxSize(MAX_ENTITIES)
                    .map(columns -> grid(rows, columns))
                    .withoutEdgeCases());
  }

  /** Returns vectors of the features {@code test:a} to {@code test:f}, each from -10 to 10. */
  public static Arbitrary<FeatureVector> featureVectors() {
    Arbitrary<String> names = Arbitraries.chars().range('a', 'f').map(name -> "test:" + name);
    return orEmpty(
        FeatureVector.empty(),
        Arbitraries.maps(names, Arbitraries.doubles().between(-10, 10))
            .ofMaxSize(5)
            .map(FeatureVector::of));
  }

  /** Returns the orders of that many sentences, for {@link Document#reorder}. */
  public static Arbitrary<List<Integer>> permutations(int size) {
    return Arbitraries.shuffle(IntStream.range(0, size).boxed().toList());
  }

  // The empty value is the only edge case: jqwik's own, combined, would outnumber the tries.
  private static <T> Arbitrary<T> orEmpty(T empty, Arbitrary<T> values) {
    return Arbitraries.frequencyOf(
        Tuple.of(1, Arbitraries.just(empty)), Tuple.of(20, values.withoutEdgeCases()));
  }

  private static Arbitrary<String> plainSentences() {
    return SentenceTemplate.grammatical().map(template -> template.at(0).text());
  }

  private static Document document(List<SentenceTemplate> templates) {
    List<Sentence> sentences = new ArrayList<>();
    int offset = 0;
    for (SentenceTemplate template : templates) {
      Sentence sentence = template.at(offset).inParagraph(sentences.size() / 3);
      sentences.add(sentence);
      offset = sentence.end() + 1;
    }
    return Document.of(sentences, EnumSet.allOf(Layer.class));
  }

  private static List<Entity> entities(
      Document document, List<Mention> mentions, List<Integer> chains) {
    Map<Integer, List<Mention>> byChain = new TreeMap<>();
    for (int i = 0; i < mentions.size(); i++) {
      byChain.computeIfAbsent(chains.get(i), unused -> new ArrayList<>()).add(mentions.get(i));
    }
    return byChain.values().stream()
        .map(chain -> Entity.of(document.head(chain.get(0)).lowerForm(), chain))
        .toList();
  }

  private static Arbitrary<List<List<Role>>> roles(Document document) {
    Arbitrary<Role> role = Arbitraries.of(Role.SUBJECT, Role.OBJECT, Role.OTHER);
    List<Arbitrary<List<Role>>> rows = new ArrayList<>();
    for (Sentence sentence : document.sentences()) {
      rows.add(role.list().ofSize(sentence.size()));
    }
    return rows.isEmpty() ? Arbitraries.just(List.of()) : Combinators.combine(rows).as(all -> all);
  }

  private static EntityGrid grid(int rows, List<String> symbols) {
    List<Column> columns = new ArrayList<>();
    for (String cells : symbols) {
      if (!cells.replace("-", "").isEmpty()) {
        columns.add(Column.of("entity" + columns.size(), cells));
      }
    }
    return EntityGrid.of(rows, columns);
  }
}
