package org.textcoherence.cli.command;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.textcoherence.cli.command.Run.DRAFTS;
import static org.textcoherence.cli.command.Run.HEAT_PUMP;
import static org.textcoherence.cli.command.Run.RATED;

import com.fasterxml.jackson.databind.JsonNode;
import com.google.common.base.Splitter;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.textcoherence.lsa.LsaSpace;
import org.textcoherence.model.Model;

/** The commands that work on a whole corpus: train, evaluate and lsa. */
class TrainingCommandsTest {
  @TempDir Path folder;
  private Path model;

  @BeforeEach
  void nameTheModel() {
    model = folder.resolve("m.model");
  }

  @Test
  void aModelLearnsItsPairs() {
    Run.of("train --out ? ?", model, RATED).done();
    JsonNode figures = Run.of("evaluate --format jsonl --model ? ?", model, RATED).record();
    assertThat(figures.get("pairs").asInt()).isEqualTo(2);
    assertThat(figures.get("accuracy").asDouble()).isEqualTo(1);
    assertThat(figures.get("accuracy_interval")).hasSize(2);
    assertThat(figures.get("spearman_per_group").asDouble()).isCloseTo(1, within(1e-9));
    assertThat(Run.of("evaluate --model ? ?", model, RATED).done())
        .containsPattern("accuracy +100.0%");
  }

  @Test
  void aFileOfAnotherKindIsKeptUnlessForced() throws IOException {
    Path notes = Files.writeString(folder.resolve("a.txt"), "Note: these are mine.\n");
    Run.of("train --out ? ?", notes, RATED).failed(2, "a.txt exists and is not a model", "--force");
    Run.of("lsa --out ? ?", notes, RATED).failed(2, "not an LSA space");
    Run.of("features --names ? ?", notes, RATED).failed(2, "not a list of features' names");
    assertThat(notes).hasContent("Note: these are mine.");

    Run.of("train --force --out ? ?", notes, RATED).done();
    Run.of("train --out ? ?", notes, RATED).done();
    assertThat(Model.load(notes).scorer()).isPresent();
    Run.of("features --force --names ? ?", notes, RATED).done();
    Run.of("features --names ? ?", notes, RATED).done();
    assertThat(Files.readAllLines(notes)).allMatch(name -> name.startsWith("grid:"));
  }

  @Test
  void namesThatAnEditorSavedKeepTheirNumbers() throws IOException {
    Path names = folder.resolve("names.txt");
    String numbered = Run.of("features --names ? ?", names, RATED).done();
    Files.writeString(names, "\uFEFF" + Files.readString(names).replace("\n", " \r") + "\n\n");
    assertThat(Run.of("features --names ? ?", names, RATED).done()).isEqualTo(numbered);
  }

  @Test
  void listedPairsWinOverRatings() throws IOException {
    Path pairs =
        Files.writeString(
            folder.resolve("p.tsv"), "better\tworse\ntide-2\ttide-1\nkiln-2\tkiln-1\n");
    Path rival = folder.resolve("rival.model");
    Run.of("train --pairs ? --out ? ?", pairs, rival, RATED).done();
    Run.of("train --out ? ?", model, RATED).done();
    JsonNode figures =
        Run.of("evaluate --format jsonl --model ? --against ? ?", model, rival, RATED).record();
    assertThat(figures.get("wins").asInt()).isEqualTo(2);
    assertThat(figures.get("sign_test_p").asDouble()).isCloseTo(0.5, within(1e-9));
    Files.writeString(pairs, "better\tworse\ntide-2\tghost\n");
    Run.of("train --pairs ? --out ? ?", pairs, rival, RATED).failed(1, "ghost");
  }

  @Test
  void aPipeTrainsAsAFileDoesOnAnyThreads() throws IOException {
    Path piped = folder.resolve("piped.model");
    Run.of("train --threads 1 --top 20 --out ? ?", model, DRAFTS).done();
    Run.piping(Files.readString(Path.of(DRAFTS)), "train --threads 3 --top 20 --out ?", piped)
        .done();
    assertThat(Model.load(piped).scorer()).isEqualTo(Model.load(model).scorer());
  }

  @Test
  void reportsOrderingInsertionAndEachCorruption() {
    Run.of("train --corruptions swap,double,garble --seed 7 --out ? ?", model, DRAFTS).done();
    String flags = "--corruptions swap,double,garble --ordering --insertion --oracle-coref";
    assertThat(Run.of("evaluate --format csv " + flags + " --model ? ?", model, DRAFTS).done())
        .contains(
            "accuracy_on_swap,",
            "accuracy_on_double,",
            "accuracy_on_garble,",
            "ordering_tau,",
            "insertion_accuracy,",
            "oracle");
  }

