package org.textcoherence.bench.models;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.Function;
import org.textcoherence.api.Document;
import org.textcoherence.api.Sentence;
import org.textcoherence.api.Token;
import org.textcoherence.corpus.Example;
import org.textcoherence.features.ProseExtractor;
import org.textcoherence.pipeline.Pipeline;
import org.textcoherence.text.Text;

/**
 * Faults inside sentences, of the kinds that generated text has. Moving whole sentences never makes
 * them, so it cannot teach a model what they cost.
 */
public enum Lapse {
  /** A sentence runs on into the words of another text. */
  RAMBLE {
    @Override
    Sentence spoil(Sentence own, Sentence foreign, Random random) {
      List<Token> tokens = new ArrayList<>(own.startingAt(0).tokens());
      for (Token token : foreign.startingAt(own.text().length() + 1).tokens()) {
        int head = token.head() == Token.ROOT ? Token.ROOT : token.head() + own.size();
        tokens.add(token.toBuilder().dependency(head, token.relation()).build());
      }
      return Sentence.of(own.text() + " " + foreign.text(), 0, tokens);
    }
  },

  /** A sentence runs on into the content words of another text, with no grammar between them. */
  SALAD {
    @Override
    Sentence spoil(Sentence own, Sentence foreign, Random random) {
      List<Token> content =
          foreign.tokens().stream()
              .filter(token -> ProseExtractor.isContent(token) || !ProseExtractor.isWord(token))
              .map(token -> token.toBuilder().dependency(Token.ROOT, token.relation()).build())
              .toList();
      return RAMBLE.spoil(own, Sentence.of(foreign.text(), foreign.start(), content), random);
    }
  },

  /** A sentence gives way to most of another of the same text. */
  ECHO {
    @Override
    Sentence spoil(Sentence own, Sentence other, Random random) {
      return reword(other, token -> random.nextInt(6) == 0 ? "also" : token.form());
    }
  },

  /** A sentence's pronouns turn to somebody else. */
  STRANGER {
    @Override
    Sentence spoil(Sentence own, Sentence foreign, Random random) {
      boolean male = random.nextBoolean();
      return reword(
          own,
          token ->
              switch (token.lowerForm()) {
                case "he", "she", "they", "i", "we" -> male ? "he" : "she";
                case "his", "her", "their", "my", "our" -> male ? "his" : "her";
                case "him", "them", "me" -> male ? "him" : "her";
                default -> token.form();
              });
    }
  };

  abstract Sentence spoil(Sentence own, Sentence foreign, Random random);

  /** Gives each passage one worse form, in which one sentence has this fault. */
  public List<Example> examples(List<Example> passages, Pipeline pipeline) {
    Random random = new Random(1);
    List<Document> documents = passages.stream().map(p -> pipeline.parse(p.text())).toList();
    List<Example> examples = new ArrayList<>();
    for (Document document : documents) {
      Document other = this == ECHO ? document : documents.get(random.nextInt(documents.size()));
      List<Sentence> sentences = new ArrayList<>(document.sentences());
      int place = random.nextInt(sentences.size());
      Sentence own = sentences.get(place);
      Sentence source = other.sentence(random.nextInt(other.size()));
      sentences.set(place, spoil(own, source, random));
      if (!source.equals(own) && !sentences.get(place).equals(own)) {
        examples.add(
            Example.builder(name(), Text.of(document))
                .permutedTexts(List.of(Text.of(document.withSentences(sentences))))
                .build());
      }
    }
    return examples;
  }

  private static Sentence reword(Sentence sentence, Function<Token, String> wording) {
    List<Token> tokens = new ArrayList<>();
    for (Token token : sentence.tokens()) {
      String word = wording.apply(token);
      tokens.add(
          word.equalsIgnoreCase(token.form())
              ? token
              : Token.builder(word, token.start(), token.end())
                  .partOfSpeech(token.partOfSpeech())
                  .tag(token.tag())
                  .dependency(token.head(), token.relation())
                  .build());
    }
    return Sentence.of(sentence.text(), sentence.start(), tokens).inParagraph(sentence.paragraph());
  }
}
