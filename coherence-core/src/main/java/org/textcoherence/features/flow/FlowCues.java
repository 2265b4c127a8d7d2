package org.textcoherence.features.flow;

import java.util.List;
import java.util.function.ObjIntConsumer;
import org.textcoherence.api.Role;
import org.textcoherence.english.Pronoun;
import org.textcoherence.features.discourse.Speech;
import org.textcoherence.features.flow.ProfiledText.Use;
import org.textcoherence.features.flow.SentenceProfile.Noun;
import org.textcoherence.features.gist.Stems;
import org.textcoherence.features.learning.Cues;

/** Reads one order of a text, and describes how each sentence stands to those before it. */
@SuppressWarnings("EnumOrdinal") // The order of these enums is part of the stored models' format.
final class FlowCues {
  /** There is room for so many cues. */
  static final int INPUTS = 2200;

  private static final int OPENERS = 17;
  private static final int SPEECHES = 8;
  private static final int TENSES = 7;
  private static final int FORMS = 12;
  private static final int HISTORIES = 5;
  private static final int REACH = 6;

  private final ProfiledText text;
  private final int[] order;

  private final Meetings met;
  private final int[] lastPronoun = new int[Pronoun.values().length];

  /** The step at which the text proper begins: after a title it begins afresh. */
  private final int body;

  private FlowCues(ProfiledText text, int[] order) {
    this.text = text;
    this.order = order;
    int words = 0;
    for (int sentence : order) {
      words += text.stems[sentence].length + text.nouns[sentence].length;
    }
    met = new Meetings(Math.min(words, text.uses));
    body =
        order.length > 1 && at(0).speech == Speech.HEADING && at(1).speech != Speech.HEADING
            ? 1
            : 0;
  }

  /** Hands over the cues of each step in turn. */
  static void describe(ProfiledText text, int[] order, ObjIntConsumer<Cues> reader) {
    FlowCues reading = new FlowCues(text, order);
    for (int step = 0; step < order.length; step++) {
      reader.accept(reading.next(step), step);
    }
  }

  /** Describes the second sentence as if only the first stood before it. */
  static Cues ofPair(ProfiledText text, int first, int second) {
    FlowCues reading = new FlowCues(text, new int[] {first, second});
    reading.addReferences(new Cues(), 0);
    return reading.next(1);
  }

  /** Describes a sentence as if it opened the text. */
  static Cues ofOpening(ProfiledText text, int sentence) {
    return new FlowCues(text, new int[] {sentence, sentence}).next(0);
  }

  private SentenceProfile at(int step) {
    return text.profiles.get(order[step]);
  }

  private Cues next(int step) {
    Cues cues = new Cues().flag(true).oneOf(Math.min(4, step - body + 1), 5);
    cues.flag(step == order.length - 1).flag(body == 1).number(1.0 / order.length);
    addForm(cues, step);
    addWording(cues, at(step));
    addReferences(cues, step);
    if (step > 0) {
      addForm(cues, step - 1);
      addChange(cues, at(step - 1), at(step));
      addNearness(cues, step);
    }
    return cues;
  }

  /** Also remembers what the sentence refers to, for those after it. */
  private void addReferences(Cues cues, int step) {
    addGivenWords(cues, step);
    addNouns(cues, step);
    addPronouns(cues, step);
  }

  private void addForm(Cues cues, int step) {
    SentenceProfile own = at(step);
    cues.oneOf(own.opener, OPENERS).oneOf(own.speech, SPEECHES);
    cues.oneOf(own.clause.tense(), TENSES).oneOf(own.clause.subject(), FORMS).flag(own.introduces);
    cues.number(Math.sqrt(own.length / text.meanLength) - 1)
        .number(Math.sqrt(Math.min(80, own.length)) / 3 - 1.5);
    cues.number(3 * text.centrality[order[step]]);
  }

  private static void addWording(Cues cues, SentenceProfile own) {
    for (int slot : own.commonWords) {
      cues.set(slot, 0.3);
    }
    cues.skip(SentenceProfile.WORD_SLOTS);
    for (int i = 0; i < own.opening.length; i++) {
      cues.set(own.opening[i], 0.6 / (1 + i));
    }
    cues.skip(SentenceProfile.WORD_SLOTS);
  }

  private static void addChange(Cues cues, SentenceProfile last, SentenceProfile own) {
    cues.flag(last.clause.tense() == own.clause.tense()).flag(last.opener == own.opener);
    cues.flag(last.clause.subjectLemma().equals(own.clause.subjectLemma()));
    cues.flag(last.clause.verbLemma().equals(own.clause.verbLemma()));
    cues.oneOf(last.speech.ordinal() * SPEECHES + own.speech.ordinal(), SPEECHES * SPEECHES);
    cues.oneOf(
        last.clause.tense().ordinal() * TENSES + own.clause.tense().ordinal(), TENSES * TENSES);
  }

