package org.textcoherence.api;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * What a feature extractor sees: a document, its entities, their roles and the grid. Entity
 * <i>i</i> has column <i>i</i>. Immutable and thread-safe. Each part is made when it is first asked
 * for.
 */
public final class Analysis {
  private static final Document NOTHING = Document.of(List.of(), Set.of());

  private final Document document;
  private final Document context;
  private final Stages stages;
  private final Lazy<List<Entity>> entities;
  private final Lazy<EntityGrid> grid;

  /** All extractors ask for one order in turn, which is then resolved once. */
  private volatile Map.@Nullable Entry<List<Integer>, Analysis> lastReordering;

  /** What all orders of a text have in common. Without a resolver, they keep the given chains. */
  private record Stages(
      Function<Sentence, List<Role>> roles,
      @Nullable Function<Document, List<Entity>> resolver,
      Map<Function<Sentence, ?>, Map<Sentence, Object>> shared) {}

  private Analysis(
      Document document,
      Document context,
      Stages stages,
      Lazy<List<Entity>> entities,
      @Nullable Lazy<EntityGrid> grid) {
    this.document = document;
    this.context = context;
    this.stages = stages;
    this.entities = entities;
    this.grid = grid != null ? grid : new Lazy<>(this::buildGrid);
  }

  /**
   * Builds the grid of a document. A cell is the highest role of the entity's mentions there.
   *
   * @param roles for each sentence, the role of each token
   * @throws IllegalArgumentException if a mention is outside the document, or a token has no role
   */
  public static Analysis of(Document document, List<Entity> entities, List<List<Role>> roles) {
    if (roles.size() != document.size()) {
      throw new IllegalArgumentException(
          "There are roles for " + roles.size() + " of " + document.size() + " sentences");
    }
    IdentityHashMap<Sentence, List<Role>> bySentence = new IdentityHashMap<>();
    for (int i = 0; i < roles.size(); i++) {
      if (roles.get(i).size() != document.sentence(i).size()
          || roles.get(i).contains(Role.ABSENT)) {
        throw new IllegalArgumentException(
            "Each token of sentence " + i + " needs one role: SUBJECT, OBJECT or OTHER");
      }
      bySentence.put(document.sentence(i), List.copyOf(roles.get(i)));
    }
    List<Entity> given = checked(document, entities);
    Stages stages =
        new Stages(each -> requireNonNull(bySentence.get(each)), null, new IdentityHashMap<>());
    return new Analysis(document, NOTHING, stages, new Lazy<>(() -> given), null);
  }

  /** Analyses a document with these stages, which also resolve each other order of it afresh. */
  public static Analysis of(
      Document document,
      Function<Document, List<Entity>> resolver,
      Function<Sentence, List<Role>> roles) {
    Stages stages = new Stages(roles, resolver, new IdentityHashMap<>());
    return new Analysis(
        document, NOTHING, stages, new Lazy<>(() -> resolver.apply(document)), null);
  }

  /** Wraps a bare grid. Its document has no sentences and no layers, and it has no entities. */
  public static Analysis of(EntityGrid grid) {
    Stages none = new Stages(sentence -> List.of(), null, new IdentityHashMap<>());
    return new Analysis(NOTHING, NOTHING, none, new Lazy<>(List::of), new Lazy<>(() -> grid));
  }

  /**
   * Returns an immutable copy of a document's entities.
   *
   * @throws IllegalArgumentException if a mention is outside the document
   */
  public static List<Entity> checked(Document document, List<Entity> entities) {
    for (Entity entity : entities) {
      for (Mention mention : entity.mentions()) {
        if (mention.sentence() >= document.size()
            || mention.end() > document.sentence(mention.sentence()).size()) {
          throw new IllegalArgumentException(
              "A mention of '" + entity.name() + "' is outside the document: " + mention);
        }
      }
    }
    return List.copyOf(entities);
  }

  /** Returns the parsed text. */
  public Document document() {
    return document;
  }

  /** Returns this analysis as of a text that follows a question or an earlier passage. */
  public Analysis withContext(Document earlier) {
    return new Analysis(document, requireNonNull(earlier, "earlier"), stages, entities, grid);
  }

  /** Returns what the text follows, which is not itself judged. Usually it has no sentences. */
  public Document context() {
    return context;
  }

  /** Returns the number of sentences, or of a bare grid's rows. */
  public int size() {
    return document.size() > 0 ? document.size() : grid().sentenceCount();
  }

  /** Returns the indices of the sentences, rising from 0. */
  public List<Integer> givenOrder() {
    return IntStream.range(0, size()).boxed().toList();
  }

  /** Returns the analysis of the sentences at these indices. One may be repeated or left out. */
  public Analysis reordered(List<Integer> order) {
    Map.Entry<List<Integer>, Analysis> last = lastReordering;
    if (last == null || !last.getKey().equals(order)) {
      last =
          Map.entry(
              List.copyOf(order), order.equals(givenOrder()) ? this : reorder(List.copyOf(order)));
      lastReordering = last;
    }
    return last.getValue();
  }

  /** Returns the entities, in the order of the grid's columns. */
  public List<Entity> entities() {
    return entities.get();
  }

  /** Returns the entity grid. */
  public EntityGrid grid() {
    return grid.get();
  }

  /** Returns the role of a mention's head. */
  public Role role(Mention mention) {
    return roles(mention.sentence()).get(mention.head());
  }

  /** Returns the role of each token of a sentence. */
  public List<Role> roles(int sentence) {
    return shared(stages.roles, document.sentence(sentence));
  }

  /**
   * Returns what a function makes of a sentence, computed once for all extractors and all orders.
   * Keep the function in a constant, since it is its own key.
   */
  @SuppressWarnings("unchecked") // Only this function fills its map.
  public <T> T shared(Function<Sentence, T> function, Sentence sentence) {
    synchronized (stages.shared) {
      return (T)
          stages
              .shared
              .computeIfAbsent(function, unused -> new IdentityHashMap<>())
              .computeIfAbsent(sentence, function);
    }
  }

  private Analysis reorder(List<Integer> order) {
    if (document.size() == 0) {
      return of(Reordering.of(order).rows(grid()));
    }
    Document other = document.reorder(order);
    Function<Document, List<Entity>> resolver = stages.resolver;
    Lazy<List<Entity>> moved =
        new Lazy<>(
            () ->
                resolver != null ? resolver.apply(other) : Reordering.of(order).chains(entities()));
    return new Analysis(other, context, stages, moved, null);
  }

  private EntityGrid buildGrid() {
    List<Column> columns = new ArrayList<>();
    List<List<Role>> roles = IntStream.range(0, document.size()).mapToObj(this::roles).toList();
    for (Entity entity : entities()) {
      Column.Builder column = Column.builder(entity.name());
      entity
          .mentions()
          .forEach(
              each -> column.add(each.sentence(), roles.get(each.sentence()).get(each.head())));
      columns.add(column.build());
    }
    return EntityGrid.of(document.size(), columns);
  }

  /** Returns the text, and then the grid. */
  @Override
  public String toString() {
    return document + "\n" + grid();
  }

  private static final class Lazy<T> {
    private final Supplier<T> source;
    private @Nullable T value;

    Lazy(Supplier<T> source) {
      this.source = source;
    }

    synchronized T get() {
      if (value == null) {
        value = source.get();
      }
      return value;
    }
  }
}
