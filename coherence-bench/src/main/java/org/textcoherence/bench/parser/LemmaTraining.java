package org.textcoherence.bench.parser;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.textcoherence.api.Sentence;
import org.textcoherence.api.Token;
import org.textcoherence.opennlp.internal.words.Lemmatizer;
import org.textcoherence.opennlp.internal.words.Lemmatizer.Irregular;
import org.textcoherence.opennlp.internal.words.Lexicon;
import org.textcoherence.opennlp.internal.words.Spelling;
import org.textcoherence.opennlp.internal.words.Tag;

/** Collects irregular lemmas: a list, and then the treebanks' wherever the rules differ. */
final class LemmaTraining {
  private LemmaTraining() {}

  static Lemmatizer train(List<Sentence> sentences, Lexicon lexicon) {
    Lemmatizer rules = new Lemmatizer(List.of(), lexicon);
    List<Irregular> irregulars = new ArrayList<>(IrregularForms.all());
    for (int index = 0; index < Tag.COUNT; index++) {
      Tag tag = Tag.at(index);
      lemmasByWord(sentences, tag)
          .forEach(
              (key, lemmas) -> {
                String usual =
                    Collections.max(lemmas.entrySet(), Map.Entry.comparingByValue()).getKey();
                String regular = rules.lemma(key, lexicon.get(key), tag);
                if (usual.equals("I") || !usual.equalsIgnoreCase(regular)) {
                  irregulars.add(new Irregular(tag.index(), key, usual));
                }
              });
    }
    return new Lemmatizer(irregulars, lexicon);
  }

  private static Map<String, Map<String, Integer>> lemmasByWord(List<Sentence> sentences, Tag tag) {
    Map<String, Map<String, Integer>> lemmas = new TreeMap<>();
    for (Sentence sentence : sentences) {
      for (Token token : sentence.tokens()) {
        if (token.partOfSpeech() == tag.partOfSpeech()
            && token.tag().equals(tag.penn())
            && !token.tag().startsWith("NNP")
            && token.form().matches("[\\p{L}'’]*\\p{L}")
            && !token.features().matches(".*(Typo|Abbr)=Yes.*")) {
          lemmas
              .computeIfAbsent(Spelling.key(token.form()), key -> new TreeMap<>())
              .merge(token.lemma(), 1, Integer::sum);
        }
      }
    }
    return lemmas;
  }
}
