package org.textcoherence.analysis.features.flow;

import java.util.List;
import java.util.function.ObjIntConsumer;
import org.textcoherence.analysis.features.classifiers.SparseInput;
import org.textcoherence.analysis.features.discourse.Speech;
import org.textcoherence.analysis.features.flow.ProfiledText.Use;
import org.textcoherence.analysis.features.flow.SentenceProfile.Noun;
import org.textcoherence.api.Role;
import org.textcoherence.language.embedding.WeightedStems;
import org.textcoherence.language.english.Pronoun;

/**
 * Reads one order of a text, and describes how each sentence stands to those before it. Each
 * description overwrites the text's last one.
 */
@SuppressWarnings("EnumOrdinal") // The order of these enums is part of the stored models' format.
final class LinkFeatures {
  /** There is room for so many input. */
  static final int INPUTS = 2200;

  private static final int OPENERS = 17;
  private static final int SPEECHES = 8;
  private static final int TENSES = 7;
  private static final int FORMS = 12;
  private static final int HISTORIES = 5;
  private static final int REACH = 6;
  private static final Pronoun[] PRONOUNS = Pronoun.values();

  private final ProfiledText text;
  private final int[] order;

  private final LastMentions met;
  private final int[] lastPronoun = new int[PRONOUNS.length];

  /** The step at which the text proper begins: after a title it begins afresh. */
  private final int body;

  private LinkFeatures(ProfiledText text, int[] order) {
    this.text = text;
    this.order = order;
    met = text.met;
    met.forget();
    body =
        order.length > 1 && at(0).speech == Speech.HEADING && at(1).speech != Speech.HEADING
            ? 1
            : 0;
  }

  /** Hands over the input of each step in turn. */
  static void describe(ProfiledText text, int[] order, ObjIntConsumer<SparseInput> reader) {
    LinkFeatures reading = new LinkFeatures(text, order);
    for (int step = 0; step < order.length; step++) {
      reader.accept(reading.next(step), step);
    }
  }

  /** Describes the second sentence as if only the first stood before it. */
  static SparseInput ofPair(ProfiledText text, int first, int second) {
    LinkFeatures reading = new LinkFeatures(text, new int[] {first, second});
    reading.addReferences(text.input.clear(), 0);
    return reading.next(1);
  }

  /** Describes a sentence as if it opened the text. */
  static SparseInput ofOpening(ProfiledText text, int sentence) {
    return new LinkFeatures(text, new int[] {sentence, sentence}).next(0);
  }

  private SentenceProfile at(int step) {
    return text.profiles.get(order[step]);
  }

  private SparseInput next(int step) {
    SparseInput input = text.input.clear().flag(true).oneOf(Math.min(4, step - body + 1), 5);
    input.flag(step == order.length - 1).flag(body == 1).number(1.0 / order.length);
    addForm(input, step);
    addWording(input, at(step));
    addReferences(input, step);
    if (step > 0) {
      addForm(input, step - 1);
      addChange(input, at(step - 1), at(step));
      addSimilarity(input, step);
    }
    return input;
  }

  /** Also remembers what the sentence refers to, for those after it. */
  private void addReferences(SparseInput input, int step) {
    addGivenWords(input, step);
    addNouns(input, step);
    addPronouns(input, step);
  }

  private void addForm(SparseInput input, int step) {
    SentenceProfile own = at(step);
    input.oneOf(own.opener, OPENERS).oneOf(own.speech, SPEECHES);
    input.oneOf(own.clause.tense(), TENSES).oneOf(own.clause.subject(), FORMS).flag(own.introduces);
    input
        .number(Math.sqrt(own.length / text.meanLength) - 1)
        .number(Math.sqrt(Math.min(80, own.length)) / 3 - 1.5);
    input.number(3 * text.centrality[order[step]]);
  }

  private static void addWording(SparseInput input, SentenceProfile own) {
    for (int slot : own.commonWords) {
      input.set(slot, 0.3);
    }
    input.skip(SentenceProfile.WORD_SLOTS);
    for (int i = 0; i < own.opening.length; i++) {
      input.set(own.opening[i], 0.6 / (1 + i));
    }
    input.skip(SentenceProfile.WORD_SLOTS);
  }

