package org.textcoherence.neural.internal.onnx;

import ai.onnxruntime.OnnxTensor;
import ai.onnxruntime.OrtEnvironment;
import ai.onnxruntime.OrtException;
import ai.onnxruntime.OrtLoggingLevel;
import ai.onnxruntime.OrtSession;
import java.nio.FloatBuffer;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.stream.Stream;
import org.textcoherence.api.ConfigurationException;

/** A graph that is loaded into ONNX Runtime. Closing it frees its weights and its threads. */
public final class Session implements AutoCloseable {
  /** Older releases take no attention mask in GroupQueryAttention. */
  private static final int OLDEST_MINOR = 22;

  private final OrtEnvironment environment = environment();
  private final OrtSession session;

  /** Loads a graph whose stored constants are in the folder. */
  public Session(Graph graph, Path folder, int threads) {
    try (OrtSession.SessionOptions options = new OrtSession.SessionOptions()) {
      options.setIntraOpNumThreads(threads);
      options.setSessionLogLevel(OrtLoggingLevel.ORT_LOGGING_LEVEL_FATAL);
      // No two passes have the same shape, so a plan of one's memory is of no use to the next.
      options.setMemoryPatternOptimization(false);
      // Between passes the cores belong to the parser.
      options.addConfigEntry("session.force_spinning_stop", "1");
      options.addConfigEntry(
          "session.model_external_initializers_file_folder_path", folder.toString());
      session = environment.createSession(graph.toModel(), options);
    } catch (OrtException e) {
      throw new ConfigurationException(
          "ONNX Runtime cannot load the language model in " + folder + ": " + e.getMessage(), e);
    }
  }

  /**
   * Loads the native library, so that nobody downloads a model that cannot run.
   *
   * @throws ConfigurationException if there is none for this platform, or it is too old
   */
  public static void checkRuntime() {
    checkVersion(environment().getVersion());
  }

  static void checkVersion(String version) {
    int[] release = Stream.of(version.split("\\D+")).limit(2).mapToInt(Integer::parseInt).toArray();
    if (Arrays.compare(release, new int[] {1, OLDEST_MINOR}) < 0) {
      throw new ConfigurationException(
          "The model 'neural' needs ONNX Runtime 1."
              + OLDEST_MINOR
              + " or later, and the class path has "
              + version
              + ", which another library may have brought. Add"
              + " com.microsoft.onnxruntime:onnxruntime:1.23.2 to your own dependencies");
    }
  }

  /** Runs the graph, and returns the elements of its one output. */
  public float[] run(Map<String, TensorInput> inputs) {
    Map<String, OnnxTensor> tensors = new HashMap<>();
    try {
      for (Map.Entry<String, TensorInput> input : inputs.entrySet()) {
        tensors.put(input.getKey(), input.getValue().create(environment));
      }
      try (OrtSession.Result result = session.run(tensors)) {
        FloatBuffer buffer = ((OnnxTensor) result.get(0)).getFloatBuffer();
        float[] elements = new float[buffer.remaining()];
        buffer.get(elements);
        return elements;
      }
    } catch (OrtException e) {
      throw new IllegalStateException("ONNX Runtime failed: " + e.getMessage(), e);
    } finally {
      tensors.values().forEach(OnnxTensor::close);
    }
  }

  @Override
  public void close() {
    try {
      session.close();
    } catch (OrtException e) {
      throw new IllegalStateException("ONNX Runtime failed to close: " + e.getMessage(), e);
    }
  }

  private static OrtEnvironment environment() {
    try {
      OrtEnvironment environment = OrtEnvironment.getEnvironment();
      // The Windows build reports usage unless it is told not to.
      environment.setTelemetry(false);
      return environment;
    } catch (LinkageError | OrtException e) {
      throw new ConfigurationException(
          "ONNX Runtime's native library does not load on "
              + System.getProperty("os.name")
              + " "
              + System.getProperty("os.arch")
              + " ("
              + (e.getCause() == null ? e : e.getCause())
              + "). It comes for Linux with glibc and macOS on x64 and ARM64, and Windows on x64."
              + " Name the folder of your own build in -Donnxruntime.native.path, or use the"
              + " model 'general'",
          e);
    }
  }
}
