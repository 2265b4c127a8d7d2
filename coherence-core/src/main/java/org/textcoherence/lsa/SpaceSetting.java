package org.textcoherence.lsa;

import java.io.IOException;
import java.nio.file.InvalidPathException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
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
  private static final String MEND = "Name the right file with the setting space (--space FILE)";

  private final LsaSpace space;
  private final String name;
  private final boolean bundled;

  private SpaceSetting(LsaSpace space, String name, boolean bundled) {
    this.space = space;
    this.name = name;
    this.bundled = bundled;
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
      return of(BundledSpace.newest());
    }
    try {
      return new SpaceSetting(SharedSpaces.load(Path.of(value)), value, false);
    } catch (NoSuchFileException | InvalidPathException e) {
      throw new ConfigurationException(
          "The LSA space '" + value + "' is missing: there is no such file. " + MEND, e);
    } catch (IOException e) {
      throw SpaceFile.ENVELOPE.unreadable(value, e);
    }
  }

  private static SpaceSetting of(BundledSpace bundled) {
    return new SpaceSetting(bundled.space(), bundled.id(), true);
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
   * Returns the space that wrote the payload. Here {@code bundled} means the bundled space that the
   * model was trained in, even if there is now a newer one.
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
    for (BundledSpace older : BundledSpace.ALL) {
      if (bundled
          && older.id().equals(trainedName)
          && older.space().checksum().equals(trainedChecksum)) {
        return of(older);
      }
    }
    throw new ModelFileException(
        "The model was trained in the LSA space "
            + trainedName
            + " (checksum "
            + trainedChecksum
            + "), but "
            + (bundled ? "the bundled space " : "")
            + name
            + " is different (checksum "
            + space.checksum()
            + "). "
            + MEND
            + ", or train the model again");
  }
}