  private static void addChange(SparseInput input, SentenceProfile last, SentenceProfile own) {
    input.flag(last.clause.tense() == own.clause.tense()).flag(last.opener == own.opener);
    input.flag(last.clause.subjectLemma().equals(own.clause.subjectLemma()));
    input.flag(last.clause.verbLemma().equals(own.clause.verbLemma()));
    input.oneOf(last.speech.ordinal() * SPEECHES + own.speech.ordinal(), SPEECHES * SPEECHES);
    input.oneOf(
        last.clause.tense().ordinal() * TENSES + own.clause.tense().ordinal(), TENSES * TENSES);
  }

  /** Long sentences are near to anything, so similarity counts against that of rivals. */
  private void addSimilarity(SparseInput input, int step) {
    int own = order[step];
    int last = order[step - 1];
    double cosine = text.cosines.of(own, last);
    WeightedStems.Shared shared = text.shared(own, last);
    input
        .number(3 * cosine)
        .number(4 * (cosine - (text.centrality[own] + text.centrality[last]) / 2));
    input.amount(shared.weight()).number(shared.rarest()).number(3 * shared.share());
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
      input.number(3 * (cosine - bestCosine)).number(3 * (shared.share() - bestShare));
    }
    for (int back = 2; back <= Math.min(3, step); back++) {
      int earlier = order[step - back];
      input.number(4 * (text.cosines.of(own, earlier) - text.centrality[own]));
      input.number(3 * text.shares.of(own, earlier)).flag(true);
      input.flag(at(step - back).clause.subjectLemma().equals(at(step).clause.subjectLemma()));
    }
  }

  private void addGivenWords(SparseInput input, int step) {
    WeightedStems stems = at(step).embedding.stems();
    double[] byHistory = new double[HISTORIES];
    double foretold = 0;
    for (int i = 0; i < stems.size(); i++) {
      Use use = text.stems[order[step]][i];
      int history = history(use, met.step(use.index), step);
      byHistory[history] += stems.weight(i);
      foretold += history == 1 ? stems.weight(i) * Math.min(4, use.sentences - 1) : 0;
      met.meet(use.index, step, Role.OTHER);
    }
    for (double weight : byHistory) {
      input.amount(weight).number(2 * weight / (stems.total() + 0.5));
    }
    input.amount(foretold);
  }

  private void addNouns(SparseInput input, int step) {
    List<Noun> nouns = at(step).nouns;
    int byForm = FORMS * HISTORIES;
    for (int i = 0; i < nouns.size(); i++) {
      Noun noun = nouns.get(i);
      Use use = text.nouns[order[step]][i];
      if (met.step(use.index) != step) {
        int history = history(use, met.step(use.index), step);
        int cell = noun.form().ordinal() * HISTORIES + history;
        boolean subject = noun.role() == Role.SUBJECT;
        input.set(cell + (subject ? byForm : 0), subject ? 0.7 : 0.4);
        if (use.sentences > 1 && use.fullest > 0) {
          input.set(cell + (noun.detail() == use.fullest ? 2 : 3) * byForm, 0.4);
        }
        if (history == 2) {
          input.set(4 * byForm + 3 * met.role(use.index).ordinal() + noun.role().ordinal(), 0.6);
        }
        met.meet(use.index, step, noun.role());
      }
    }
    input.skip(4 * byForm + 9);
  }

  /** Returns 0 if no other sentence has it, 1 if only later ones, else 2, 3 or 4 by its age. */
  private int history(Use use, int last, int step) {
    if (use.sentences == 1) {
      return 0;
    }
    return last < 0 || (last < body && step == body) ? 1 : 1 + Math.min(3, step - last);
  }

  private void addPronouns(SparseInput input, int step) {
    SentenceProfile own = at(step);
    for (Pronoun pronoun : PRONOUNS) {
      int last = lastPronoun[pronoun.ordinal()];
      if (own.used.contains(pronoun)) {
        int age = last == 0 ? 0 : Math.min(2, step + 1 - last);
        int offered = step > 0 && at(step - 1).offered.contains(pronoun) ? 1 : 0;
        input.set((own.leaning.contains(pronoun) ? 6 : 0) + 2 * age + offered, 1);
        lastPronoun[pronoun.ordinal()] = step + 1;
      } else if (last == step && step > 0) {
        input.set(12, 1);
      }
      input.skip(13);
    }
  }
}
