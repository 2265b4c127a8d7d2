package org.textcoherence.api;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;

/**
 * What a feature extractor sees: a document, its entities, their roles and the grid. Entity
 * <i>i</i> has column <i>i</i>.
 */
public final class Analysis {
  private static final Document NOTHING = Document.of(List.of(), Set.of());

  private final Document context;
  private final Document document;
  private final List<Entity> entities;
  private final List<List<Role>> roles;
  private final EntityGrid grid;

  private Analysis(
      Document document,
      List<Entity> entities,
      List<List<Role>> roles,
      EntityGrid grid,
      Document context) {
    this.context = context;
    this.document = document;
    this.entities = entities;
    this.roles = roles;
    this.grid = grid;
  }

  /**
   * Builds the grid of a document. A cell is the highest role of the entity's mentions there.
   *
   * @param roles for each sentence, the role of each token
   * @throws IllegalArgumentException if a mention is outside the document, or a token has no role
   */
  public static Analysis of(Document document, List<Entity> entities, List<List<Role>> roles) {
    List<List<Role>> checked = checkedRoles(document, roles);
    List<Column> columns = new ArrayList<>(entities.size());
    for (Entity entity : entities) {
      Column.Builder column = Column.builder(entity.name());
      for (Mention mention : entity.mentions()) {
        if (mention.sentence() >= document.size()
            || mention.end() > document.sentence(mention.sentence()).size()) {
          throw new IllegalArgumentException(
              "A mention of '" + entity.name() + "' is outside the document: " + mention);
        }
        column.add(mention.sentence(), checked.get(mention.sentence()).get(mention.head()));
      }
      columns.add(column.build());
    }
    return new Analysis(
        document, List.copyOf(entities), checked, EntityGrid.of(document.size(), columns), NOTHING);
  }

  /** Wraps a bare grid. Its document has no sentences and no layers, and it has no entities. */
  public static Analysis of(EntityGrid grid) {
    return new Analysis(NOTHING, List.of(), List.of(), grid, NOTHING);
  }

  private static List<List<Role>> checkedRoles(Document document, List<List<Role>> roles) {
    if (roles.size() != document.size()) {
      throw new IllegalArgumentException(
          "There are roles for " + roles.size() + " of " + document.size() + " sentences");
    }
    List<List<Role>> copy = new ArrayList<>(roles.size());
    for (List<Role> row : roles) {
      if (row.size() != document.sentence(copy.size()).size() || row.contains(Role.ABSENT)) {
        throw new IllegalArgumentException(
            "Each token of sentence " + copy.size() + " needs one role: SUBJECT, OBJECT or OTHER");
      }
      copy.add(List.copyOf(row));
    }
    return copy;
  }

  /** Returns the parsed text. */
  public Document document() {
    return document;
  }

  /** Returns this analysis as of a text that follows a question or an earlier passage. */
  public Analysis withContext(Document earlier) {
    return new Analysis(document, entities, roles, grid, requireNonNull(earlier, "earlier"));
  }

  /** Returns what the text follows, which is not itself judged. Usually it has no sentences. */
  public Document context() {
    return context;
  }

  /** Returns the indices of the document's sentences, rising from 0. */
  public List<Integer> givenOrder() {
    return IntStream.range(0, document.size()).boxed().toList();
  }

  /** Returns the entities, in the order of the grid's columns. */
  public List<Entity> entities() {
    return entities;
  }

  /** Returns the entity grid. */
  public EntityGrid grid() {
    return grid;
  }

  /** Returns the role of a mention's head. */
  public Role role(Mention mention) {
    return roles(mention.sentence()).get(mention.head());
  }

  /** Returns the role of each token of a sentence. */
  public List<Role> roles(int sentence) {
    return roles.get(sentence);
  }

  /** Returns the text, and then the grid. */
  @Override
  public String toString() {
    return document + "\n" + grid;
  }
}
