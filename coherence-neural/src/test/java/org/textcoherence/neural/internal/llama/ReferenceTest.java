package org.textcoherence.neural.internal.llama;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.textcoherence.neural.TinyModel;
import org.textcoherence.neural.internal.ModelFolder;
import org.textcoherence.neural.internal.hub.Hub;
import org.textcoherence.neural.internal.hub.Repository;

/** Compares tokens and log-probabilities with Python's, which -Dcoherence.python names. */
@Tag("language-model")
class ReferenceTest {
  private static final ObjectMapper JSON = new ObjectMapper();
  private static final List<String> ODDITIES =
      List.of(
          " ",
          "  ",
          "\n",
          "\r\n",
          "\t",
          "\u00A0",
          "\u2003",
          "\u0085",
          "\u001F",
          "\u0004",
          "\u200B",
          "'s",
          "'LL",
          "n't",
          "’",
          "12",
          "3.5",
          "½",
          "Ⅻ",
          "٣",
          "é",
          "e\u0301",
          "ß",
          "İ",
          "中文",
          "한국어",
          "мир",
          "😀",
          "👩‍🔬",
          "<|endoftext|>",
          "<|im_start|>",
          "...",
          "--",
          "_",
          "$",
          "the",
          " The",
          "aaaaa",
          "x",
          "https://example.org/a?b=1");

  @Test
  void theRealModelAgrees() throws IOException {
    Hub hub = Hub.of(System.getenv());
    compare(ModelFolder.find(Repository.DEFAULT.name(), hub, (task, done, total) -> {}).path());
  }

  @Test
  void aModelLikeLlama3Agrees(@TempDir Path folder) throws IOException {
    compare(TinyModel.likeLlama3().writeTo(folder));
  }

  @Test
  void theShortlistRaisesLogProbabilitiesALittle() {
    Hub hub = Hub.of(System.getenv());
    Path folder =
        ModelFolder.find(Repository.DEFAULT.name(), hub, (task, done, total) -> {}).path();
    try (LanguageModel model = new LanguageModel(folder, 2)) {
      int[] tokens = model.encode("Knead the dough for ten minutes, and leave it somewhere warm.");
      double[] exact = LanguageModelTest.logProbabilities(model, tokens);
      Continuation text = new Continuation(new int[] {model.startToken()}, tokens);
      Likelihoods quick = model.read(List.of(text), Softmax.SHORTLIST, read -> {}).get(0);
      double[] gaps = new double[tokens.length];
      Arrays.setAll(gaps, i -> quick.logProbability(i) - exact[i]);
      assertThat(Arrays.stream(gaps)).allMatch(gap -> gap > -1e-4);
      assertThat(Arrays.stream(gaps).average().orElseThrow()).isBetween(0.001, 0.3);
    }
  }

  private static void compare(Path folder) throws IOException {
    String interpreter = System.getProperty("coherence.python", "python3");
    Process python =
        new ProcessBuilder(interpreter, "src/test/python/reference.py", folder.toString(), "1")
            .redirectError(ProcessBuilder.Redirect.INHERIT)
            .start();
    try (LanguageModel model = new LanguageModel(folder, 2);
        Writer questions = python.outputWriter(UTF_8);
        BufferedReader answers = python.inputReader(UTF_8)) {
      List<String> texts = variedTexts();
      for (String text : texts) {
        assertThat(model.encode(text))
            .as(text)
            .containsExactly(JSON.readValue(ask(text, questions, answers), int[].class));
      }
      for (String text : List.of(texts.get(0), texts.get(1), texts.get(texts.size() - 1))) {
        int[] tokens = Arrays.stream(model.encode(text)).limit(model.window() - 1).toArray();
        int[] all =
            IntStream.concat(IntStream.of(model.startToken()), IntStream.of(tokens)).toArray();
        assertThat(LanguageModelTest.logProbabilities(model, tokens))
            .containsExactly(
                JSON.readValue(ask(all, questions, answers), double[].class), within(0.01));
      }
    } finally {
      python.destroy();
    }
  }

  private static String ask(Object question, Writer questions, BufferedReader answers)
      throws IOException {
    questions.append(JSON.writeValueAsString(question)).append('\n').flush();
    String answer = answers.readLine();
    assertThat(answer).as("Python's answer; it needs torch and transformers").isNotNull();
    return answer;
  }

  /** The manual, with its prose, tables and code, and then seeded mixtures of oddities. */
  private static List<String> variedTexts() throws IOException {
    List<String> texts = new ArrayList<>();
    try (Stream<Path> pages = Files.list(Path.of("../docs"))) {
      for (Path page : pages.filter(Files::isRegularFile).sorted().toList()) {
        texts.add(Files.readString(page));
      }
    }
    Random random = new Random(1);
    for (int i = 0; i < 2000; i++) {
      texts.add(
          String.join("", random.ints(12, 0, ODDITIES.size()).mapToObj(ODDITIES::get).toList()));
    }
    return texts;
  }
}
