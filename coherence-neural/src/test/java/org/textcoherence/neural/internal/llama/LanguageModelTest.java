package org.textcoherence.neural.internal.llama;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.concurrent.CancellationException;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.textcoherence.api.CoherenceException;
import org.textcoherence.api.ModelFileException;
import org.textcoherence.neural.TinyModel;

class LanguageModelTest {
  @TempDir Path folder;

  static double[] logProbabilities(LanguageModel model, int[] tokens) {
    Continuation all = new Continuation(new int[] {model.startToken()}, tokens);
    return values(model.read(List.of(all), Softmax.FULL, read -> {}).get(0));
  }

  private static double[] values(Likelihoods read) {
    return IntStream.range(0, read.size()).mapToDouble(read::logProbability).toArray();
  }

  private double[] readByTiny(TinyModel tiny) {
    try (LanguageModel model = new LanguageModel(tiny.writeTo(folder), 1)) {
      return logProbabilities(model, new int[] {5, 200, 17, 17, 260, 99});
    }
  }

  /** The figures are what reference.py gives for the same weights. */
  @ParameterizedTest
  @ValueSource(strings = {"BF16", "F16", "F32"})
  void agreesWithTransformers(String type) {
    TinyModel tiny = new TinyModel();
    tiny.type = type;
    assertThat(readByTiny(tiny))
        .containsExactly(
            new double[] {-5.4609, -5.3358, -6.8359, -5.4215, -7.0313, -6.4133}, within(1e-3));
  }

  @Test
  void agreesWithTransformersOnLlama3() {
    assertThat(readByTiny(TinyModel.likeLlama3()))
        .containsExactly(
            new double[] {-5.9527, -9.4827, -5.7234, -6.4777, -6.7201, -7.9691}, within(1e-3));
  }

  @Test
  void probabilitiesAddUpToOne() {
    try (LanguageModel model = new LanguageModel(new TinyModel().writeTo(folder), 1)) {
      List<Likelihoods> all =
          model.read(
              IntStream.range(0, 267)
                  .mapToObj(next -> new Continuation(new int[] {0, 7}, new int[] {next}))
                  .toList(),
              Softmax.FULL,
              read -> {});
      double[] logs = all.stream().mapToDouble(read -> read.logProbability(0)).toArray();
      assertThat(Arrays.stream(logs).map(Math::exp).sum()).isCloseTo(1, within(1e-4));
    }
  }

  @Test
  void passagesReadTogetherOnManyThreadsAsTheyDoAlone() {
    Random random = new Random(1);
    List<int[]> passages = new ArrayList<>();
    for (int i = 0; i < 60; i++) {
      // So few different tokens make many shared beginnings.
      passages.add(random.ints(random.nextInt(i % 2 == 0 ? 6 : 128), 1, 4).toArray());
    }
    new TinyModel().writeTo(folder);
    try (LanguageModel one = new LanguageModel(folder, 1);
        LanguageModel many = new LanguageModel(folder, 3)) {
      List<Integer> passes = new ArrayList<>();
      List<Likelihoods> together =
          many.read(
              passages.stream().map(tokens -> new Continuation(new int[] {0}, tokens)).toList(),
              Softmax.FULL,
              passes::add);
      for (int i = 0; i < passages.size(); i++) {
        assertThat(values(together.get(i)))
            .containsExactly(logProbabilities(one, passages.get(i)), within(1e-4));
      }
      assertThat(passes).hasSizeBetween(2, 20);
      assertThat(passes.stream().mapToInt(n -> n).sum())
          .isEqualTo(passages.stream().mapToInt(tokens -> tokens.length).sum());
    }
  }

  @Test
  void stopsWhenInterruptedAndRefusesWorkOnceClosed() {
    LanguageModel model = new LanguageModel(new TinyModel().writeTo(folder), 1);
    Thread.currentThread().interrupt();
    assertThatThrownBy(() -> logProbabilities(model, new int[] {1}))
        .isInstanceOf(CancellationException.class);
    assertThat(Thread.interrupted()).isTrue();
    assertThat(logProbabilities(model, new int[] {1})).hasSize(1);
    model.close();
    model.close();
    assertThatThrownBy(() -> logProbabilities(model, new int[] {1})).hasMessageContaining("closed");
  }

  @ParameterizedTest
  @CsvSource({
    "model_type, gpt2, 'model_type ''gpt2'''",
    "hidden_act, gelu, 'hidden_act ''gelu'''",
    "attention_bias, true, attention_bias",
    "hidden_size, 64, model.embed_tokens.weight",
    "num_hidden_layers, 3, model.layers.2.",
    "num_attention_heads, 0, num_attention_heads",
    "vocab_size, 100, vocab_size"
  })
  void refusesWhatItCannotRunByName(String key, String value, String named) {
    TinyModel tiny = new TinyModel();
    tiny.config.put(key, value);
    assertThatThrownBy(() -> readByTiny(tiny))
        .isInstanceOf(CoherenceException.class)
        .hasMessageContaining(named);
  }

  @ParameterizedTest
  @CsvSource({
    "model.safetensors, 0",
    "model.safetensors, 100",
    "model.safetensors, 30000",
    "config.json, 20",
    "tokenizer.json, 500"
  })
  void namesAFileThatIsCutShort(String name, int bytes) throws IOException {
    Path file = new TinyModel().writeTo(folder).resolve(name);
    Files.write(file, Arrays.copyOf(Files.readAllBytes(file), bytes));
    assertThatThrownBy(() -> new LanguageModel(folder, 1))
        .isInstanceOf(ModelFileException.class)
        .hasMessageContainingAll(name, "fetch it again");
  }

  @Test
  void followsLinksAsTheHubsClientLeavesThem() throws IOException {
    Path blobs = new TinyModel().writeTo(folder.resolve("the blobs"));
    Path snapshot = Files.createDirectory(folder.resolve("snapshot"));
    for (String name : List.of("config.json", "tokenizer.json", "model.safetensors")) {
      Path blob = Files.move(blobs.resolve(name), blobs.resolve("blob" + name.length()));
      Files.createSymbolicLink(snapshot.resolve(name), snapshot.relativize(blob));
    }
    try (LanguageModel model = new LanguageModel(snapshot, 1)) {
      assertThat(logProbabilities(model, new int[] {5})[0])
          .isEqualTo(readByTiny(new TinyModel())[0], within(1e-4));
    }
  }
}
