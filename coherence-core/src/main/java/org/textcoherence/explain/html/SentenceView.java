package org.textcoherence.explain.html;

import com.google.common.collect.ListMultimap;
import com.google.common.collect.Multimaps;
import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.textcoherence.api.Analysis;
import org.textcoherence.api.Mention;
import org.textcoherence.api.Sentence;
import org.textcoherence.api.Token;
import org.textcoherence.explain.Finding;
import org.textcoherence.explain.Mend;

/** A sentence without its markup, with its recurring entities, and a note for each finding. */
final class SentenceView {
  private final ArticleView article;
  private final HtmlWriter html;
  private final Analysis analysis;
  private final ListMultimap<Integer, Finding> findingsBySentence;
  private final Map<Mention, Integer> entityByHead = new HashMap<>();

  SentenceView(ArticleView article) {
    this.article = article;
    this.html = article.html();
    this.analysis = article.explanation().analysis();
    this.findingsBySentence = Multimaps.index(article.explanation().findings(), Finding::sentence);
    for (int entity : article.entities().byFrequency()) {
      if (article.entities().recurs(entity) && !analysis.entities().isEmpty()) {
        for (Mention mention : analysis.entities().get(entity).mentions()) {
          entityByHead.putIfAbsent(Mention.of(mention.sentence(), mention.head()), entity);
        }
      }
    }
  }

  /** A note on the step into the sentence stands before it, and any other after it. */
  void write(int index) throws IOException {
    Sentence sentence = analysis.document().sentence(index);
    List<Finding> findings = findingsBySentence.get(index);
    List<Finding> onStep = findings.stream().filter(f -> isOnStep(f, sentence)).toList();
    List<Finding> within = findings.stream().filter(f -> !isOnStep(f, sentence)).toList();
    String tone =
        within.stream()
            .filter(finding -> covers(finding, sentence.start(), sentence.end()))
            .map(finding -> " faulty " + finding.kind())
            .findFirst()
            .orElse(onStep.isEmpty() ? "" : " jolt " + onStep.get(0).kind());
    writeNotes(onStep);
    String number = Integer.toString(index + 1);
    html.open("span", "class", "sentence" + tone, "id", article.anchorOf(index), "data-n", number);
    writeWords(index, within);
    html.close();
    writeNotes(within);
  }

  private void writeWords(int index, List<Finding> findings) throws IOException {
    Sentence sentence = analysis.document().sentence(index);
    String words = sentence.plainText();
    int written = 0;
    for (int i = 0; i < sentence.size(); i++) {
      Token token = sentence.token(i);
      // Offsets point into the markup, so a token is found by its spelling.
      int start = words.indexOf(token.form(), written);
      if (start >= 0) {
        html.text(words.substring(written, start));
        written = start + token.form().length();
        writeWord(
            token.form(),
            findings.stream().filter(f -> covers(f, token.start(), token.end())).findFirst(),
            Optional.ofNullable(entityByHead.get(Mention.of(index, i))));
      }
    }
    html.text(words.substring(written));
  }

  private void writeWord(String word, Optional<Finding> finding, Optional<Integer> entity)
      throws IOException {
    if (finding.isPresent()) {
      html.element("u", word, "class", finding.get().kind().toString());
    } else if (entity.isPresent()) {
      ShownEntities entities = article.entities();
      String colour = entities.colourOf(entity.get());
      html.element("mark", word, "class", colour, "title", entities.nameOf(entity.get()));
    } else {
      html.text(word);
    }
  }

  private void writeNotes(List<Finding> findings) throws IOException {
    for (Finding finding : findings) {
      String cost = HtmlWriter.format("Lowers the score by %.2f", finding.cost());
      html.open("span", "class", "finding " + finding.kind(), "role", "note");
      html.element("b", finding.title(), "title", cost).text(" " + finding.message() + " ");
      if (finding.mend().isPresent()) {
        Mend mend = finding.mend().get();
        String target = mend.action() == Mend.Action.MOVE ? article.linkTo(mend.place()) : "";
        html.element("a", mend.advice(), "class", "mend", "href", target);
      }
      html.close();
    }
  }

  private static boolean isOnStep(Finding finding, Sentence sentence) {
    return finding.start() < sentence.start() || finding.end() > sentence.end();
  }

  private static boolean covers(Finding finding, int start, int end) {
    return finding.start() == start && finding.end() == end;
  }
}
