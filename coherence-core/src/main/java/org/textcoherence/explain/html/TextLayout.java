package org.textcoherence.explain.html;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import org.textcoherence.api.Document;
import org.textcoherence.api.InvalidInputException;
import org.textcoherence.api.Sentence;
import org.textcoherence.explain.Explanation;
import org.textcoherence.segment.Segment;
import org.textcoherence.segment.SegmentOptions;
import org.textcoherence.segment.Segmentation;
import org.textcoherence.text.Block;
import org.textcoherence.text.Text;

/**
 * A text as its writer laid it out, and where its topics start. A position is an offset or, in a
 * parsed document, which has no source, the index of a sentence.
 */
final class TextLayout {
  /**
   * A block, with the sentences from {@code first} up to {@code end}.
   *
   * @param level a heading's
   */
  record Part(Block.Kind kind, int level, String text, int position, int first, int end) {}

  /** A segment, numbered from 1. */
  record Topic(int number, int position, List<String> entities) {}

  private final Document document;
  private final String source;
  private final List<Part> parts = new ArrayList<>();
  private final List<Topic> topics = new ArrayList<>();

  TextLayout(Text text, Explanation explanation) {
    this.document = explanation.analysis().document();
    this.source = text.source().orElse("");
    if (source.isEmpty()) {
      addParagraphs();
    } else {
      checkSentencesAreInSource();
      addBlocks(text.blocks());
    }
    if (!explanation.transitions().isEmpty() && document.size() > 0) {
      double[] strengths = new double[document.size()];
      Arrays.fill(strengths, Double.NaN);
      explanation.transitions().forEach(each -> strengths[each.to()] = each.strength());
      addTopics(
          Segmentation.of(
              text,
              explanation.analysis(),
              strengths,
              SegmentOptions.defaults().withMaxSize(Integer.MAX_VALUE)));
    }
  }

  List<Part> parts() {
    return parts;
  }

  List<Topic> topics() {
    return topics;
  }

  /** Returns the text as it was given, or "" for a parsed document. */
  String source() {
    return source;
  }

  int positionOf(int sentence) {
    return source.isEmpty() ? sentence : document.sentence(sentence).start();
  }

  private void checkSentencesAreInSource() {
    for (Sentence sentence : document.sentences()) {
      if (!source.startsWith(sentence.text(), sentence.start())) {
        throw new InvalidInputException(
            "The explanation is of another text; give the page the one that was explained");
      }
    }
  }

  private void addParagraphs() {
    int first = 0;
    for (int end = 1; end <= document.size(); end++) {
      if (end == document.size()
          || document.sentence(end).paragraph() != document.sentence(first).paragraph()) {
        parts.add(new Part(Block.Kind.PARAGRAPH, 0, "", first, first, end));
        first = end;
      }
    }
  }

  private void addBlocks(List<Block> blocks) {
    int next = 0;
    for (Block block : blocks) {
      int first = next;
      boolean prose = block.kind() == Block.Kind.PARAGRAPH || block.kind() == Block.Kind.LIST_ITEM;
      while (prose && next < document.size() && startsIn(block, document.sentence(next))) {
        next++;
      }
      parts.add(new Part(block.kind(), block.level(), block.text(), block.start(), first, next));
    }
  }

  /** A blank sentence at the end of a list stands at the very end of its block. */
  private static boolean startsIn(Block block, Sentence sentence) {
    return sentence.start() < block.end() || sentence.end() == block.end();
  }

  /** A segment without a sentence is no topic, and front matter is no part of one. */
  private void addTopics(Segmentation segmentation) {
    int body =
        parts.size() > 1 && parts.get(0).kind == Block.Kind.NOT_PROSE ? parts.get(1).position : 0;
    Iterator<Integer> boundaries = segmentation.boundaries().iterator();
    int first = 0;
    for (Segment segment : segmentation.segments()) {
      if (source.isEmpty() || positionOf(first) < segment.end()) {
        int position = source.isEmpty() ? first : Math.max(body, segment.start());
        topics.add(new Topic(topics.size() + 1, position, segment.entities()));
        if (!boundaries.hasNext()) {
          return;
        }
        first = boundaries.next();
      }
    }
  }
}