  /** Long sentences are near to anything, so nearness counts against that of rivals. */
  private void addNearness(Cues cues, int step) {
    int own = order[step];
    int last = order[step - 1];
    double cosine = text.cosines.of(own, last);
    Stems.Shared shared = text.shared(own, last);
    cues.number(3 * cosine)
        .number(4 * (cosine - (text.centrality[own] + text.centrality[last]) / 2));
    cues.amount(shared.weight()).number(shared.rarest()).number(3 * shared.share());
    for (int end : new int[] {step, step - 1}) {
      double bestCosine = 0;
      double bestShare = 0;
      for (int rival = Math.max(0, step - 1 - REACH);
          rival < Math.min(order.length, step + REACH + 1);
          rival++) {
        if (rival != step && rival != step - 1) {
          bestCosine = Math.max(bestCosine, text.cosines.of(order[end], order[rival]));
          bestShare = Math.max(bestShare, text.shares.of(order[end], order[rival]));
        }
      }
      cues.number(3 * (cosine - bestCosine)).number(3 * (shared.share() - bestShare));
    }
    for (int back = 2; back <= Math.min(3, step); back++) {
      int earlier = order[step - back];
      cues.number(4 * (text.cosines.of(own, earlier) - text.centrality[own]));
      cues.number(3 * text.shares.of(own, earlier)).flag(true);
      cues.flag(at(step - back).clause.subjectLemma().equals(at(step).clause.subjectLemma()));
    }
  }

  private void addGivenWords(Cues cues, int step) {
    Stems stems = at(step).gist.stems();
    double[] byHistory = new double[HISTORIES];
    double foretold = 0;
    for (int i = 0; i < stems.size(); i++) {
      Use use = text.stems[order[step]][i];
      int slot = met.slot(use.index);
      int history = history(use, met.step(slot), step);
      byHistory[history] += stems.weight(i);
      foretold += history == 1 ? stems.weight(i) * Math.min(4, use.sentences - 1) : 0;
      met.meet(slot, step, Role.OTHER);
    }
    for (double weight : byHistory) {
      cues.amount(weight).number(2 * weight / (stems.total() + 0.5));
    }
    cues.amount(foretold);
  }

  private void addNouns(Cues cues, int step) {
    List<Noun> nouns = at(step).nouns;
    int byForm = FORMS * HISTORIES;
    for (int i = 0; i < nouns.size(); i++) {
      Noun noun = nouns.get(i);
      Use use = text.nouns[order[step]][i];
      int slot = met.slot(use.index);
      if (met.step(slot) != step) {
        int history = history(use, met.step(slot), step);
        int cell = noun.form().ordinal() * HISTORIES + history;
        boolean subject = noun.role() == Role.SUBJECT;
        cues.set(cell + (subject ? byForm : 0), subject ? 0.7 : 0.4);
        if (use.sentences > 1 && use.fullest > 0) {
          cues.set(cell + (noun.detail() == use.fullest ? 2 : 3) * byForm, 0.4);
        }
        if (history == 2) {
          cues.set(4 * byForm + 3 * met.role(slot).ordinal() + noun.role().ordinal(), 0.6);
        }
        met.meet(slot, step, noun.role());
      }
    }
    cues.skip(4 * byForm + 9);
  }

  /** Returns 0 if no other sentence has it, 1 if only later ones, else 2, 3 or 4 by its age. */
  private int history(Use use, int last, int step) {
    if (use.sentences == 1) {
      return 0;
    }
    return last < 0 || (last < body && step == body) ? 1 : 1 + Math.min(3, step - last);
  }

  private void addPronouns(Cues cues, int step) {
    SentenceProfile own = at(step);
    for (Pronoun pronoun : Pronoun.values()) {
      int last = lastPronoun[pronoun.ordinal()];
      if (own.used.contains(pronoun)) {
        int age = last == 0 ? 0 : Math.min(2, step + 1 - last);
        int offered = step > 0 && at(step - 1).offered.contains(pronoun) ? 1 : 0;
        cues.set((own.leaning.contains(pronoun) ? 6 : 0) + 2 * age + offered, 1);
        lastPronoun[pronoun.ordinal()] = step + 1;
      } else if (last == step && step > 0) {
        cues.set(12, 1);
      }
      cues.skip(13);
    }
  }
}
