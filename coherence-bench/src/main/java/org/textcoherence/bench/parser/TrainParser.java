package org.textcoherence.bench.parser;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import opennlp.tools.sentdetect.SentenceModel;
import opennlp.tools.tokenize.TokenizerModel;
import org.textcoherence.api.Document;
import org.textcoherence.api.Sentence;
import org.textcoherence.bench.data.DataFolder;
import org.textcoherence.bench.data.Prose;
import org.textcoherence.opennlp.internal.Models;
import org.textcoherence.opennlp.internal.linear.Classifier;
import org.textcoherence.opennlp.internal.linear.Features;
import org.textcoherence.opennlp.internal.resources.ModelResources;
import org.textcoherence.opennlp.internal.text.SentenceSplitter;
import org.textcoherence.opennlp.internal.text.TokenSplitter;
import org.textcoherence.opennlp.internal.trees.Labeller;
import org.textcoherence.opennlp.internal.trees.MoveWeights;
import org.textcoherence.opennlp.internal.trees.TaggedWords;
import org.textcoherence.opennlp.internal.words.Lexicon;
import org.textcoherence.opennlp.internal.words.Words;

/** Trains all models of the default parser, and writes them among its resources. */
public final class TrainParser {
  private static final List<String> TREEBANKS = List.of("ewt-train", "gum-train");
  private static final List<String> PROSE = List.of("oanc", "fiction", "onestop");
  private static final int LOWER_CASE_EVERY = 6;
  private static final int GET_PASSIVE_EVERY = 5;
  private static final int WATCH_EVERY = 6;
  private static final int SUMMED_MODELS = 3;
  private static final int RELATION_FEATURES = 16_000;

  private TrainParser() {}

  /** Takes the data folder. */
  public static void main(String[] args) throws IOException {
    DataFolder data = DataFolder.fromArguments(args);
    System.setProperty("org.slf4j.simpleLogger.log.opennlp", "warn");
    Path folder =
        Path.of(System.getProperty("coherence.root", "."))
            .resolve("coherence-opennlp/src/main/resources/" + ModelResources.FOLDER);
    train(data).save(folder);
    System.err.println("Wrote the models to " + folder);
  }

  private static Models train(DataFolder data) throws IOException {
    List<Document> documents =
        TREEBANKS.stream().flatMap(name -> data.treebank(name).stream()).toList();
    List<Sentence> sentences =
        documents.stream().flatMap(document -> document.sentences().stream()).toList();
    List<GoldTree> trees = trees(sentences);
    System.err.println("1/6 Sentences and tokens");
    SentenceModel sentenceModel = SplitterTraining.sentences(documents);
    TokenizerModel tokenModel = SplitterTraining.tokens(documents);
    System.err.println("2/6 Lexicon");
    List<List<String>> prose =
        prose(
            data,
            SentenceSplitter.withRules(sentenceModel, new Lexicon(List.of())),
            TokenSplitter.withRules(tokenModel));
    Lexicon lexicon = lexicon(prose, trees);
    System.err.println("3/6 Tags");
    Classifier tags = TaggerTraining.train(trees, lexicon, SUMMED_MODELS);
    List<Lesson> lessons = lessons(trees, TaggerTraining.jackknife(trees, lexicon), lexicon);
    System.err.println("4/6 Heads");
    MoveWeights moves = MoveTraining.train(lessons);
    System.err.println("5/6 Relations");
    Classifier relations = relations(lessons);
    System.err.println("6/6 Shortcuts and lemmas");
    ShortcutTraining shortcuts = new ShortcutTraining(tags, moves, relations);
    watched(prose, trees).forEach(forms -> shortcuts.watch(Words.of(forms, lexicon)));
    return new Models(
        sentenceModel,
        tokenModel,
        lexicon,
        tags,
        LemmaTraining.train(sentences, lexicon),
        moves,
        relations,
        shortcuts.tags(),
        shortcuts.moves(),
        shortcuts.relations());
  }

  /** The treebanks bring informal text, and a sample of the prose brings rarer contexts. */
  private static List<List<String>> watched(List<List<String>> prose, List<GoldTree> trees) {
    List<List<String>> sentences = new ArrayList<>();
    trees.forEach(tree -> sentences.add(tree.forms()));
    for (int i = 0; i < prose.size(); i += WATCH_EVERY) {
      sentences.add(prose.get(i));
    }
    return sentences;
  }

  /** Some sentences come a second time: in lower case, or with another kind of passive. */
  private static List<GoldTree> trees(List<Sentence> sentences) {
    List<GoldTree> trees = new ArrayList<>();
    for (int i = 0; i < sentences.size(); i++) {
      GoldTree tree = GoldTree.of(sentences.get(i));
      trees.add(tree);
      if (i % LOWER_CASE_EVERY == 0) {
        trees.add(tree.inLowerCase());
      } else if (i % GET_PASSIVE_EVERY == 0
          && !tree.withGetPassives().forms().equals(tree.forms())) {
        trees.add(tree.withGetPassives());
      }
    }
    return trees;
  }

  /** Returns the tokens of each sentence of the unannotated text. */
  private static List<List<String>> prose(
      DataFolder data, SentenceSplitter sentences, TokenSplitter tokens) {
    Map<String, String> shared = new HashMap<>();
    List<List<String>> result = new ArrayList<>();
    for (String name : PROSE) {
      for (Prose prose : Prose.read(data, name)) {
        for (SentenceSplitter.Place place : sentences.split(prose.text())) {
          String sentence = prose.text().substring(place.start(), place.end());
          result.add(
              tokens.split(sentence).stream()
                  .map(span -> sentence.substring(span.getStart(), span.getEnd()))
                  .map(form -> shared.computeIfAbsent(form, first -> first))
                  .toList());
        }
      }
    }
    return result;
  }

  private static Lexicon lexicon(List<List<String>> prose, List<GoldTree> trees) {
    List<List<String>> text = new ArrayList<>(prose);
    trees.forEach(tree -> text.add(tree.forms()));
    Lexicon untagged = LexiconTraining.cluster(text);
    return LexiconTraining.addTags(untagged, TaggerTraining.train(trees, untagged, 1), text, trees);
  }

  private static List<Lesson> lessons(List<GoldTree> trees, List<int[]> tags, Lexicon lexicon) {
    List<Lesson> lessons = new ArrayList<>();
    for (int i = 0; i < trees.size(); i++) {
      Words words = Words.of(trees.get(i).forms(), lexicon);
      lessons.add(new Lesson(new TaggedWords(words, tags.get(i)), trees.get(i)));
    }
    return lessons;
  }

  private static Classifier relations(List<Lesson> lessons) {
    PerceptronExamples examples = new PerceptronExamples();
    Features features = new Features();
    for (Lesson lesson : lessons) {
      GoldTree tree = lesson.tree();
      Labeller labeller = new Labeller(lesson.words(), tree.heads());
      for (int i = 0; i < tree.heads().length; i++) {
        if (labeller.isDoubtful(i)) {
          labeller.describe(i, tree.relations(), features);
          examples.add(features, tree.relations()[i]);
        }
      }
    }
    return examples.train(SUMMED_MODELS, RELATION_FEATURES);
  }
}
