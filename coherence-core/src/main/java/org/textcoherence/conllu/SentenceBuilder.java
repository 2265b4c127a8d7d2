package org.textcoherence.conllu;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import org.textcoherence.api.Layer;
import org.textcoherence.api.Sentence;
import org.textcoherence.api.Token;
import org.textcoherence.lines.NumberedLines;

/** Collects the rows of one sentence, and places its words in its text. */
final class SentenceBuilder {
  private final NumberedLines lines;
  private final MemoryBudget budget;
  private final MentionBrackets brackets;
  private final List<Token> words = new ArrayList<>();
  private final List<Surface> surfaces = new ArrayList<>();
  private final Set<Layer> layers = EnumSet.noneOf(Layer.class);
  private final BitSet nonWords = new BitSet();
  private boolean hasRelations;
  private String text = "";
  private long firstLine;
  private long leastLength;
  private int farthestHead = Token.ROOT;
  private long farthestHeadLine;

  /** A token as the text spells it, which stands for the words before {@code end}. */
  private record Surface(String form, int end, boolean spaceAfter) {}

  SentenceBuilder(NumberedLines lines, MemoryBudget budget, MentionBrackets brackets) {
    this.lines = lines;
    this.budget = budget;
    this.brackets = brackets;
  }

  boolean isEmpty() {
    return surfaces.isEmpty();
  }

  long firstLine() {
    return firstLine;
  }

  /** Returns the length of the tokens so far, without any spaces. */
  long leastLength() {
    return leastLength;
  }

  Set<Layer> layers() {
    return layers;
  }

  void setText(String text) {
    this.text = text;
  }

  void add(Row row) {
    if (isEmpty()) {
      firstLine = lines.number();
    }
    String id = row.id();
    int dot = id.indexOf('.');
    int dash = id.indexOf('-');
    if (dot >= 0) {
      // An empty node is no word of the text, but a mention may start or end on it.
      row.number(id.substring(0, dot), "ID");
      row.number(id.substring(dot + 1), "ID");
      brackets.read(row.misc("Entity="), words.size(), words.size());
    } else if (dash >= 0) {
      checkIsNext(row, id.substring(0, dash));
      int end = row.number(id.substring(dash + 1), "ID");
      if (end <= words.size() || covered() > words.size()) {
        throw lines.fault("the range " + id + " runs backwards or overlaps the one before");
      }
      addSurface(row, end);
    } else {
      checkIsNext(row, id);
      addWord(row);
    }
  }

  Sentence build(int offset) {
    if (covered() > words.size()) {
      throw lines.fault(firstLine, "a multiword token runs past the last word of this sentence");
    }
    if (!hasRelations && layers.remove(Layer.TREES)) {
      // A tool that did not parse numbers the heads all the same, as the format asks.
      words.replaceAll(word -> word.toBuilder().dependency(Token.ROOT, word.relation()).build());
    } else if (farthestHead >= words.size()) {
      throw lines.fault(
          farthestHeadLine,
          "HEAD is " + (farthestHead + 1) + ", but the sentence ends at word " + words.size());
    }
    int[] starts = align();
    if (starts.length == 0) {
      starts = spell();
    }
    int first = 0;
    for (int i = 0; i < starts.length; i++) {
      place(surfaces.get(i), first, offset + starts[i]);
      first = surfaces.get(i).end();
    }
    try {
      return NonWords.remove(
          Sentence.of(text, offset, words).withChainMarks(brackets.endSentence(words)), nonWords);
    } catch (IllegalArgumentException cycle) {
      throw lines.fault(firstLine, "this sentence is no tree. " + cycle.getMessage());
    }
  }

  private void checkIsNext(Row row, String id) {
    if (row.number(id, "ID") != words.size() + 1) {
      throw lines.fault(
          "ID is "
              + row.id()
              + " where "
              + (words.size() + 1)
              + " is next; number words from 1, and end each sentence with an empty line");
    }
  }

  private void addWord(Row row) {
    if (!words.isEmpty() && row.hasHead() != layers.contains(Layer.TREES)) {
      throw lines.fault("HEAD is filled for some words and _ for others; annotate all or none");
    }
    layers.addAll(row.layers());
    hasRelations |= row.hasRelation();
    nonWords.set(words.size(), !row.isWord());
    if (row.head() > farthestHead) {
      farthestHead = row.head();
      farthestHeadLine = lines.number();
    }
    if (covered() == words.size()) {
      addSurface(row, words.size() + 1);
    }
    brackets.read(row.misc("Entity="), words.size(), words.size() + 1);
    budget.spend(0);
    words.add(row.token(budget).build());
  }

  private void addSurface(Row row, int end) {
    surfaces.add(new Surface(budget.shared(row.form()), end, row.hasSpaceAfter()));
    leastLength += row.form().length();
  }

  private int covered() {
    return isEmpty() ? 0 : surfaces.get(surfaces.size() - 1).end();
  }

  /** Returns where each token starts in "# text", or nothing if the two disagree. */
  private int[] align() {
    int[] starts = new int[surfaces.size()];
    int position = 0;
    for (int i = 0; i < starts.length; i++) {
      String form = surfaces.get(i).form();
      while (position < text.length()
          && DocumentWriter.SPACE.matches(text.charAt(position))
          && text.charAt(position) != form.charAt(0)) {
        position++;
      }
      if (!text.startsWith(form, position)) {
        return new int[0];
      }
      starts[i] = position;
      position += form.length();
    }
    return starts;
  }

  /** Makes the text from the tokens, and returns where each starts. */
  private int[] spell() {
    int[] starts = new int[surfaces.size()];
    StringBuilder spelled = new StringBuilder();
    for (int i = 0; i < starts.length; i++) {
      if (i > 0 && surfaces.get(i - 1).spaceAfter()) {
        spelled.append(' ');
      }
      starts[i] = spelled.length();
      spelled.append(surfaces.get(i).form());
    }
    text = spelled.toString();
    return starts;
  }

  /** "do" and "n't" divide "don't" between them; "de" and "el" each get the whole of "del". */
  private void place(Surface surface, int first, int start) {
    List<Token> parts = words.subList(first, surface.end());
    boolean divides =
        parts.size() > 1
            && String.join("", parts.stream().map(Token::form).toList()).equals(surface.form());
    int position = start;
    for (int i = 0; i < parts.size(); i++) {
      int end = position + (divides ? parts.get(i).form() : surface.form()).length();
      parts.set(i, parts.get(i).toBuilder().offsets(position, end).build());
      position = divides ? end : start;
    }
  }
}
