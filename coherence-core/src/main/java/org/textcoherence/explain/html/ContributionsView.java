package org.textcoherence.explain.html;

import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.textcoherence.explain.Contribution;
import org.textcoherence.explain.Explanation;

/** The score's parts as bars, by family and by feature. Each table adds up to the score. */
record ContributionsView(HtmlWriter html, Explanation explanation) {
  private static final int MAX_FEATURES = 12;

  void write() throws IOException {
    Map<String, Double> families = explanation.contributionsByFamily();
    if (families.size() > 1) {
      writeTable(families);
      html.open("details").element("summary", "The largest features");
      writeTable(largestFeatures());
      html.close();
    } else {
      writeTable(largestFeatures());
    }
  }

  private Map<String, Double> largestFeatures() {
    List<Contribution> all = explanation.contributions();
    int named = all.size() <= MAX_FEATURES + 1 ? all.size() : MAX_FEATURES;
    Map<String, Double> rows = new LinkedHashMap<>();
    all.subList(0, named).forEach(part -> rows.put(part.feature(), part.value()));
    List<Contribution> rest = all.subList(named, all.size());
    if (!rest.isEmpty()) {
      double sum = rest.stream().mapToDouble(Contribution::value).sum();
      rows.put(HtmlWriter.count(rest.size(), "other"), sum);
    }
    return rows;
  }

  private void writeTable(Map<String, Double> rows) throws IOException {
    double largest = rows.values().stream().mapToDouble(Math::abs).max().orElseThrow();
    html.open("table").open("tbody");
    for (Map.Entry<String, Double> row : rows.entrySet()) {
      double value = row.getValue();
      String length = HtmlWriter.format("--share:%.3f", Math.abs(value) / largest);
      html.open("tr").element("th", row.getKey(), "scope", "row");
      html.element("td", "", "class", value < 0 ? "bar takes" : "bar adds", "style", length);
      html.element("td", HtmlWriter.format("%+.3f", value)).close();
    }
    html.close().open("tfoot").open("tr").element("th", "score", "scope", "row").element("td", "");
    html.element("td", HtmlWriter.format("%+.3f", explanation.score().value()))
        .close()
        .close()
        .close();
  }
}
