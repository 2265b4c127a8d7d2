package org.textcoherence.text;

import com.google.common.collect.Comparators;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.textcoherence.api.Placement;
import org.textcoherence.api.Sentence;

/**
 * Reads how each sentence of a text is laid out: from its blocks, and from marks that people type.
 */
final class Placements {
  private static final Pattern SPEAKER =
      Pattern.compile("\\p{Lu}[\\p{L}.'’-]{0,20}+(?: [\\p{L}\\d.'’-]{1,20}+){0,3}+:\\s");
  private static final Pattern CODE_OR_TABLE =
      Pattern.compile("[\\s>*+\\-.)\\d]{0,40}+(?:```|~~~|<pre|<table|[^\\n<{]{0,400}\\|)| {4}|\\t");
  private static final Pattern TYPED_ITEM =
      Pattern.compile(
          "\\h{0,20}+(?:[•◦‣▪●–]|\\(?\\w{1,2}+\\)|\\d{1,2}+(?:\\.\\d{1,2}+){0,2}+\\.?|[A-Z]\\.)\\h");
  private static final String STROKES = "─━═–—=_-";
  private static final int SHORTEST_RULE = 8;
  private static final Pattern TYPED_RULE =
      Pattern.compile("[" + STROKES + "]{" + SHORTEST_RULE + "}");
  private static final int LONGEST_BARE_HEADING = 12;

  private final List<Sentence> sentences;
  private final String source;

  private Placements(List<Sentence> sentences, String source) {
    this.sentences = sentences;
    this.source = source;
  }

  static List<Placement> of(List<Sentence> sentences, List<Block> blocks, String source) {
    Placements typed = new Placements(sentences, source);
    List<Placement> placements = new ArrayList<>();
    int next = 0;
    Block.Kind kind = Block.Kind.PARAGRAPH;
    boolean inTypedItem = false;
    boolean afterHeading = false;
    for (int i = 0; i < sentences.size(); i++) {
      Placement.Boundary boundary = Placement.Boundary.NONE;
      for (; next < blocks.size() && blocks.get(next).start() <= sentences.get(i).start(); next++) {
        Block block = blocks.get(next);
        boundary = Comparators.max(boundary, boundary(block, kind));
        kind =
            block.kind() == Block.Kind.PARAGRAPH || block.kind() == Block.Kind.LIST_ITEM
                ? block.kind()
                : kind;
      }
      int line = typed.lineBefore(i);
      if (line >= 0) {
        boolean item = TYPED_ITEM.matcher(source).region(line, source.length()).lookingAt();
        boundary =
            item || inTypedItem ? Comparators.max(boundary, Placement.Boundary.ITEM) : boundary;
        inTypedItem = item;
      }
      boolean inList = kind == Block.Kind.LIST_ITEM || inTypedItem;
      boolean heading = !inList && typed.isHeading(i);
      boundary = heading || afterHeading ? Placement.Boundary.SECTION : boundary;
      afterHeading = heading;
      // Nothing stands before the first sentence that a title could part it from.
      placements.add(new Placement(i == 0 ? Placement.Boundary.NONE : boundary, inList));
    }
    return placements;
  }

  private static Placement.Boundary boundary(Block block, Block.Kind lastProse) {
    return switch (block.kind()) {
      case HEADING -> Placement.Boundary.SECTION;
      case LIST_ITEM -> Placement.Boundary.ITEM;
      case NOT_PROSE ->
          CODE_OR_TABLE.matcher(block.text()).lookingAt()
              ? Placement.Boundary.GAP
              : Placement.Boundary.NONE;
      case PARAGRAPH ->
          SPEAKER.matcher(block.text()).lookingAt()
              ? Placement.Boundary.TURN
              : lastProse == Block.Kind.LIST_ITEM
                  ? Placement.Boundary.ITEM
                  : Placement.Boundary.NONE;
      case REASONING, TOOL_CALL -> Placement.Boundary.NONE;
    };
  }

  /** Returns the start of a sentence's line, or -1 if the sentence before ends on that line. */
  private int lineBefore(int index) {
    int from = index == 0 ? 0 : sentences.get(index - 1).end();
    for (int i = sentences.get(index).start(); i > from; i--) {
      if (source.charAt(i - 1) == '\n') {
        return i;
      }
    }
    return index == 0 ? 0 : -1;
  }

  /** A heading with no mark has a rule, or is a short open line above a closed sentence. */
  private boolean isHeading(int index) {
    Sentence own = sentences.get(index);
    return hasRule(own.plainText())
        || (index > 0
            && index + 1 < sentences.size()
            && own.size() <= LONGEST_BARE_HEADING
            && isOpen(own)
            && !isOpen(sentences.get(index + 1))
            && lineBefore(index) >= 0
            && lineBefore(index + 1) >= 0);
  }

  private static boolean hasRule(String text) {
    // Any rule covers one of the characters that this visits.
    for (int i = SHORTEST_RULE - 1; i < text.length(); i += SHORTEST_RULE) {
      if (STROKES.indexOf(text.charAt(i)) >= 0) {
        return TYPED_RULE.matcher(text).find();
      }
    }
    return false;
  }

  private static boolean isOpen(Sentence sentence) {
    String words = sentence.plainText();
    return Character.isLetterOrDigit(words.codePointBefore(words.length()));
  }
}
