package org.textcoherence.spi;

import java.util.List;
import org.textcoherence.api.Document;
import org.textcoherence.api.Entity;

/** Finds a document's mentions and groups them into entities: the columns of the grid. */
public interface CoreferenceResolver extends Stage {
  /**
   * Returns the entities, those with one mention included. Every mention lies inside the document
   * and belongs to one entity.
   *
   * <p>The document may be a reordering, whose sentences keep their old offsets and paragraphs. To
   * read those would give the original order away, so go by the sentences' indices alone.
   */
  List<Entity> resolve(Document document);
}
