package org.textcoherence.bench.neural;

import com.google.common.collect.Lists;
import com.google.common.collect.Streams;
import com.google.common.hash.Hashing;
import java.io.BufferedInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import org.textcoherence.api.Analysis;
import org.textcoherence.api.Sentence;
import org.textcoherence.neural.internal.ModelFolder;
import org.textcoherence.neural.internal.hub.Hub;
import org.textcoherence.neural.internal.hub.Repository;
import org.textcoherence.neural.internal.llama.LanguageModel;
import org.textcoherence.neural.internal.llama.Likelihoods;
import org.textcoherence.neural.internal.reading.Floats;
import org.textcoherence.neural.internal.reading.ReadSentence;
import org.textcoherence.neural.internal.reading.ReadText;
import org.textcoherence.neural.internal.reading.ReadableDocument;
import org.textcoherence.neural.internal.reading.ReadingMethod;
import org.textcoherence.spi.Host;

/**
 * The language model's readings, each kept in a file of a folder, since reading is slow. Delete the
 * folder when the way of reading changes.
 */
final class ReadingCache {
  private static final int BATCH = 64;

  private final Path folder;
  private final LanguageModel model;

  ReadingCache(Path folder) throws IOException {
    this.folder = Files.createDirectories(folder);
    Host host = Host.defaults();
    Hub hub = Hub.of(System.getenv());
    this.model =
        new LanguageModel(
            ModelFolder.find(Repository.DEFAULT.name(), hub, host.progress()).path(),
            host.threads());
  }

  /** Returns each text's reading in its given order. */
  List<ReadText> read(List<Analysis> texts) {
    for (List<Analysis> batch : Lists.partition(texts, BATCH)) {
      Map<Path, Analysis> unread = new LinkedHashMap<>();
      batch.forEach(text -> unread.put(file(text), text));
      unread.keySet().removeIf(Files::exists);
      Streams.forEachPair(
          unread.values().stream(),
          ReadableDocument.readAll(
              List.copyOf(unread.values()),
              model,
              ReadingMethod.probed(UnaryOperator.identity()),
              (task, done, total) -> {})
              .stream(),
          (text, read) -> store(file(text), read.inOrder(text.givenOrder())));
    }
    return Lists.transform(texts, text -> load(file(text)));
  }

  private Path file(Analysis text) {
    List<List<String>> parts =
        List.of(
            Lists.transform(text.context().sentences(), Sentence::plainText),
            Lists.transform(text.document().sentences(), sentence -> sentence.plainText() + "\0"));
    return folder.resolve(Hashing.sha256().hashUnencodedChars(parts.toString()).toString());
  }

  private static void store(Path file, ReadText text) {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (DataOutputStream out = new DataOutputStream(bytes)) {
      write(out, text.context());
      out.writeDouble(text.ending());
      out.writeInt(text.sentences().size());
      for (ReadSentence sentence : text.sentences()) {
        out.writeInt(sentence.place());
        write(out, sentence.tokens());
        write(out, sentence.alone().toArray());
        write(out, sentence.inPlace().toArray());
        write(out, sentence.readout().toArray());
      }
      Path part = Files.write(Path.of(file + ".part"), bytes.toByteArray());
      Files.move(part, file, StandardCopyOption.ATOMIC_MOVE);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static ReadText load(Path file) {
    try (DataInputStream in =
        new DataInputStream(new BufferedInputStream(Files.newInputStream(file)))) {
      List<Integer> context = integers(in);
      double ending = in.readDouble();
      List<ReadSentence> sentences = new ArrayList<>();
      for (int left = in.readInt(); left > 0; left--) {
        sentences.add(
            new ReadSentence(
                in.readInt(),
                integers(in),
                new Likelihoods(floats(in)),
                new Likelihoods(floats(in)),
                new Floats(floats(in))));
      }
      return new ReadText(context, sentences, ending);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static void write(DataOutputStream out, List<Integer> values) throws IOException {
    out.writeInt(values.size());
    for (int value : values) {
      out.writeInt(value);
    }
  }

  private static void write(DataOutputStream out, float[] values) throws IOException {
    out.writeInt(values.length);
    for (float value : values) {
      out.writeFloat(value);
    }
  }

  private static List<Integer> integers(DataInputStream in) throws IOException {
    List<Integer> values = new ArrayList<>();
    for (int left = in.readInt(); left > 0; left--) {
      values.add(in.readInt());
    }
    return values;
  }

  private static float[] floats(DataInputStream in) throws IOException {
    float[] values = new float[in.readInt()];
    ByteBuffer.wrap(in.readNBytes(values.length * Float.BYTES)).asFloatBuffer().get(values);
    return values;
  }
}
