package org.textcoherence.conllu;

import com.google.common.base.CharMatcher;
import java.io.IOException;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import org.textcoherence.api.ChainMark;
import org.textcoherence.api.Document;
import org.textcoherence.api.Layer;
import org.textcoherence.api.Sentence;
import org.textcoherence.api.Token;

/** Writes one document. */
record DocumentWriter(String id, Document document, Appendable out) {
  static final CharMatcher SPACE = CharMatcher.whitespace();

  private static final CharMatcher RESERVED_IN_ID = SPACE.or(CharMatcher.is('/'));
  private static final Pattern RESERVED_IN_CHAIN = Pattern.compile("[-()\\[\\]|=\\s]");
  private static final Comparator<ChainMark> OUTERMOST_FIRST =
      Comparator.comparingInt(ChainMark::start).thenComparingInt(mark -> -mark.end());

  DocumentWriter {
    id = CharMatcher.javaIsoControl().replaceFrom(oneLine(id), '\uFFFD');
  }

  void write() throws IOException {
    line(id.isEmpty() ? "# newdoc" : "# newdoc id = " + id);
    if (has(Layer.CHAINS)) {
      line("# global.Entity = eid-etype-head");
    }
    int section = 0;
    for (int i = 0; i < document.size(); i++) {
      Sentence sentence = document.sentence(i);
      for (; section < sentence.section(); section++) {
        line("# " + DocumentBuilder.SECTION);
      }
      if (i == 0 || sentence.paragraph() != document.sentence(i - 1).paragraph()) {
        line("# newpar");
      }
      if (sentence.size() == 0) {
        line("# " + DocumentBuilder.BLANK_SENTENCE);
      } else {
        PlainSentence plain = PlainSentence.of(sentence);
        line("# sent_id = " + RESERVED_IN_ID.replaceFrom(id, '_') + "-" + (i + 1));
        line("# text = " + oneLine(plain.sentence().text()));
        writeRows(plain.sentence(), plain.hasNote());
        line("");
      }
    }
    if (document.size() == 0 || document.sentence(document.size() - 1).size() == 0) {
      line("");
    }
  }

  private void writeRows(Sentence sentence, boolean endsInNote) throws IOException {
    String[] brackets = brackets(sentence);
    for (int first = 0, end; first < sentence.size(); first = end) {
      Token token = sentence.token(first);
      end = first + 1;
      while (end < sentence.size() && haveOneSpelling(token, sentence.token(end))) {
        end++;
      }
      boolean joined = end < sentence.size() && sentence.token(end).start() == token.end();
      boolean multiword = end > first + 1;
      if (multiword) {
        String form =
            sentence
                .text()
                .substring(token.start() - sentence.start(), token.end() - sentence.start());
        String range = (first + 1) + "-" + end;
        line(range + "\t" + cell(form) + "\t_".repeat(7) + "\t" + misc("", joined));
      }
      for (int i = first; i < end; i++) {
        boolean note = endsInNote && i == sentence.size() - 1;
        writeWord(i, sentence.token(i), note ? Row.NOTE : misc(brackets[i], joined && !multiword));
      }
    }
  }

  private void writeWord(int index, Token token, String misc) throws IOException {
    line(
        String.join(
            "\t",
            Integer.toString(index + 1),
            cell(token.form()),
            cell(Layer.LEMMAS, token.lemma()),
            cell(Layer.TAGS, token.partOfSpeech().name()),
            cell(token.tag()),
            cell(token.features()),
            cell(Layer.TREES, Integer.toString(token.head() + 1)),
            cell(Layer.TREES, token.relation()),
            Row.NOTHING,
            misc));
  }

  /** CorefUD wants one-word mentions after those that open, or else before those that close. */
  private String[] brackets(Sentence sentence) {
    String[] opening = new String[sentence.size()];
    Arrays.fill(opening, "");
    String[] single = opening.clone();
    String[] closing = opening.clone();
    List<ChainMark> marks = new ArrayList<>(has(Layer.CHAINS) ? sentence.chainMarks() : List.of());
    marks.sort(OUTERMOST_FIRST);
    for (ChainMark mark : marks) {
      String chain = escaped(mark.chain());
      String bracket = "(" + chain + "--" + (mark.head() - mark.start() + 1);
      int last = mark.end() - 1;
      if (last == mark.start()) {
        single[last] += bracket + ")";
      } else {
        opening[mark.start()] += bracket;
        closing[last] = chain + ")" + closing[last];
      }
    }
    String[] brackets = new String[sentence.size()];
    Arrays.setAll(
        brackets,
        i -> opening[i].isEmpty() ? single[i] + closing[i] : closing[i] + opening[i] + single[i]);
    return brackets;
  }

  private static String escaped(String chain) {
    return chain.isEmpty()
        ? Row.NOTHING
        : RESERVED_IN_CHAIN
            .matcher(chain)
            .replaceAll(c -> String.format(Locale.ROOT, "%%%02X", (int) c.group().charAt(0)));
  }

  private static boolean haveOneSpelling(Token first, Token second) {
    return first.start() == second.start()
        && first.end() == second.end()
        && first.end() > first.start();
  }

  private static String misc(String brackets, boolean joined) {
    if (brackets.isEmpty()) {
      return joined ? "SpaceAfter=No" : Row.NOTHING;
    }
    return "Entity=" + brackets + (joined ? "|SpaceAfter=No" : "");
  }

  private String cell(Layer layer, String value) {
    return has(layer) ? cell(value) : Row.NOTHING;
  }

  private static String cell(String value) {
    String line = oneLine(value);
    return line.isEmpty() ? Row.NOTHING : line;
  }

  private static String oneLine(String text) {
    return SPACE.trimAndCollapseFrom(text, ' ');
  }

  private boolean has(Layer layer) {
    return document.layers().contains(layer);
  }

  private void line(String line) throws IOException {
    out.append(Normalizer.normalize(line, Normalizer.Form.NFC)).append('\n');
  }
}
