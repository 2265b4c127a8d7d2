package org.textcoherence.text;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.textcoherence.api.Document;
import org.textcoherence.api.Sentence;
import org.textcoherence.api.Token;

/** A text as it was read: its blocks, and the clean words that a parser is given. */
final class CleanProse {
  private final AlignedText words;
  private final List<Block> blocks;

  CleanProse(AlignedText words, List<Block> blocks) {
    this.words = words;
    this.blocks = List.copyOf(blocks);
  }

  List<Block> blocks() {
    return blocks;
  }

  /** Parses the words, and returns a document whose offsets point into the source. */
  Document parse(Function<String, Document> parser) {
    Document parsed = InlineCode.parse(words, parser);
    List<Sentence> sentences = new ArrayList<>(parsed.size());
    int passed = 0;
    int headings = 0;
    for (Sentence sentence : parsed.sentences()) {
      if (Normalization.hasWords(sentence.text())) {
        Sentence placed = inSource(sentence);
        while (passed < blocks.size() && blocks.get(passed).end() <= placed.start()) {
          headings += blocks.get(passed++).kind() == Block.Kind.HEADING ? 1 : 0;
        }
        sentences.add(placed.inSection(headings));
      }
    }
    return parsed
        .withSentences(sentences)
        .withPlacements(Placements.of(sentences, blocks, words.source()));
  }

  private Sentence inSource(Sentence sentence) {
    String source = words.source();
    int start = words.outerStart(sentence.start());
    int end = Math.max(start, words.outerEnd(sentence.end()));
    if (start == sentence.start()
        && end == sentence.end()
        && source.startsWith(sentence.text(), start)) {
      return sentence;
    }
    List<Token> tokens = new ArrayList<>(sentence.size());
    for (Token token : sentence.tokens()) {
      int from = Math.min(Math.max(start, words.start(token.start())), end);
      int to = Math.min(Math.max(from, words.end(token.end())), end);
      tokens.add(token.toBuilder().offsets(from, to).build());
    }
    return Sentence.of(source.substring(start, end), start, tokens)
        .withPlainText(sentence.text())
        .inParagraph(sentence.paragraph())
        .withChainMarks(sentence.chainMarks());
  }
}
