package org.textcoherence.opennlp.internal.text;

import static org.textcoherence.opennlp.internal.text.Characters.endOfChunk;
import static org.textcoherence.opennlp.internal.text.Characters.isDigit;
import static org.textcoherence.opennlp.internal.text.Characters.skipSpaces;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import opennlp.tools.sentdetect.SentenceDetector;
import opennlp.tools.sentdetect.SentenceDetectorME;
import opennlp.tools.sentdetect.SentenceModel;
import org.jspecify.annotations.Nullable;
import org.textcoherence.opennlp.internal.words.Lexicon;

/** Finds sentences and their paragraphs, in one pass over the chunks between spaces. */
public final class SentenceSplitter {
  private static final String CLOSERS = "\"'”’»)]}*_";
  private static final Set<String> CLOSING_TOKENS =
      Set.of("'", "''", "”", "’", "»", ")", "]", "-rrb-", "-rsb-");

  private final SentenceModel model;

  /** What the rules go by, or null if the model decides alone. */
  private final @Nullable WordUsage usage;

  /** Where a sentence stands in the text. */
  public record Place(int start, int end, int paragraph) {}

  private SentenceSplitter(SentenceModel model, @Nullable WordUsage usage) {
    this.model = model;
    this.usage = usage;
  }

  /** Returns a splitter that asks the model only about stops that our rules do not settle. */
  public static SentenceSplitter withRules(SentenceModel model, Lexicon lexicon) {
    return new SentenceSplitter(model, new WordUsage(lexicon));
  }

  /** Returns a splitter that asks the model about every stop. */
  public static SentenceSplitter modelOnly(SentenceModel model) {
    return new SentenceSplitter(model, null);
  }

  /** Returns the sentences, without the spaces around them. */
  public List<Place> split(String text) {
    return new Pass(text).run();
  }

  private final class Pass {
    private final String text;
    private final SentenceDetector detector = new SentenceDetectorME(model);
    private int sentence;
    private int line;
    private boolean inList;
    private boolean inQuotes;

    /** The last stop that nothing but closers has followed, or -1; and the start of its chunk. */
    private int mark = -1;

    private int markedChunk;

    Pass(String text) {
      this.text = text;
      sentence = skipSpaces(text, 0);
      line = sentence;
      inList = LineLayout.isListMarker(text, line);
    }

    List<Place> run() {
      List<Place> places = new ArrayList<>();
      int paragraph = 0;
      int chunk = sentence;
      while (chunk < text.length()) {
        int whole = endOfChunk(text, chunk);
        int end = usage == null ? whole : MissingSpaces.firstEnd(text, chunk, whole, usage);
        int next = skipSpaces(text, end);
        int lineEnds = next == text.length() ? 2 : LineLayout.lineEnds(text, end, next);
        read(chunk, end);
        boolean ends =
            lineEnds > 1
                || end < whole
                || (lineEnds == 1 && LineLayout.endsSentence(text, inList, line, chunk, next))
                || (mark >= 0 && endsAtStop(end, next));
        if (ends) {
          places.add(new Place(sentence, end, paragraph));
          sentence = next;
          mark = -1;
        }
        if (lineEnds > 0) {
          line = next;
          inList = ends ? LineLayout.isListMarker(text, next) : inList;
        }
        if (lineEnds > 1) {
          paragraph++;
          inQuotes = false;
        }
        chunk = next;
      }
      return places;
    }

    private void read(int chunk, int end) {
      boolean closes = mark >= 0 && isClosingToken(chunk);
      if (text.charAt(chunk) == '"' && end == chunk + 1) {
        inQuotes = !inQuotes;
      }
      if (closes) {
        return;
      }
      int last = end - 1;
      while (last > chunk && CLOSERS.indexOf(text.charAt(last)) >= 0) {
        last--;
      }
      last = beforeFootnote(chunk, last);
      boolean opens =
          chunk == sentence || (chunk == sentence + 2 && LineLayout.isListMarker(text, sentence));
      boolean isLabel = opens && LineLayout.isLabel(text, chunk);
      mark = Characters.isStop(text.charAt(last)) && !isLabel ? last : -1;
      markedChunk = chunk;
    }

    /** Steps back over the "[12" of "rose.[12]". */
    private int beforeFootnote(int chunk, int last) {
      int i = last;
      while (i > chunk && isDigit(text.charAt(i))) {
        i--;
      }
      return i > chunk && i < last && text.charAt(i) == '[' ? i - 1 : last;
    }

    private boolean endsAtStop(int end, int next) {
      if (isClosingToken(next)) {
        return false;
      }
      BoundaryCandidate stop = new BoundaryCandidate(text, sentence, markedChunk, mark, end, next);
      return usage == null
          ? stop.endsSentenceBy(detector)
          : stop.endsSentenceByRulesOr(detector, usage);
    }

    /** In tokenised text, the quotes, brackets and footnotes that close a sentence stand apart. */
    private boolean isClosingToken(int chunk) {
      if (Character.isLetterOrDigit(text.charAt(chunk))) {
        return false;
      }
      int end = endOfChunk(text, chunk);
      String token = text.substring(chunk, end).toLowerCase(Locale.ROOT);
      return CLOSING_TOKENS.contains(token)
          || (inQuotes && token.equals("\""))
          || (token.endsWith("]") && beforeFootnote(chunk - 1, end - 2) == chunk - 1);
    }
  }
}
