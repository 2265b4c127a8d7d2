package org.textcoherence.explain.html;

import com.google.common.collect.ListMultimap;
import com.google.common.collect.Maps;
import com.google.common.collect.Multimaps;
import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.textcoherence.api.Analysis;
import org.textcoherence.api.Mention;
import org.textcoherence.api.Sentence;
import org.textcoherence.api.Token;
import org.textcoherence.explain.Finding;
import org.textcoherence.explain.Transition;

/** The text, a sentence to a row, with its recurring entities in colour and its findings. */
final class TextView {
  private final Report report;
  private final Html html;
  private final Palette palette;
  private final Analysis analysis;
  private final ListMultimap<Integer, Finding> findingsBySentence;
  private final Map<Integer, Transition> transitionInto;
  private final Map<Mention, Integer> entityByHead = new HashMap<>();

  TextView(Report report, Palette palette) {
    this.report = report;
    this.html = report.html();
    this.palette = palette;
    this.analysis = report.explanation().analysis();
    this.findingsBySentence = Multimaps.index(report.explanation().findings(), Finding::sentence);
    this.transitionInto = Maps.uniqueIndex(report.explanation().transitions(), Transition::to);
    for (int entity : palette.byFrequency()) {
      if (palette.recurs(entity)) {
        for (Mention mention : analysis.entities().get(entity).mentions()) {
          entityByHead.putIfAbsent(Mention.of(mention.sentence(), mention.head()), entity);
        }
      }
    }
  }

  void write() throws IOException {
    html.open("ol");
    for (int index = 0; index < analysis.document().size(); index++) {
      writeRow(index);
    }
    html.close();
  }

  private void writeRow(int index) throws IOException {
    List<Sentence> sentences = analysis.document().sentences();
    List<Finding> findings = findingsBySentence.get(index);
    List<Finding.Kind> kinds = findings.stream().map(Finding::kind).distinct().toList();
    boolean opensParagraph =
        index > 0 && sentences.get(index).paragraph() != sentences.get(index - 1).paragraph();
    html.open("li", "id", report.anchorOf(index), "class", opensParagraph ? "paragraph" : "");
    Transition into = transitionInto.get(index);
    if (into != null && kinds.contains(Finding.Kind.WEAK_TRANSITION)) {
      html.element("div", "Weak transition", "class", "gap weak-transition");
    }
    String grade = into == null ? "" : StripView.grade(into);
    String tip = into == null ? "" : StripView.describe(into);
    html.element("i", Integer.toString(index + 1), "class", grade, "title", tip);
    html.open("p");
    writeWords(index, findings);
    for (Finding.Kind kind : kinds) {
      if (kind != Finding.Kind.WEAK_TRANSITION) {
        Finding first = findings.stream().filter(f -> f.kind() == kind).findFirst().orElseThrow();
        html.text(" ");
        html.element("em", Report.title(first), "class", "tag " + kind, "title", first.message());
      }
    }
    html.close().close();
  }

  private void writeWords(int index, List<Finding> findings) throws IOException {
    Sentence sentence = analysis.document().sentence(index);
    Set<Integer> danglingAt =
        findings.stream()
            .filter(finding -> finding.kind() == Finding.Kind.DANGLING_PRONOUN)
            .map(Finding::start)
            .collect(Collectors.toSet());
    int written = 0;
    for (int i = 0; i < sentence.size(); i++) {
      Token token = sentence.token(i);
      Integer entity = entityByHead.get(Mention.of(index, i));
      boolean dangles = danglingAt.contains(token.start());
      int start = token.start() - sentence.start();
      // The words of a contraction may share their offsets.
      if ((entity == null && !dangles) || start < written) {
        continue;
      }
      html.text(sentence.text().substring(written, start));
      written = token.end() - sentence.start();
      String word = sentence.text().substring(start, written);
      if (entity == null || dangles) {
        html.element("u", word, "class", Finding.Kind.DANGLING_PRONOUN.toString());
      } else {
        String role = analysis.roles(index).get(i).name().toLowerCase(Locale.ROOT);
        String tip = GridView.label(analysis.entities().get(entity).name()) + ": " + role;
        html.element("mark", word, "class", palette.colourOf(entity), "title", tip);
      }
    }
    html.text(sentence.text().substring(written));
  }
}
