package org.textcoherence.conllu;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import org.textcoherence.api.ChainMark;
import org.textcoherence.api.Sentence;
import org.textcoherence.api.Token;

/** Takes the rows that are no words out of a sentence: white space, and note marks. */
final class NonWords {
  private NonWords() {}

  static Sentence remove(Sentence sentence, BitSet rows) {
    if (rows.isEmpty()) {
      return sentence;
    }
    int[] kept = new int[sentence.size() + 1];
    for (int i = 0; i < sentence.size(); i++) {
      kept[i + 1] = kept[i] + (rows.get(i) ? 0 : 1);
    }
    List<Token> words = new ArrayList<>();
    int end = 0;
    for (int i = rows.nextClearBit(0); i < sentence.size(); i = rows.nextClearBit(i + 1)) {
      Token word = sentence.token(i);
      int head = word.head();
      while (head != Token.ROOT && rows.get(head)) {
        head = sentence.token(head).head();
      }
      words.add(
          word.toBuilder()
              .dependency(head == Token.ROOT ? head : kept[head], word.relation())
              .build());
      end = Math.max(end, word.end() - sentence.start());
    }
    List<ChainMark> marks = new ArrayList<>();
    for (ChainMark mark : sentence.chainMarks()) {
      if (kept[mark.start()] < kept[mark.end()]) {
        int head = Math.min(kept[mark.head()], kept[mark.end()] - 1);
        marks.add(new ChainMark(mark.chain(), kept[mark.start()], kept[mark.end()], head));
      }
    }
    String plain = sentence.text().substring(0, end);
    return Sentence.of(
            plain + sentence.text().substring(end).stripTrailing(), sentence.start(), words)
        .withPlainText(plain)
        .withChainMarks(marks);
  }
}
