package org.textcoherence.analysis.features.discourse;

import com.google.common.collect.Maps;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import org.textcoherence.analysis.features.FeatureTable;
import org.textcoherence.analysis.features.ProseExtractor;
import org.textcoherence.analysis.features.Schema;
import org.textcoherence.api.Analysis;
import org.textcoherence.api.Column;
import org.textcoherence.api.Document;
import org.textcoherence.api.EntityGrid;
import org.textcoherence.api.FeatureVector;
import org.textcoherence.api.Sentence;
import org.textcoherence.language.english.Opener;
import org.textcoherence.language.english.WordList;

/** The words and marks that join a sentence to the last, and that no first sentence should have. */
final class ConnectiveFeatures extends ProseExtractor {
  private static final List<String> OPENERS = Schema.labels(Opener.values());
  private static final List<String> SPEECH = Schema.labels(Speech.values());
  private static final List<String> PLACES = Schema.labels(Place.values());
  private static final List<String> CUES = WordList.CUES.words();

  private final Map<String, Integer> cueIndex = Maps.toMap(CUES, CUES::indexOf);
  private final Schema schema = new Schema("connectives");
  private final FeatureTable opener = schema.table("opener", PLACES, OPENERS);
  private final FeatureTable openers = schema.table("openers", OPENERS, OPENERS);
  private final FeatureTable speech = schema.table("speech", PLACES, SPEECH);
  private final FeatureTable speeches = schema.table("speeches", SPEECH, SPEECH);
  private final FeatureTable reply = schema.table("reply", SPEECH, OPENERS);
  private final FeatureTable linked = schema.table("linked", OPENERS, List.of("no", "yes"));
  private final FeatureTable lateOpener = schema.table("late-opener", OPENERS);
  private final FeatureTable lateSpeech = schema.table("late-speech", SPEECH);
  private final FeatureTable cue = schema.table("cue", List.of("first", "early"), CUES);

  @Override
  public FeatureVector extract(Analysis analysis) {
    double[] counts = schema.newCounts();
    Document document = analysis.document();
    Layout layout = new Layout(document);
    BitSet sharesEntity = sharesEntityWithPrevious(analysis.grid());
    Opener lastOpener = Opener.OTHER;
    Speech lastSpeech = Speech.PLAIN;
    for (int s = 0; s < document.size(); s++) {
      Sentence sentence = document.sentence(s);
      Opener thisOpener = Opener.of(sentence);
      Speech thisSpeech = Speech.of(sentence);
      counts[opener.cell(layout.place(s), thisOpener)]++;
      counts[speech.cell(layout.place(s), thisSpeech)]++;
      if (s > 0) {
        counts[openers.cell(lastOpener, thisOpener)]++;
        counts[speeches.cell(lastSpeech, thisSpeech)]++;
        counts[reply.cell(lastSpeech, thisOpener)]++;
        counts[linked.cell(thisOpener, sharesEntity.get(s) ? 1 : 0)]++;
      }
      counts[lateOpener.cell(thisOpener)] += layout.lateness(s);
      counts[lateSpeech.cell(thisSpeech)] += layout.lateness(s);
      countCues(counts, sentence, layout.inBody(s));
      lastOpener = thisOpener;
      lastSpeech = thisSpeech;
    }
    return schema.vector(counts, document.size());
  }

  /** The weight of "early" fades over the first sentences, wherever the text ends. */
  private void countCues(double[] counts, Sentence sentence, int place) {
    for (int i = 0; i < sentence.size() && place >= 0 && place < 8; i++) {
      Integer index = cueIndex.get(sentence.token(i).lowerLemma());
      if (index != null) {
        counts[cue.cell(Math.min(place, 1), index)] += 1 - place / 8.0;
      }
    }
  }

  private static BitSet sharesEntityWithPrevious(EntityGrid grid) {
    BitSet shares = new BitSet();
    for (Column column : grid.columns()) {
      for (int n = 1; n < column.frequency(); n++) {
        if (column.nthSentence(n) == column.nthSentence(n - 1) + 1) {
          shares.set(column.nthSentence(n));
        }
      }
    }
    return shares;
  }
}
