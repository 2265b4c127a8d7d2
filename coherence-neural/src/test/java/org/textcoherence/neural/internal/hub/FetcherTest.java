package org.textcoherence.neural.internal.hub;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.textcoherence.api.ConfigurationException;
import org.textcoherence.api.ModelFileException;
import org.textcoherence.neural.TinyModel;
import org.textcoherence.neural.internal.ModelFolder;

class FetcherTest {
  private static final String LARGE = "large.bin";

  @TempDir Path served;
  @TempDir Path cache;
  private LocalHub server;
  private final List<String> progress = new ArrayList<>();

  @BeforeEach
  void serve() throws IOException {
    byte[] bytes = new byte[3_000_000];
    new Random(1).nextBytes(bytes);
    Files.write(new TinyModel().writeTo(served).resolve(LARGE), bytes);
    server = new LocalHub(served);
  }

  @AfterEach
  void stop() {
    server.close();
  }

  private Hub hub(boolean offline) {
    return Hub.of(
        Map.of(
            "HF_ENDPOINT",
            server.endpoint(),
            "HF_HUB_CACHE",
            cache.toString(),
            "HF_HUB_OFFLINE",
            offline ? "1" : ""));
  }

  private Path fetchPinned(boolean offline) throws IOException {
    Repository pinned =
        new Repository(
            LocalHub.NAME, LocalHub.COMMIT, Map.of(LARGE, Checksums.sha256(served.resolve(LARGE))));
    return new Fetcher(
            hub(offline),
            pinned,
            List.of("config.json", LARGE),
            (task, done, total) -> progress.add(done + "/" + total))
        .fetch(LARGE);
  }

  private Path snapshot() {
    return cache.resolve("models--tests--tiny/snapshots/" + LocalHub.COMMIT);
  }

  private static ModelFolder find(String name, Hub hub) {
    return ModelFolder.find(name, hub, (task, done, total) -> {});
  }

  @Test
  void downloadsOnceIntoTheHubsLayoutAndShowsProgress() throws IOException {
    assertThat(fetchPinned(false))
        .isEqualTo(snapshot().resolve(LARGE))
        .hasSameBinaryContentAs(served.resolve(LARGE));
    assertThat(fetchPinned(false)).isEqualTo(fetchPinned(true));
    assertThat(server.downloads).containsExactly("large.bin@0");
    assertThat(progress).containsExactly("1/3", "2/3", "3/3");
  }

  @Test
  void aBranchIsLookedUpOnceAndThenWorksOffline() throws IOException {
    ModelFolder found = find(LocalHub.NAME, hub(false));
    assertThat(found.path()).isEqualTo(snapshot());
    assertThat(found.checksum()).isEqualTo(Checksums.sha256(served.resolve("model.safetensors")));
    assertThat(cache.resolve("models--tests--tiny/refs/main")).hasContent(LocalHub.COMMIT);
    assertThat(find(LocalHub.NAME, hub(true))).isEqualTo(found);
  }

  @Test
  void aBrokenDownloadResumesAtOnceOrOnTheNextRun() throws IOException {
    server.bytesBeforeABreak = 400_000;
    assertThatThrownBy(() -> fetchPinned(false)).hasMessageContaining("Try again");
    assertThat(snapshot().resolve(LARGE)).doesNotExist();
    assertThat(fetchPinned(false)).hasSameBinaryContentAs(served.resolve(LARGE));
    assertThat(server.downloads).hasSize(8).doesNotHaveDuplicates().endsWith("large.bin@2800000");
  }

  @Test
  void startsAgainIfTheServerKnowsNoRanges() throws IOException {
    server.bytesBeforeABreak = 100_000;
    assertThatThrownBy(() -> fetchPinned(false)).isInstanceOf(ModelFileException.class);
    server.bytesBeforeABreak = Integer.MAX_VALUE;
    server.honoursRanges = false;
    assertThat(fetchPinned(false)).hasSameBinaryContentAs(served.resolve(LARGE));
  }

  @Test
  void takesADownloadThatWasWholeWhenItsProcessDied() throws IOException {
    Path blobs = Files.createDirectories(cache.resolve("models--tests--tiny/blobs"));
    Files.copy(served.resolve(LARGE), blobs.resolve(LocalHub.COMMIT + "-large.bin.incomplete"));
    assertThat(fetchPinned(false)).hasSameBinaryContentAs(served.resolve(LARGE));
    assertThat(server.downloads).containsExactly("large.bin@3000000");
  }

  @Test
  void aDamagedDownloadIsRefusedAndNotKept() throws IOException {
    server.corrupts = true;
    assertThatThrownBy(() -> fetchPinned(false)).hasMessageContainingAll("damaged", "checksum");
    assertThatThrownBy(() -> find(LocalHub.NAME, hub(false))).hasMessageContaining("damaged");
    server.corrupts = false;
    assertThat(fetchPinned(false)).hasSameBinaryContentAs(served.resolve(LARGE));
  }

