package org.textcoherence.bench.verdict;

import com.google.common.base.Splitter;
import com.google.common.collect.Lists;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.textcoherence.api.Document;
import org.textcoherence.bench.data.Prose;
import org.textcoherence.bench.data.RealText;
import org.textcoherence.pipeline.Pipeline;
import org.textcoherence.text.Text;

/** Breaks sound texts, as the data folder's README defines. */
final class BrokenTexts {
  private static final Pattern WORD = Pattern.compile("\\S+");
  private static final Pattern STOP = Pattern.compile(".*[.!?][\"”')*]*");
  private static final Pattern PARAGRAPH_END = Pattern.compile("(?<=[^\\s:,])\\h*\n\n");

  private BrokenTexts() {}

  /**
   * Cuts each text with no fence after a word in its second half, so many words or more into a
   * closed sentence.
   */
  static List<RealText> cutOff(List<RealText> sound, int wordsIntoSentence, Random random) {
    List<RealText> cut = new ArrayList<>();
    for (RealText each : sound) {
      List<Integer> places =
          each.source().contains("```") ? List.of() : placesToCut(each.source(), wordsIntoSentence);
      if (!places.isEmpty()) {
        cut.add(
            each.withSource(each.source().substring(0, places.get(random.nextInt(places.size())))));
      }
    }
    return cut;
  }

  /** Ends each text after one of its paragraphs, other than a lead-in. */
  static List<RealText> endedEarly(List<RealText> sound, Random random) {
    List<RealText> ended = new ArrayList<>();
    for (RealText each : sound) {
      int[] ends =
          PARAGRAPH_END
              .matcher(each.source())
              .results()
              .mapToInt(MatchResult::start)
              .filter(end -> 3 * end > each.source().length())
              .toArray();
      random
          .ints(Math.min(3, ends.length), 0, Math.max(1, ends.length))
          .distinct()
          .forEachOrdered(i -> ended.add(each.withSource(each.source().substring(0, ends[i]))));
    }
    return ended;
  }

  private static List<Integer> placesToCut(String text, int wordsIntoSentence) {
    List<Integer> places = new ArrayList<>();
    int start = 0;
    for (String line : Splitter.on('\n').split(text)) {
      int words = 0;
      for (Matcher word = WORD.matcher(line);
          STOP.matcher(line.strip()).matches() && word.find(); ) {
        words = STOP.matcher(word.group()).matches() ? 0 : words + 1;
        if (words >= wordsIntoSentence && 2 * (start + word.end()) > text.length()) {
          places.add(start + word.end());
        }
      }
      start += line.length() + 1;
    }
    return places;
  }

  /** Returns paragraphs of one sentence from each of so many articles. */
  static List<RealText> jumbles(List<Prose> articles, Pipeline parser, int count, int sources) {
    Random random = new Random(1);
    List<Document> parsed =
        new ArrayList<>(Lists.transform(articles, each -> parser.parse(Text.of(each.text()))));
    parsed.removeIf(article -> article.size() == 0);
    List<RealText> jumbles = new ArrayList<>();
    while (jumbles.size() < count) {
      Collections.shuffle(parsed, random);
      List<String> sentences = new ArrayList<>();
      for (Document article : parsed.subList(0, sources)) {
        sentences.add(article.sentence(random.nextInt(article.size())).plainText());
      }
      jumbles.add(
          RealText.plain("jumble-" + jumbles.size(), "jumble", String.join(" ", sentences)));
    }
    return jumbles;
  }
}
