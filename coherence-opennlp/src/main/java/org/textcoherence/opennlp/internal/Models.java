package org.textcoherence.opennlp.internal;

import static org.textcoherence.opennlp.internal.resources.ModelResources.read;

import java.io.BufferedOutputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.FutureTask;
import opennlp.tools.sentdetect.SentenceModel;
import opennlp.tools.tokenize.TokenizerModel;
import org.jspecify.annotations.Nullable;
import org.textcoherence.api.ModelFileException;
import org.textcoherence.opennlp.internal.linear.Classifier;
import org.textcoherence.opennlp.internal.linear.Shortcuts;
import org.textcoherence.opennlp.internal.trees.MoveWeights;
import org.textcoherence.opennlp.internal.words.Lemmatizer;
import org.textcoherence.opennlp.internal.words.Lexicon;

/** Everything that was trained, one file each. All of it is immutable. */
public record Models(
    SentenceModel sentences,
    TokenizerModel tokens,
    Lexicon lexicon,
    Classifier tags,
    Lemmatizer lemmatizer,
    MoveWeights moves,
    Classifier relations,
    Shortcuts tagShortcuts,
    Shortcuts moveShortcuts,
    Shortcuts relationShortcuts) {

  private static volatile @Nullable Models bundled;

  /** Returns the models in this jar. They are constants, so all parsers share one copy. */
  public static synchronized Models bundled() {
    if (bundled == null) {
      bundled = load();
    }
    return bundled;
  }

  /** Loads them on a thread of their own. A failure comes again to whoever needs them. */
  static void loadAhead() {
    if (bundled == null) {
      inBackground(new FutureTask<>(Models::bundled));
    }
  }

  private static void inBackground(Runnable task) {
    new Thread(task, "coherence-opennlp-loader").start();
  }

  /** OpenNLP's classes take as long to start as our tables take to read, so the two overlap. */
  private static Models load() {
    var sentences =
        CompletableFuture.supplyAsync(
            () -> read("sentences.bin", SentenceModel::new), Models::inBackground);
    var tokens = sentences.thenApply(unused -> read("tokens.bin", TokenizerModel::new));
    Lexicon lexicon = read("lexicon.bin", Lexicon::read);
    Classifier tags = read("tags.bin", Classifier::read);
    Lemmatizer lemmatizer = read("lemmas.bin", in -> Lemmatizer.read(in, lexicon));
    MoveWeights moves = read("moves.bin", MoveWeights::read);
    Classifier relations = read("relations.bin", Classifier::read);
    Shortcuts tagShortcuts = read("tag-shortcuts.bin", Shortcuts::read);
    Shortcuts moveShortcuts = read("move-shortcuts.bin", Shortcuts::read);
    Shortcuts relationShortcuts = read("relation-shortcuts.bin", Shortcuts::read);
    try {
      return new Models(
          sentences.join(),
          tokens.join(),
          lexicon,
          tags,
          lemmatizer,
          moves,
          relations,
          tagShortcuts,
          moveShortcuts,
          relationShortcuts);
    } catch (CompletionException e) {
      throw e.getCause() instanceof ModelFileException cause ? cause : e;
    }
  }

  /** Writes the files into the folder. */
  public void save(Path folder) throws IOException {
    write(folder.resolve("lexicon.bin"), lexicon::write);
    write(folder.resolve("sentences.bin"), sentences::serialize);
    write(folder.resolve("tokens.bin"), tokens::serialize);
    write(folder.resolve("tags.bin"), tags::write);
    write(folder.resolve("lemmas.bin"), lemmatizer::write);
    write(folder.resolve("moves.bin"), moves::write);
    write(folder.resolve("relations.bin"), relations::write);
    write(folder.resolve("tag-shortcuts.bin"), tagShortcuts::write);
    write(folder.resolve("move-shortcuts.bin"), moveShortcuts::write);
    write(folder.resolve("relation-shortcuts.bin"), relationShortcuts::write);
  }

  private static void write(Path file, Writer writer) throws IOException {
    try (var out = new DataOutputStream(new BufferedOutputStream(Files.newOutputStream(file)))) {
      writer.write(out);
    }
  }

  private interface Writer {
    void write(DataOutputStream out) throws IOException;
  }
}