  @Test
  void aDamagedFileInTheCacheIsRefused() throws IOException {
    Path file = Files.writeString(fetchPinned(false), "other");
    assertThatThrownBy(() -> fetchPinned(false))
        .isInstanceOf(ModelFileException.class)
        .hasMessageContainingAll(file.toString(), "damaged", "Delete it");
  }

  @Test
  void withoutANetworkItSaysWhichFilesToPutWhere() {
    assertThatThrownBy(() -> fetchPinned(true))
        .hasMessageContainingAll(
            "HF_HUB_OFFLINE", "config.json, large.bin", snapshot().toString(), "neural.model");
    assertThat(server.downloads).isEmpty();
    assertThatThrownBy(() -> find("tests/unknown", hub(false)))
        .hasMessageContainingAll("404", "name is wrong", "model.safetensors");
  }

  @Test
  void anotherArchitectureIsRefusedBeforeItsWeightsAreFetched() {
    TinyModel other = new TinyModel();
    other.config.put("model_type", "gpt2");
    other.writeTo(served);
    assertThatThrownBy(() -> find(LocalHub.NAME, hub(false)))
        .isInstanceOf(ConfigurationException.class)
        .hasMessageContaining("gpt2");
    assertThat(server.downloads).containsExactly("config.json@0");
  }

  @Test
  void aFolderNeedsAllThreeFilesAndANameItsForm() throws IOException {
    Files.delete(served.resolve("tokenizer.json"));
    assertThatThrownBy(() -> find(served.toString(), hub(true)))
        .hasMessageContaining("lacks tokenizer.json");
    assertThatThrownBy(() -> find("../no/such", hub(true)))
        .hasMessageContaining("must be a folder");
  }

  @Test
  void processesAndThreadsMayFetchAtOnce() throws Exception {
    List<Process> others = new ArrayList<>();
    for (int i = 0; i < 2; i++) {
      ProcessBuilder other =
          new ProcessBuilder(
              Path.of(System.getProperty("java.home"), "bin", "java").toString(),
              "-cp",
              System.getProperty("java.class.path"),
              OtherProcess.class.getName());
      other.environment().clear();
      other.environment().put("HF_ENDPOINT", server.endpoint());
      other.environment().put("HF_HUB_CACHE", cache.toString());
      others.add(other.redirectError(ProcessBuilder.Redirect.DISCARD).start());
    }
    for (Process other : others) {
      assertThat(other.getInputStream().read()).as("ready").isNotNegative();
    }
    for (Process other : others) {
      other.getOutputStream().close();
    }
    CompletableFuture<Path> thread =
        CompletableFuture.supplyAsync(() -> OtherProcess.fetch(hub(false)));
    assertThat(OtherProcess.fetch(hub(false)))
        .isEqualTo(thread.join())
        .hasSameBinaryContentAs(served.resolve(LARGE));
    for (Process other : others) {
      assertThat(other.waitFor()).isZero();
    }
    assertThat(server.downloads).containsExactly("large.bin@0");
  }

  @Test
  void readsTheHubsVariables() {
    assertThat(Hub.of(Map.of("HOME", "/u", "HF_HOME", "")))
        .extracting(Hub::endpoint, Hub::cache, Hub::offline)
        .containsExactly("https://huggingface.co", Path.of("/u/.cache/huggingface/hub"), false);
    assertThat(Hub.of(Map.of("XDG_CACHE_HOME", "/x")).cache())
        .isEqualTo(Path.of("/x/huggingface/hub"));
    assertThat(Hub.of(Map.of("HOME", "/u", "HF_HOME", "~/h")).cache())
        .isEqualTo(Path.of("/u/h/hub"));
    Map<String, String> all =
        Map.of(
            "HF_HOME", "/h", "HF_HUB_CACHE", "/c", "HF_ENDPOINT", "e/", "HF_HUB_OFFLINE", "TRUE");
    assertThat(Hub.of(all))
        .extracting(Hub::endpoint, Hub::cache, Hub::offline)
        .containsExactly("e", Path.of("/c"), true);
  }

  /** Says that it is ready, and fetches when its input ends. */
  static final class OtherProcess {
    public static void main(String[] arguments) throws IOException {
      System.out.println();
      System.in.readAllBytes();
      fetch(Hub.of(System.getenv()));
    }

    static Path fetch(Hub hub) {
      Repository tiny = new Repository(LocalHub.NAME, LocalHub.COMMIT, Map.of());
      return new Fetcher(hub, tiny, List.of(LARGE), (task, done, total) -> {}).fetch(LARGE);
    }
  }
}
