package org.textcoherence.conllu;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import org.textcoherence.api.Document;
import org.textcoherence.api.Layer;
import org.textcoherence.api.Sentence;
import org.textcoherence.lines.NumberedLines;

/** Collects the lines of one document, and notes which layers they fill. */
final class DocumentBuilder {
  /** CoNLL-U has no sentence without words, so a comment holds the place of each. */
  static final String BLANK_SENTENCE = "blank_sentence";

  /** Stands for a heading, which is no sentence. */
  static final String SECTION = "newsection";

  private final NumberedLines lines;
  private final MemoryBudget budget;
  private final MentionBrackets brackets;
  private final List<Sentence> sentences = new ArrayList<>();
  private final Set<Layer> layers = EnumSet.of(Layer.WORDS);
  private SentenceBuilder sentence;
  private boolean hasWords;
  private boolean newParagraph;
  private int paragraph;
  private int section;
  private int offset;
  private String brokenRow = "";

  DocumentBuilder(NumberedLines lines, int maxCharacters) {
    this.lines = lines;
    this.budget = new MemoryBudget(lines, maxCharacters);
    this.brackets = new MentionBrackets(lines, budget);
    this.sentence = new SentenceBuilder(lines, budget, brackets);
  }

  boolean isEmpty() {
    return sentences.isEmpty() && sentence.isEmpty();
  }

  void add(String next) {
    budget.checkText(0);
    String line = brokenRow + next;
    brokenRow = "";
    if (Row.isBrokenOff(line)) {
      brokenRow = line + " ";
    } else if (line.isBlank()) {
      endSentence();
    } else if (line.startsWith("#")) {
      addComment(line.substring(1));
    } else {
      sentence.add(Row.parse(line, lines));
      budget.checkText(offset + sentence.leastLength());
    }
  }

  Document build() {
    if (!brokenRow.isEmpty()) {
      throw lines.fault("the last row breaks off after its ID");
    }
    endSentence();
    brackets.checkAllClosed();
    if (!hasWords) {
      // With no word, no annotation is missing, and no stage has a reason to refuse.
      return Document.of(sentences, EnumSet.allOf(Layer.class));
    }
    if (brackets.arePresent()) {
      layers.add(Layer.CHAINS);
    }
    return Document.of(sentences, layers);
  }

  private void addComment(String comment) {
    int equals = comment.indexOf('=');
    String key = (equals < 0 ? comment : comment.substring(0, equals)).strip();
    String value = equals < 0 ? "" : comment.substring(equals + 1).strip();
    switch (key) {
      case "text" -> sentence.setText(value);
      case "newpar", "newpar id" -> newParagraph = true;
      case SECTION -> section++;
      case "global.Entity" -> brackets.declare(value);
      case BLANK_SENTENCE -> append(Sentence.of("", offset, List.of()));
      default -> {}
    }
  }

  private void endSentence() {
    if (!sentence.isEmpty()) {
      Sentence built = sentence.build(offset);
      if (built.size() > 0) {
        addLayers(sentence.layers());
        append(built);
      }
    }
    sentence = new SentenceBuilder(lines, budget, brackets);
  }

  private void addLayers(Set<Layer> found) {
    for (Layer layer : List.of(Layer.TAGS, Layer.TREES)) {
      if (hasWords && found.contains(layer) != layers.contains(layer)) {
        throw lines.fault(
            sentence.firstLine(),
            (layer == Layer.TAGS ? "UPOS" : "DEPREL or HEAD")
                + " is filled in some sentences and _ in others; annotate all or none");
      }
    }
    layers.addAll(found);
    hasWords = true;
  }

  private void append(Sentence built) {
    if (newParagraph && !sentences.isEmpty()) {
      paragraph++;
    }
    newParagraph = false;
    budget.checkText(built.end());
    budget.spend(0);
    sentences.add(built.inParagraph(paragraph).inSection(section));
    offset = built.end() + 1;
  }
}
