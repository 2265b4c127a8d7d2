package org.textcoherence.opennlp.internal.words;

import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.textcoherence.api.PartOfSpeech;

/** Finds lemmas: irregular ones in a table, and the others by taking off an ending. */
public final class Lemmatizer {
  private final List<Irregular> irregulars;
  private final List<Map<String, String>> irregularsByTag = new ArrayList<>();
  private final Lexicon lexicon;

  /** A word whose lemma, under this tag, the rules do not find. */
  public record Irregular(int tag, String key, String lemma) {}

  /** Takes the exceptions, and the lexicon that says which stems exist. */
  public Lemmatizer(List<Irregular> irregulars, Lexicon lexicon) {
    this.irregulars = List.copyOf(irregulars);
    this.lexicon = lexicon;
    for (int tag = 0; tag < Tag.COUNT; tag++) {
      irregularsByTag.add(new HashMap<>());
    }
    for (Irregular irregular : irregulars) {
      irregularsByTag.get(irregular.tag()).put(irregular.key(), irregular.lemma());
    }
  }

  /** Returns the lemma, which is in lower case unless the word is a name or "I". */
  public String lemma(String form, Word word, Tag tag) {
    if (tag.partOfSpeech() == PartOfSpeech.PROPN || tag.penn().equals("NNP")) {
      return tag.penn().equals("NNPS") ? singularName(form, word) : form;
    }
    String irregular = irregularsByTag.get(tag.index()).get(word.key());
    if (irregular != null) {
      return irregular;
    }
    String lower = form.toLowerCase(Locale.ROOT);
    String lemma =
        switch (tag.penn()) {
          case "NNS", "VBZ" -> withoutS(lower);
          case "VBD", "VBN" -> without("ed", lower);
          case "VBG" -> without("ing", lower);
          case "JJR", "RBR" -> without("er", lower);
          case "JJS", "RBS" -> without("est", lower);
          default -> lower;
        };
    return lemma.equals(word.key()) ? word.key() : shared(lemma);
  }

  private String singularName(String form, Word word) {
    String singular = withoutS(word.key());
    boolean shorter = singular.length() < form.length() && word.key().startsWith(singular);
    return shorter ? form.substring(0, singular.length()) : form;
  }

  private String withoutS(String word) {
    if (word.endsWith("men")) {
      return cut(word, 2) + "an";
    }
    if (word.length() < 3 || !word.endsWith("s") || word.endsWith("ss")) {
      return word;
    }
    String plain = cut(word, 1);
    if (word.endsWith("ies") && word.length() > 4) {
      return commoner(cut(word, 3) + "y", plain);
    }
    if (endsWithAny(word, "sses", "xes", "ches", "shes", "zzes")) {
      return commoner(cut(word, 2), plain);
    }
    if (endsWithAny(word, "ses", "oes") && frequency(plain) == 0) {
      return commoner(commoner(plain, cut(word, 2)), cut(word, 2) + "is");
    }
    return plain;
  }

  private String without(String ending, String word) {
    if (word.length() < ending.length() + 2 || !word.endsWith(ending)) {
      return word;
    }
    String stem = cut(word, ending.length());
    int last = stem.length() - 1;
    if (stem.charAt(last) == 'i' && ending.charAt(0) == 'e') {
      return commoner(cut(stem, 1) + "y", stem + "e");
    }
    if (stem.charAt(last) == stem.charAt(last - 1)) {
      return last < 3 || (endsWithAny(stem, "ll", "ss", "ff", "zz") && frequency(stem) > 0)
          ? stem
          : cut(stem, 1);
    }
    // Had "hoped" come from "hop", it would have doubled its last letter.
    boolean lostE = isShortSyllable(stem) && frequency(stem + "e") > 0;
    if (lostE || endsWithAny(stem, "v", "c", "u", "iz", "bl", "dg")) {
      return stem + "e";
    }
    return endsWithAny(stem, "at", "is", "ag", "rg", "ur", "os", "ut", "id")
        ? commoner(stem + "e", stem)
        : commoner(stem, stem + "e");
  }

  private static boolean isShortSyllable(String stem) {
    int last = stem.length() - 1;
    for (int i = 0; i <= last; i++) {
      if (("aeiou".indexOf(stem.charAt(i)) >= 0) != (i == last - 1)) {
        return false;
      }
    }
    return "wxy".indexOf(stem.charAt(last)) < 0;
  }

  private String commoner(String preferred, String other) {
    return frequency(other) > frequency(preferred) ? other : preferred;
  }

  private int frequency(String word) {
    return lexicon.get(word).frequency();
  }

  private String shared(String lemma) {
    return lexicon.get(lemma).key();
  }

  private static String cut(String word, int characters) {
    return word.substring(0, word.length() - characters);
  }

  private static boolean endsWithAny(String word, String... endings) {
    for (String ending : endings) {
      if (word.endsWith(ending)) {
        return true;
      }
    }
    return false;
  }

  /** Reads what {@link #write} wrote. */
  public static Lemmatizer read(DataInputStream in, Lexicon lexicon) throws IOException {
    List<Irregular> irregulars = new ArrayList<>();
    for (int left = in.readInt(); left > 0; left--) {
      irregulars.add(new Irregular(in.readByte(), in.readUTF(), in.readUTF()));
    }
    return new Lemmatizer(irregulars, lexicon);
  }

  /** Writes the exceptions. */
  public void write(DataOutputStream out) throws IOException {
    out.writeInt(irregulars.size());
    for (Irregular irregular : irregulars) {
      out.writeByte(irregular.tag());
      out.writeUTF(irregular.key());
      out.writeUTF(irregular.lemma());
    }
  }
}