  @Test
  void aFailedRunLeavesTheOldFile() throws IOException {
    Files.writeString(model, "COHERENCE-MODEL\nold");
    Run.piping("Only one sentence.", "train --out ?", model).failed(1, "pair");
    assertThat(folder.toFile().list()).containsExactly("m.model");
    Run run =
        Run.piping(
            Run.json("{'id':'x','text':'A. B.','rating':'good'}"),
            "train --out ? ? -",
            model,
            DRAFTS);
    run.failed(1, "'good' is no number", "1 of 6 documents failed", "m.model.partial");
    assertThat(run.err()).containsOnlyOnce("is no number");
    assertThat(model).hasContent("COHERENCE-MODEL\nold");
    assertThat(Model.load(folder.resolve("m.model.partial")).scorer()).isPresent();
  }

  @Test
  void aBadPermutationCostsOnlyItsRecord() {
    String records =
        Run.json(
            "{'id':'a','sentences':['A dog ran.','The dog sat.'],'permutations':[[0,5]]}",
            "{'id':'b','sentences':['A dog ran.','The dog sat.'],'permutations':[[1,0]]}");
    Run run = Run.piping(records, "evaluate --model paper --format jsonl");
    run.failed(1, "line 1", "[0, 5]", "1 of 2");
    assertThat(run.field("pairs")).containsExactly("1");
    assertThat(Run.piping(records, "features --permutations").out().lines())
        .extracting(line -> line.substring(0, 7))
        .containsExactly("2 qid:1", "1 qid:1");
  }

  @Test
  void anInputIsNeverOverwritten() throws IOException {
    Path text = Files.copy(Path.of(HEAT_PUMP), folder.resolve("a.txt"));
    Run.of("train --out ? ?", text, text).failed(2, "also an input");
  }

  @Test
  void aDamagedModelIsRefused() throws IOException {
    Run.of("train --out ? ?", model, RATED).done();
    Files.write(model, Arrays.copyOf(Files.readAllBytes(model), 60));
    Run.of("score --model ? ?", model, HEAT_PUMP).failed(1, "m.model", "truncated");
  }

  @Test
  void anImportedModelScoresByTheExportedNumbers() throws IOException {
    Path names = folder.resolve("names.txt");
    String row = Run.of("features --names ? ?", names, HEAT_PUMP).done();
    String feature = Splitter.on(' ').splitToList(row).get(2);
    List<String> numberAndValue = Splitter.on(':').splitToList(feature);
    Path svmLight =
        Files.writeString(
            folder.resolve("svm_model"),
            "SVM-light Version V6.02\n0\n3\n1\n1\n1\nempty#\n160\n2\n2\n0\n2 %s:1 #\n"
                .formatted(numberAndValue.get(0)));
    Run.of("train --import-svmlight ? --out ?", svmLight, model).failed(2, "--names");
    Run.of("train --import-svmlight ? --names ? --salience 0 --out ?", svmLight, names, model)
        .failed(2, "repeat the flags");
    Run.of("train --import-svmlight ? --names ? --out ?", svmLight, names, model).done();
    assertThat(
            Run.of("score --format jsonl --model ? ?", model, HEAT_PUMP)
                .record()
                .get("score")
                .asDouble())
        .isCloseTo(2 * Double.parseDouble(numberAndValue.get(1)), within(1e-9));
  }

  @Test
  void aSpaceOfOnesOwnServesAModel() throws IOException {
    Path space = folder.resolve("s.lsa");
    String flags = "--dimensions 3 --passage-words 20 --weighting tf-idf";
    JsonNode report = Run.of("lsa --format jsonl " + flags + " --out ? ../samples", space).record();
    assertThat(report.get("checksum").asText()).isEqualTo(LsaSpace.load(space).checksum());
    Run.of("train --preset lsa --space ? --out ? ?", space, model, DRAFTS).done();
    assertThat(
            Run.of("score --format jsonl --model ? ?", model, HEAT_PUMP)
                .record()
                .get("score")
                .isNumber())
        .isTrue();
    Files.delete(space);
    Run.of("score --model ? ?", model, HEAT_PUMP).failed(2, "s.lsa", "--space");
  }
}
