package org.textcoherence.bench.parser;

import com.google.common.base.Splitter;
import java.util.ArrayList;
import java.util.List;
import org.textcoherence.api.PartOfSpeech;
import org.textcoherence.opennlp.internal.words.Lemmatizer.Irregular;
import org.textcoherence.opennlp.internal.words.Tag;

/** Irregular English words, as the treebanks are too small to show each under each tag. */
final class IrregularForms {
  /** Each entry is a lemma and its past forms. */
  private static final String VERBS =
      """
      arise arose arisen, awake awoke awoken, bear bore borne, beat beaten, become became,
      begin began begun, behold beheld, bend bent, bind bound, bite bit bitten, bleed bled,
      blow blew blown, break broke broken, breed bred, bring brought, build built, burn burnt,
      buy bought, catch caught, choose chose chosen, cling clung, come came, creep crept,
      deal dealt, dig dug, do did done, draw drew drawn, dream dreamt, drink drank drunk,
      drive drove driven, dwell dwelt, eat ate eaten, fall fell fallen, feed fed, feel felt,
      fight fought, find found, flee fled, fling flung, fly flew flown, forbid forbade forbidden,
      foresee foresaw foreseen, forget forgot forgotten, forgive forgave forgiven, free freed,
      freeze froze frozen, get got gotten, give gave given, go went gone, grind ground,
      grow grew grown, hang hung, hear heard, hide hid hidden, hold held, keep kept, kneel knelt,
      know knew known, lay laid, lead led, leap leapt, learn learnt, leave left, lend lent,
      lie lay lain, light lit, lose lost, make made, mean meant, meet met, mislead misled,
      mistake mistook mistaken, overcome overcame, overhear overheard, overrun overran,
      oversee oversaw overseen, overtake overtook overtaken, overthrow overthrew overthrown,
      pay paid, prove proven, rebuild rebuilt, repay repaid, rewrite rewrote rewritten,
      ride rode ridden, ring rang rung, rise rose risen, run ran, say said, see saw seen,
      seek sought, sell sold, send sent, shake shook shaken, shine shone, shoot shot, show shown,
      shrink shrank shrunk, sing sang sung, sink sank sunk, sit sat, slay slew slain, sleep slept,
      slide slid, speak spoke spoken, speed sped, spend spent, spin spun, spring sprang sprung,
      stand stood, steal stole stolen, stick stuck, sting stung, stride strode,
      strike struck stricken, strive strove, swear swore sworn, sweep swept, swell swollen,
      swim swam swum, swing swung, take took taken, teach taught, tear tore torn, tell told,
      think thought, throw threw thrown, undergo underwent undergone, understand understood,
      undertake undertook undertaken, uphold upheld, wake woke woken, wear wore worn,
      weave wove woven, weep wept, win won, wind wound, withdraw withdrew withdrawn,
      withhold withheld, withstand withstood, write wrote written""";

  /** Each entry is a lemma and its plural. */
  private static final String NOUNS =
      """
      analysis analyses, bacterium bacteria, bus buses, calf calves, crisis crises,
      criterion criteria, diagnosis diagnoses, foot feet, fungus fungi, gas gases, goose geese,
      half halves, hypothesis hypotheses, index indices, knife knives, larva larvae, leaf leaves,
      life lives, loaf loaves, locus loci, matrix matrices, mouse mice, nucleus nuclei, ox oxen,
      phenomenon phenomena, self selves, shelf shelves, stimulus stimuli, thief thieves,
      tooth teeth, wife wives, wolf wolves""";

  private IrregularForms() {}

  static List<Irregular> all() {
    List<Irregular> all = new ArrayList<>();
    add(VERBS, Tag.closest("VBD", PartOfSpeech.VERB), all);
    add(VERBS, Tag.closest("VBN", PartOfSpeech.VERB), all);
    add(NOUNS, Tag.closest("NNS", PartOfSpeech.NOUN), all);
    return all;
  }

  private static void add(String entries, Tag tag, List<Irregular> all) {
    for (String entry : Splitter.on(',').trimResults().split(entries)) {
      List<String> words = Splitter.on(' ').splitToList(entry);
      for (String form : words.subList(1, words.size())) {
        all.add(new Irregular(tag.index(), form, words.get(0)));
      }
    }
  }
}
