package org.textcoherence.bench.forms;

import com.fasterxml.jackson.databind.JsonNode;
import com.google.common.base.Splitter;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import org.textcoherence.Coherence;
import org.textcoherence.bench.data.DataFolder;
import org.textcoherence.bench.data.News;
import org.textcoherence.bench.tables.Table;
import org.textcoherence.pipeline.Pipeline;
import org.textcoherence.text.Text;

/**
 * Prints how far each {@link TextForm} moves the percentile of news. Arguments: {@code DATA
 * [CASES]}, where the second is a JSONL file of texts with their {@code sentences}, the {@code
 * same_as} text or {@code same_entity} pairs.
 */
public final class ReadForms {
  private static final int ARTICLES = 50;

  private ReadForms() {}

  public static void main(String[] arguments) {
    DataFolder data = DataFolder.fromArguments(arguments);
    Table.header("Form", "Mean change of percentile");
    changes(data).forEach((form, change) -> Table.row(form, Table.number(change, 2)));
    if (arguments.length > 1) {
      System.out.println("\nCases that do not hold: " + failures(data.records(arguments[1])));
    }
  }

  /** Returns the mean absolute change. An undefined score is as far off as one can be. */
  static Map<TextForm, Double> changes(DataFolder data) {
    Map<TextForm, Double> changes = new EnumMap<>(TextForm.class);
    try (Coherence coherence = Coherence.create()) {
      for (var article : News.unseen(data).subList(0, ARTICLES)) {
        double clean = coherence.score(Text.of(article.text())).percentile().orElseThrow();
        for (TextForm form : TextForm.values()) {
          Text dressed = form.of(Splitter.on("\n\n").splitToList(article.text()));
          double found = coherence.score(dressed).percentile().orElse(clean > 50 ? 0 : 100);
          changes.merge(form, Math.abs(found - clean) / ARTICLES, Double::sum);
        }
      }
    }
    return changes;
  }

  /** Returns the ids of the cases that do not hold. */
  static List<String> failures(List<JsonNode> examples) {
    try (Pipeline pipeline = Pipeline.builder().coreference("rules").build()) {
      Cases cases = new Cases(pipeline);
      return examples.stream()
          .filter(each -> !cases.holds(each))
          .map(each -> each.get("id").asText())
          .toList();
    }
  }
}
