package org.textcoherence.opennlp.internal.words;

import java.util.ArrayList;
import java.util.List;
import java.util.StringTokenizer;
import org.textcoherence.api.PartOfSpeech;

/** A Penn tag and a universal part of speech, which the tagger chooses together. */
public record Tag(int index, String penn, PartOfSpeech partOfSpeech) {
  /** The pairs that are common in the treebanks; the first of a part of speech is its default. */
  private static final Tag[] ALL =
      parse(
          """
          NN/NOUN NNS/NOUN NNP/PROPN NNPS/PROPN ADD/PROPN PRP/PRON PRP$/PRON WDT/PRON DT/PRON
          WP/PRON WP$/PRON NN/PRON EX/PRON VB/VERB VBN/VERB VBD/VERB VBG/VERB VBP/VERB VBZ/VERB
          NNP/VERB VB/AUX VBZ/AUX VBP/AUX VBD/AUX VBN/AUX VBG/AUX MD/AUX JJ/ADJ JJR/ADJ JJS/ADJ
          NNP/ADJ RB/ADV RBR/ADV RBS/ADV WRB/ADV IN/ADP RP/ADP IN/SCONJ CC/CCONJ DT/DET PDT/DET
          WDT/DET CD/NUM LS/NUM TO/PART RB/PART POS/PART UH/INTJ NFP/PUNCT ./PUNCT ,/PUNCT :/PUNCT
          -LRB-/PUNCT -RRB-/PUNCT ``/PUNCT ''/PUNCT HYPH/PUNCT SYM/SYM $/SYM NN/SYM FW/X AFX/X""");

  /** The number of tags. A set of tags fits in the bits of a {@code long}. */
  public static final int COUNT = ALL.length;

  /** The set of all tags. */
  public static final long ANY = (1L << COUNT) - 1;

  /** Stands for no tag. */
  public static final int NONE = COUNT;

  /** Returns the tag with the index. */
  public static Tag at(int index) {
    return ALL[index];
  }

  /** Returns the tag with both halves, or else the default of the part of speech. */
  public static Tag closest(String penn, PartOfSpeech partOfSpeech) {
    long candidates = named(partOfSpeech.name());
    long exact = candidates & named(penn);
    return at(Long.numberOfTrailingZeros(exact == 0 ? candidates : exact));
  }

  /** Returns the set of tags that have this name as either half. */
  static long named(String name) {
    long tags = 0;
    for (Tag tag : ALL) {
      if (tag.penn.equals(name) || tag.partOfSpeech.name().equals(name)) {
        tags |= 1L << tag.index;
      }
    }
    return tags;
  }

  private static Tag[] parse(String pairs) {
    List<Tag> tags = new ArrayList<>();
    for (var names = new StringTokenizer(pairs, "/ \n"); names.hasMoreTokens(); ) {
      tags.add(new Tag(tags.size(), names.nextToken(), PartOfSpeech.valueOf(names.nextToken())));
    }
    return tags.toArray(new Tag[0]);
  }
}
