package org.textcoherence.model;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import org.textcoherence.api.FeatureVector;
import org.textcoherence.api.LinearModel;
import org.textcoherence.api.Settings;
import org.textcoherence.pipeline.Recipe;
import org.textcoherence.support.storage.BinaryReader;
import org.textcoherence.support.storage.BinaryWriter;
import org.textcoherence.support.storage.Envelope;
import org.textcoherence.text.Limits;

/** A model file, as the documentation of this package lays it out. */
final class ModelFile {
  private static final Envelope ENVELOPE = new Envelope("COHERENCE-MODEL\n", 2, "model");
  private static final String LINEAR = "linear";
  private static final String OF_RANKER = "ranker";

  /** Files of version 1 hold no thresholds, and were used with these. */
  private static final FeatureVector THRESHOLDS_OF_VERSION_1 =
      FeatureVector.of(
          Map.of(
              "flow:links/weak-transition",
              1.9,
              "flow:links/misplaced-sentence",
              2.7,
              "focus:stray/unrelated-sentence",
              0.5,
              "focus:off-subject/off-subject",
              0.18,
              "health:stuffing/stuffing",
              0.2,
              "health:garbling/garbled-sentence",
              0.35,
              "health:run-on/garbled-sentence",
              1.8,
              "neural:doubt/unrelated-sentence",
              0.25));

  interface Opener {
    InputStream open() throws IOException;
  }

  private ModelFile() {}

  static void write(Model model, Path file) {
    BinaryWriter out = new BinaryWriter();
    writeRecipe(out, model.recipe());
    out.writeString(model.weights().isLinear() ? LINEAR : OF_RANKER);
    out.writeBytes(model.weights().payload());
    writeMap(out, model.provenance());
    model.percentiles().write(out);
    out.writeBytes(LinearModel.of(model.thresholds()).payload());
    ENVELOPE.write(file, out.toByteArray());
  }

  static Model read(Opener opener, String source, Limits limits) {
    try (InputStream stream = opener.open()) {
      Envelope.Contents contents = ENVELOPE.open(stream, source, limits.modelBytes());
      BinaryReader in = new BinaryReader(contents.body(), "The model " + source);
      Model model =
          new Model(
              readRecipe(in),
              readWeights(in),
              readMap(in),
              Percentiles.read(in, contents.version()),
              contents.version() == 1
                  ? THRESHOLDS_OF_VERSION_1
                  : LinearModel.restore(in.readBytes()).weights());
      in.expectEnd();
      return model;
    } catch (IOException e) {
      throw ENVELOPE.unreadable(source, e);
    }
  }

  private static void writeRecipe(BinaryWriter out, Recipe recipe) {
    out.writeString(recipe.parser()).writeString(recipe.coreference()).writeString(recipe.roles());
    out.writeString(recipe.ranker());
    writeMap(out, recipe.settings().asMap());
    out.writeInt(recipe.features().size());
    for (String id : recipe.features()) {
      Optional<byte[]> payload = recipe.payload(id);
      out.writeString(id).writeInt(recipe.payloadVersion(id));
      payload.ifPresent(out::writeBytes);
    }
  }

  private static Recipe readRecipe(BinaryReader in) {
    Recipe.Builder recipe = Recipe.builder();
    recipe.parser(in.readString()).coreference(in.readString()).roles(in.readString());
    recipe.ranker(in.readString()).settings(Settings.of(readMap(in)));
    Set<String> features = new LinkedHashSet<>();
    int count = in.readCount(2 * Integer.BYTES);
    for (int i = 0; i < count; i++) {
      String id = in.readString();
      features.add(id);
      // In format version 1 this was a flag, so its payloads are of version 1.
      int version = in.readInt();
      if (version < 0) {
        throw in.malformed("a payload has the version " + version);
      }
      if (version > 0) {
        recipe.payload(id, in.readBytes(), version);
      }
    }
    if (count == 0 || features.size() < count) {
      throw in.malformed("it names no feature extractor, or one twice");
    }
    return recipe.features(List.copyOf(features)).build();
  }

  private static Weights readWeights(BinaryReader in) {
    String kind = in.readString();
    if (!kind.equals(LINEAR) && !kind.equals(OF_RANKER)) {
      throw in.malformed("its scorer is of no known kind");
    }
    return Weights.stored(in.readBytes(), kind.equals(LINEAR));
  }

  private static void writeMap(BinaryWriter out, SortedMap<String, String> map) {
    out.writeInt(map.size());
    map.forEach((key, value) -> out.writeString(key).writeString(value));
  }

  private static Map<String, String> readMap(BinaryReader in) {
    Map<String, String> map = new TreeMap<>();
    for (int left = in.readCount(2 * Integer.BYTES); left > 0; left--) {
      map.put(in.readString(), in.readString());
    }
    return map;
  }
}
