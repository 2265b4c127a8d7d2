package org.textcoherence.lsa;

import com.google.common.collect.MapMaker;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.nio.file.attribute.FileTime;
import java.util.concurrent.ConcurrentMap;
import org.jspecify.annotations.Nullable;
import org.textcoherence.api.ConfigurationException;
import org.textcoherence.api.ModelFileException;
import org.textcoherence.api.Settings;
import org.textcoherence.support.storage.BinaryReader;
import org.textcoherence.support.storage.BinaryWriter;

/**
 * The space that the setting {@code space} names: {@code bundled}, or a file.
 *
 * <p>Weights that were learnt in one space mean nothing in another. So an extractor that uses a
 * space stores this {@link #payload()} in the model, and checks it with {@link #restore}.
 */
public final class SpaceSetting {
  private static final String KEY = "space";
  private static final String BUNDLED = "bundled";
  private static final String ADVICE = "Name the right file with the setting space (--space FILE)";

  private record FileVersion(Path file, @Nullable Object key, long size, FileTime modified) {}

  private final LsaSpace space;
  private final String name;

  private SpaceSetting(LsaSpace space, String name) {
    this.space = space;
    this.name = name;
  }

  /** Returns the setting with its default, for a provider to declare. */
  public static Settings defaults() {
    return Settings.of(KEY, BUNDLED);
  }

  /**
   * Opens the space. Extractors that name the same one share a copy.
   *
   * @throws ConfigurationException if there is no such file
   * @throws ModelFileException if the file cannot be read
   */
  public static SpaceSetting of(Settings settings) {
    String value = settings.text(KEY);
    if (value.equals(BUNDLED)) {
      return new SpaceSetting(LsaSpace.bundled(), LsaSpace.BUNDLED_NAME);
    }
    try {
      Path file = Path.of(value);
      BasicFileAttributes now = Files.readAttributes(file, BasicFileAttributes.class);
      FileVersion version =
          new FileVersion(file.toAbsolutePath(), now.fileKey(), now.size(), now.lastModifiedTime());
      return new SpaceSetting(
          InUse.SPACES.computeIfAbsent(version, unused -> LsaSpace.load(file)), value);
    } catch (NoSuchFileException | InvalidPathException e) {
      throw new ConfigurationException(
          "The LSA space '" + value + "' is missing: there is no such file. " + ADVICE, e);
    } catch (IOException e) {
      throw SpaceFile.ENVELOPE.unreadable(value, e);
    }
  }

  /** Returns the space. */
  public LsaSpace space() {
    return space;
  }

  /** Returns the space's name and checksum, for a model file. */
  public byte[] payload() {
    return new BinaryWriter().writeString(name).writeString(space.checksum()).toByteArray();
  }

  /**
   * Returns this setting, once it is known to name the space that wrote the payload.
   *
   * @throws ModelFileException if the setting names a different space
   */
  public SpaceSetting restore(byte[] payload) {
    BinaryReader in = new BinaryReader(payload, "The model's record of its LSA space");
    String trainedName = in.readString();
    String trainedChecksum = in.readString();
    in.expectEnd();
    if (space.checksum().equals(trainedChecksum)) {
      return this;
    }
    throw new ModelFileException(
        "The model was trained in the LSA space "
            + trainedName
            + " (checksum "
            + trainedChecksum
            + "), but "
            + (name.equals(LsaSpace.BUNDLED_NAME) ? "the bundled space " : "")
            + name
            + " is different (checksum "
            + space.checksum()
            + "). "
            + ADVICE
            + ", or train the model again");
  }

  /** Extractors that name one file share one copy, for as long as any of them lives. */
  private static final class InUse {
    static final ConcurrentMap<FileVersion, LsaSpace> SPACES =
        new MapMaker().weakValues().makeMap();

    private InUse() {}
  }
}
