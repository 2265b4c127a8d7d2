package org.textcoherence.analysis.features.discourse;

import java.util.List;
import org.textcoherence.analysis.features.FeatureTable;
import org.textcoherence.analysis.features.ProseExtractor;
import org.textcoherence.analysis.features.Schema;
import org.textcoherence.api.Analysis;
import org.textcoherence.api.Document;
import org.textcoherence.api.Entity;
import org.textcoherence.api.FeatureVector;
import org.textcoherence.api.Mention;
import org.textcoherence.api.Token;

/** What each sentence is about: whether its main subject is known, against how it is worded. */
final class SubjectFeatures extends ProseExtractor {
  private final Schema schema = new Schema("subjects");
  private final FeatureTable subject =
      schema.table("main", Schema.labels(Givenness.values()), Schema.labels(MentionForm.values()));

  @Override
  public FeatureVector extract(Analysis analysis) {
    double[] counts = schema.newCounts();
    Document document = analysis.document();
    Layout layout = new Layout(document);
    List<Phrases> phrases = document.sentences().stream().map(Phrases::new).toList();
    for (Entity entity : analysis.entities()) {
      Mention before = null;
      for (Mention mention : entity.mentions()) {
        if (isMainSubject(document, mention)) {
          MentionForm form = phrases.get(mention.sentence()).form(mention.head());
          counts[subject.cell(layout.givenness(mention, before), form)]++;
        }
        before = mention;
      }
    }
    return schema.vector(counts, document.size());
  }

  private static boolean isMainSubject(Document document, Mention mention) {
    Token token = document.head(mention);
    return token.hasRelation("nsubj")
        && token.head() != Token.ROOT
        && document.sentence(mention.sentence()).token(token.head()).head() == Token.ROOT;
  }
}
